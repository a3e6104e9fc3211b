import { identityOf, invalidParams } from '@plinth-mcp/envelope';
import { after, attempt, type MaybePromise } from '@plinth-mcp/envelope/unstable';
import type { Journal } from '../api/journal.js';
import type { RequestContext } from '../request/context.js';
import { misconfigured } from '../request/misconfigured.js';
import { fingerprint } from './fingerprint.js';
import { upgradeJournal } from './journal-format.js';

type Binding = Readonly<Record<'server' | 'principal' | 'method' | 'capability' | 'arguments', string | undefined>>;

interface State {
  readonly binding: Binding;
  readonly expiresAt: number;
  readonly journal: Journal;
}

function bindingOf({ runtime, principal, method, target, params }: RequestContext): MaybePromise<Binding> {
  return after(fingerprint(method === 'resources/read' ? params.uri : (params.arguments ?? {})), (args) => ({
    server: runtime.identity,
    principal: identityOf(principal),
    method,
    capability: target?.compiled.key,
    arguments: args,
  }));
}

/** Turns a journal into the `requestState` that only a retry of this very request can use. */
export function encryptState(request: RequestContext, journal: Journal): MaybePromise<string> {
  const { cipher, limits } = request.runtime;
  if (request.channel.exposed && !cipher.isShared) {
    throw misconfigured(request, 'A server that other hosts can reach needs `stateKeys` in createApp to ask questions');
  }
  const encrypted = after(bindingOf(request), (binding) =>
    cipher.encrypt(JSON.stringify({ binding, expiresAt: Date.now() + limits.stateTtlMs, journal } satisfies State)),
  );
  return after(encrypted, (text) => {
    if (text.length <= limits.stateBytes) return text;
    throw misconfigured(request, `Answers and once() results exceed ${limits.stateBytes} bytes (limits.stateBytes)`);
  });
}

/** The journal in a `requestState`. The client learns only that one is invalid; the cause goes to the log. */
export function decryptState(request: RequestContext, text: string): MaybePromise<Journal> {
  const { cipher, limits } = request.runtime;
  if (text.length > limits.stateBytes) {
    throw invalidParams(`requestState is larger than ${limits.stateBytes} bytes (limits.stateBytes)`);
  }
  return attempt(
    () => after(cipher.decrypt(text), (json) => after(bindingOf(request), (binding) => journalIn(json, binding))),
    (journal) => journal,
    (cause) => {
      request.logger.warn(`Refused a requestState: ${(cause as Error).message}`);
      throw invalidParams('requestState is invalid or has expired: start the request again without it', { cause });
    },
  );
}

function journalIn(json: string, expected: Binding): Journal {
  const { binding, expiresAt, journal }: State = JSON.parse(json);
  for (const name of Object.keys(expected) as (keyof Binding)[]) {
    if (binding[name] !== expected[name]) throw new Error(`it does not match the request's ${name}`);
  }
  if (expiresAt <= Date.now()) throw new Error('it has expired (limits.stateTtlMs)');
  return upgradeJournal(journal);
}
