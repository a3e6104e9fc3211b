import type { CallToolResult, Exchange, Json, JsonObject, Progress, Result } from '@plinth-mcp/envelope';
import type { LogLevel } from '@plinth-mcp/envelope/unstable';
import type { Locals } from '../services/locals.js';
import type { Outcome, ProviderRequest } from '../services/provider.js';
import type { NoNeeds } from '../services/token.js';
import type { Change } from './change.js';
import type { Ask, QuestionKind } from './question.js';

/** What every function of a definition gets: handlers, completions and a template's `list`. */
export interface Context<Services = NoNeeds> extends ProviderRequest {
  readonly exchange: Exchange;
  /** The services named in `needs`. */
  readonly services: Services;
  /** Values that middleware and extensions have set for this request. */
  readonly locals: Locals;
}

// biome-ignore lint/suspicious/noConfusingVoidType: a step may have no result
type Nothing = undefined | void;

type JsonPart<T> = unknown extends T
  ? T
  : T extends Json | Nothing
    ? T
    : T extends (...args: never[]) => unknown
      ? never
      : T extends object
        ? { [Key in keyof T]: JsonPart<T[Key]> }
        : never;

type MustBeJson<T> = [T] extends [JsonPart<T>] ? unknown : 'a function whose result is JSON: no Date, Map or bigint';

/** What the handler of a tool, prompt or resource gets. Its members can be destructured. */
export interface Call<Services = NoNeeds> extends Context<Services> {
  /** Reports progress, if the client asked for it. A value that is not above the last one is dropped. */
  readonly progress: (progress: Progress) => void;
  readonly ask: Ask;
  /** Asks the user to agree. It is true if they accept, and false if they decline or cancel. */
  readonly confirm: (key: string, message: string) => Promise<boolean>;
  /** Whether the client can answer this kind of question. */
  readonly canAsk: (kind: QuestionKind) => boolean;
  /** Runs `step` in the first round that reaches it, and gives a copy of its JSON result in that and every later one. */
  readonly once: <T>(key: string, step: (() => T) & NoInfer<MustBeJson<Awaited<T>>>) => Promise<Awaited<T>>;
  /**
   * Runs `cleanUp` at the end of this round, whatever its outcome, before the request's services are disposed of. Use it
   * in place of `finally`, which does not run when the handler stops at a question.
   */
  readonly defer: (cleanUp: (outcome: Outcome) => unknown) => void;
  /**
   * Tells subscribed clients of a change: those of the caller's tenant, unless the change has its own `tenant`. While
   * the request holds a transaction, the change is sent only after the commit.
   */
  readonly publish: (change: Change) => void;
  /** The same in every round of this request: a ready-made idempotency key. */
  readonly flowId: string;
  /**
   * Calls another tool of this server as the same caller, through middleware and the access policy. It shares this
   * call's request services, and its questions go out under `key`. It is remembered as a `once` step is.
   */
  readonly callTool: (key: string, name: string, args?: JsonObject) => Promise<CallToolResult>;
  /**
   * Passes another server's questions on. `send` makes one round of a request there, with what `retry` holds among its
   * parameters. If that gives `input_required`, the handler stops as it does at a question. Any other result is returned.
   */
  readonly relay: (
    key: string,
    send: (retry: {
      readonly inputResponses?: JsonObject | undefined;
      readonly requestState?: string | undefined;
    }) => Promise<Result>,
  ) => Promise<Result>;
  /** For a resource or a template: the URI that is being read, as the client spelled it. */
  readonly uri: string | undefined;
  /**
   * Sends a log message to the client, if the server has `clientLogging` and the request asks for this level.
   * @deprecated The specification deprecates log messages: use `logger`.
   */
  readonly log: (level: LogLevel, data: Json, logger?: string) => void;
}
