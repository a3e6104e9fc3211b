import { ErrorCode, identityOf, invalidParams, ProtocolError } from '@plinth-mcp/envelope';
import type { Journal } from '../api/journal.js';
import type { Job } from '../dispatch/job.js';
import { fingerprint } from './fingerprint.js';

type Binding = Readonly<Record<'server' | 'principal' | 'method' | 'capability' | 'arguments', string | undefined>>;

interface State {
  readonly binding: Binding;
  readonly expiresAt: number;
  readonly journal: Journal;
}

async function bindingOf({ runtime, principal, method, target, params }: Job): Promise<Binding> {
  return {
    server: runtime.identity,
    principal: identityOf(principal),
    method,
    capability: target?.compiled.key,
    arguments: await fingerprint(target?.uri ?? params.arguments ?? {}),
  };
}

/** Turns a journal into the `requestState` that only a retry of this very request can open. */
export async function sealState(job: Job, journal: Journal): Promise<string> {
  const { seal, limits } = job.runtime;
  if (job.channel.exposed && !seal.isShared) {
    throw misconfigured(job, 'A server that other hosts can reach needs `stateKeys` in createApp to ask questions');
  }
  const state: State = { binding: await bindingOf(job), expiresAt: Date.now() + limits.stateTtlMs, journal };
  const sealed = await seal.seal(JSON.stringify(state));
  if (sealed.length > limits.stateBytes) {
    throw misconfigured(job, `Answers and once() results exceed ${limits.stateBytes} bytes (limits.stateBytes)`);
  }
  return sealed;
}

/** The journal in a `requestState`. The client learns only that one is invalid; the cause goes to the log. */
export async function openState(job: Job, sealed: string): Promise<Journal> {
  const { seal, limits } = job.runtime;
  if (sealed.length > limits.stateBytes) {
    throw invalidParams(`requestState is larger than ${limits.stateBytes} bytes (limits.stateBytes)`);
  }
  try {
    const { binding, expiresAt, journal }: State = JSON.parse(await seal.open(sealed));
    for (const [name, value] of Object.entries(await bindingOf(job))) {
      if (binding[name as keyof Binding] !== value) throw new Error(`it does not match the request's ${name}`);
    }
    if (expiresAt <= Date.now()) throw new Error('it has expired (limits.stateTtlMs)');
    return journal;
  } catch (cause) {
    job.logger.warn(`Refused a requestState: ${(cause as Error).message}`);
    throw invalidParams('requestState is invalid or has expired: start the request again without it', { cause });
  }
}

function misconfigured(job: Job, message: string): ProtocolError {
  job.logger.error(message);
  return new ProtocolError(ErrorCode.InternalError, message);
}
