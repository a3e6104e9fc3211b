import type { MaybePromise, ToolAnnotations } from '@plinth-mcp/envelope';
import type { Reply } from '../results/reply.js';
import type { Parsed, Schema, Sent } from '../schema/schema.js';
import type { Needs, NoNeeds, Services } from '../services/token.js';
import type { ParsedArguments, SentArguments } from './arguments.js';
import type { Call } from './call.js';
import type { CapabilitySpec } from './capability.js';

type ReadOnly<T> = T extends string | number | boolean | Date | Uint8Array
  ? T
  : T extends readonly unknown[]
    ? number extends T['length']
      ? readonly ReadOnly<T[number]>[]
      : { readonly [Index in keyof T]: ReadOnly<T[Index]> }
    : T extends object
      ? { readonly [Key in keyof T]: ReadOnly<T[Key]> }
      : T;

type Unchecked<Output> = Output extends object ? never : unknown;

type Allowed<Output> = Output extends object ? ReadOnly<Sent<Output>> | Reply<ReadOnly<Sent<Output>>> : unknown;

interface ToolSettings<Input, Output, N> extends CapabilitySpec<N> {
  readonly input?: Input;
  /** Makes the result structured content. Only the fields that it declares are sent. */
  readonly output?: Output;
  readonly annotations?: ToolAnnotations;
}

/** What `defineTool` takes. */
export interface ToolSpec<Input, Output, N, Returned> extends ToolSettings<Input, Output, N> {
  readonly run: (
    args: NoInfer<ParsedArguments<Input>>,
    call: NoInfer<Call<Services<N>>>,
  ) => MaybePromise<Returned> | Unchecked<Output>;
}

/** A tool that takes `Args` and gives `Output`. */
export interface Tool<Args = unknown, Output = unknown>
  extends ToolSettings<Schema | undefined, Schema | undefined, Needs> {
  readonly kind: 'tool';
  readonly run: (args: never, call: Call<never>) => unknown;
  /** Carries the types for clients; never set. */
  readonly '~types'?: { readonly args: Args; readonly output: Output };
}

/** Defines a tool: something that a model can do. */
export function defineTool<
  Input extends Schema | undefined = undefined,
  Output extends Schema | undefined = undefined,
  N extends Needs = NoNeeds,
  // Inferred as a constant, or TypeScript would widen an enum value that a handler without parameters returns.
  const Returned extends Allowed<Output> = Allowed<Output>,
>(
  spec: ToolSpec<Input, Output, N, Returned>,
): Tool<SentArguments<Input>, Output extends object ? Parsed<Output> : unknown> {
  return { ...spec, kind: 'tool' };
}
