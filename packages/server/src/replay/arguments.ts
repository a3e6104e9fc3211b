import type { JsonObject } from '@plinth-mcp/envelope';
import { after, type MaybePromise } from '@plinth-mcp/envelope/unstable';
import { type Token, ToolError, token } from '@plinth-mcp/registry';
import type { Target } from '@plinth-mcp/registry/unstable';
import { listProblems } from '@plinth-mcp/schema';
import type { RequestContext } from '../request/context.js';
import { copyJson } from '../toolkit/copy-json.js';
import { differenceOf } from './computed-values.js';
import type { Flow } from './flow.js';
import { type PinnedValues, pinValues, withPinnedValues } from './pin-values.js';

const ENTRY = 'arguments';
/** What the input schema computed, noted before the handler could change it. */
const Computed: Token<PinnedValues> = token('computed arguments');

const sentArguments = ({ params }: RequestContext) => (params.arguments ?? {}) as JsonObject;

/**
 * Validates a tool's or a prompt's arguments, or throws what a model should fix. Request state, tasks and audit use the
 * arguments as they were sent, so neither the schema nor the handler gets those very objects.
 */
export function validateArguments(request: RequestContext): MaybePromise<void> {
  const { compiled } = request.target as Target;
  if (!('input' in compiled)) return;
  const { input, key } = compiled;
  const sent = sentArguments(request);
  return after(input.check(input.deterministic ? sent : copyJson(sent)), (checked) => {
    if (checked.problems) {
      const problems = listProblems(checked.problems, request.runtime.limits.problems);
      throw new ToolError(`Invalid arguments for ${key}:\n${problems}`);
    }
    request.args = input.deterministic ? detached(checked.value, sent) : checked.value;
    if (input.deterministic || request.locals.get(Computed)) return;
    request.locals.set(Computed, { difference: differenceOf(checked.value, sent) });
  });
}

/** Puts what the input schema computed into the journal, unless an earlier round has. Gives a promise if it does. */
export function pinArguments(request: RequestContext, flow: Flow): Promise<void> | undefined {
  const computed = request.locals.get(Computed);
  if (!computed || flow.read(ENTRY)) return undefined;
  return pinValues(request, computed).then((pinned) => flow.write(ENTRY, pinned));
}

/** Gives the handler the arguments that it had in the first round. */
export function restoreArguments(
  request: RequestContext,
  flow: Flow,
  save: (key: string) => unknown,
): MaybePromise<void> {
  const saved = pinArguments(request, flow)?.then(() => save(ENTRY));
  return after(saved, () => {
    const pinned = flow.read<PinnedValues>(ENTRY);
    if (!pinned) return undefined;
    return withPinnedValues(request, pinned, request.args, sentArguments(request)).then((args) => {
      request.args = args;
    });
  });
}

/** Copies whatever a schema passed through as it was. */
function detached(parsed: unknown, sent: unknown): unknown {
  if (!isObject(parsed) || !isObject(sent)) return parsed;
  if (parsed === sent) return copyJson(sent);
  if (Array.isArray(sent)) for (let index = 0; index < sent.length; index++) detachMember(parsed, index, sent[index]);
  else for (const key in sent) detachMember(parsed, key, sent[key]);
  return parsed;
}

function detachMember(parsed: Record<PropertyKey, unknown>, key: PropertyKey, sent: unknown): void {
  if (!isObject(sent)) return;
  const member = parsed[key];
  const copy = detached(member, sent);
  if (copy !== member) Reflect.set(parsed, key, copy);
}

const isObject = (value: unknown): value is Record<PropertyKey, unknown> => typeof value === 'object' && value !== null;
