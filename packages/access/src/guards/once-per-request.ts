import type { Principal } from '@plinth-mcp/envelope/contract';
import { type GuardSubject, token } from '@plinth-mcp/registry';
import { attempt, isPromise, type MaybePromise } from '@plinth-mcp/server/extension';

/** Finds out something about a caller. `request.service(token)` gives the app's services. */
export type LookUp<T> = (principal: Principal, request: GuardSubject['request']) => MaybePromise<T | undefined>;

// A subscription is one request that can last for days, and must not keep what its caller has lost.
const VALID_MS = 30_000;
const FAILURE_VALID_MS = 50;

/** Shares one look-up, or its failure, among all the decisions of a request. No principal gives `undefined`. */
export function oncePerRequest<Found, T>(
  lookUp: LookUp<Found>,
  prepare: (found: Found) => T,
): (subject: GuardSubject) => MaybePromise<T | undefined> {
  const Answer = token<{ readonly value: MaybePromise<T | undefined>; readonly until: number }>('look-up');

  function lookAnew(principal: Principal, request: GuardSubject['request']): MaybePromise<T | undefined> {
    const until = Date.now() + VALID_MS;
    const value = attempt(
      () => lookUp(principal, request),
      (found) => (found ? prepare(found) : undefined),
      (error) => Promise.reject(error),
    );
    request.locals.set(Answer, { value, until });
    // Later decisions need not wait. After a failure they look again, as a task does until an outage is over.
    if (isPromise(value)) {
      value.then(
        (settled) => request.locals.set(Answer, { value: settled, until }),
        () => request.locals.set(Answer, { value, until: Date.now() + FAILURE_VALID_MS }),
      );
    }
    return value;
  }

  return ({ principal, request }) => {
    if (!principal) return undefined;
    const known = request.locals.get(Answer);
    return known && Date.now() < known.until ? known.value : lookAnew(principal, request);
  };
}
