import type { MaybePromise, Role } from '@plinth-mcp/envelope/unstable';
import type { Schema } from '@plinth-mcp/schema';
import type { Content } from '../results/content.js';
import type { Reply } from '../results/reply.js';
import type { Needs, NoNeeds, Services } from '../services/token.js';
import type { ParsedArguments, SentArguments } from './arguments.js';
import type { Call } from './call.js';
import type { CapabilitySpec } from './capability.js';
import type { Completions } from './completion.js';

/** One message of a prompt. Text or content alone is from the user. */
export type Message = string | Content | { readonly role: Role; readonly content: string | Content };

type Messages = Message | readonly Message[];

/** What `definePrompt` takes. */
export interface PromptSpec<Input, N> extends CapabilitySpec<N> {
  /** An object of strings, numbers and booleans. All arrive as text, and the last two are converted. */
  readonly input?: Input;
  /** An argument that is an enum completes by itself. */
  readonly complete?: NoInfer<Completions<SentArguments<Input>, Services<N>>>;
  readonly get: NoInfer<
    (args: ParsedArguments<Input>, call: Call<Services<N>>) => MaybePromise<Messages | Reply<Messages>>
  >;
}

/** A prompt that takes `Args`. */
export interface Prompt<Args = unknown> extends CapabilitySpec {
  readonly kind: 'prompt';
  readonly input?: Schema | undefined;
  readonly complete?: Completions;
  readonly get: (args: never, call: Call<never>) => unknown;
  /** Carries the type for clients; never set. */
  readonly '~types'?: { readonly args: Args };
}

/**
 * Defines a prompt: messages that a user can start from.
 *
 * @example
 * const review = definePrompt({
 *   name: 'review',
 *   input: z.object({ language: z.string() }),
 *   get: ({ language }) => `Review this ${language} change.`,
 * });
 */
export function definePrompt<Input extends Schema | undefined = undefined, N extends Needs = NoNeeds>(
  spec: PromptSpec<Input, N>,
): Prompt<SentArguments<Input>> {
  return { ...spec, kind: 'prompt' } as Prompt<SentArguments<Input>>;
}
