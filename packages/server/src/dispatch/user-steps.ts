import { isJsonObject, type Result } from '@plinth-mcp/envelope';
import { after, attempt, isPromise, type MaybePromise } from '@plinth-mcp/envelope/unstable';
import type { AroundHandler, Middleware, Observer, RequestEnd, RequestHandler } from '../api/request.js';
import { beginRound, unlessStopped } from '../replay/handler-round.js';
import type { RequestContext } from '../request/context.js';
import type { Next, Step } from '../request/run-steps.js';
import { frozenCopy, readOnlyResult, withTextInStep } from '../results/read-only.js';
import { quietly } from '../toolkit/quietly.js';
import { screenResult } from './access.js';

type UserNext = () => Promise<Result>;

/** Makes a step of a middleware. */
export function middlewareStep(middleware: Middleware): Step<RequestContext> {
  return (request, next) => around(request, next, middleware, screenResult);
}

/** Makes a step of an observer. */
export function observerStep(observer: Observer): Step<RequestContext> {
  return (request, next) => {
    let given: MaybePromise<Result> | undefined;
    const returned = observer(request, (onEnd) => (given = onEnd ? reportEnd(request, next, onEnd) : next(request)));
    if (given !== undefined && returned === given) return given;
    return after(returned, (result) => screenResult(request, requireResult(result)));
  };
}

/** Makes a step of a request handler. */
export function requestHandlerStep(handler: RequestHandler): Step<RequestContext> {
  return (request, next) => around(request, next, handler);
}

/** Makes a step of an `aroundHandler` hook. It has a round of its own, so that it can ask. */
export function aroundHandlerStep(hook: AroundHandler): Step<RequestContext> {
  return (request, next) => {
    const round = beginRound(request);
    const handOver = () =>
      after(unlessStopped(round), () => {
        round.hasCalledNext = true;
        request.round = round;
        return next(request);
      });
    return round.run(() => around(request, handOver, (_, userNext) => hook(request, round.call, userNext)));
  };
}

/** Lets middleware hear of a cancellation or a missed deadline at once, even if the handler never stops. */
export function rejectOnAbort(request: RequestContext, next: Next<RequestContext>): MaybePromise<Result> {
  const result = next(request);
  return isPromise(result) ? request.race(result) : result;
}

/** Runs the user's code around the later steps. `screen` gets any result that is not the very one which they gave. */
function around(
  request: RequestContext,
  next: Next<RequestContext>,
  code: (request: RequestContext, next: UserNext) => MaybePromise<Result>,
  screen?: (request: RequestContext, result: Result) => MaybePromise<Result>,
): MaybePromise<Result> {
  let given: Result | undefined;
  let promised: Promise<Result> | undefined;
  const proceed = async () => {
    const result = next(request);
    given = protect(request, isPromise(result) ? await result : result);
    return given;
  };
  // The user's code may await it late, or never.
  const returned = code(request, () => (promised = quietly(proceed())));
  if (promised !== undefined && returned === promised) return promised;
  return after(returned, (result) => {
    if (requireResult(result) === given) return result;
    if (given && request.isResultFinal && !result.isError) return given;
    const own = given ? withTextInStep(result, given) : result;
    return screen ? screen(request, own) : own;
  });
}

function reportEnd(request: RequestContext, next: Next<RequestContext>, onEnd: (end: RequestEnd) => unknown) {
  return attempt(
    () => next(request),
    (result) => after(onEnd({ result }), () => result),
    (error) =>
      after(onEnd({ error }), (): never => {
        throw error;
      }),
  );
}

function requireResult(returned: unknown): Result {
  if (isJsonObject(returned)) return returned;
  throw new TypeError('A middleware, a hook or a request handler returned no result');
}

/** Gives the user's code a result that cannot be changed in place, where its JSON and its text would not follow. */
function protect(request: RequestContext, result: Result): Result {
  const { encoded } = request;
  if (Object.isFrozen(result)) return result;
  if (result !== encoded?.result) return frozenCopy(result);
  return request.keepEncoded({ ...encoded, result: readOnlyResult(encoded) });
}
