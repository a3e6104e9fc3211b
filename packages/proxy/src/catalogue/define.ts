import type { CallToolResult, JsonObject, PromptListing, ToolListing } from '@plinth-mcp/envelope';
import { callToolResult, completeResult, getPromptResult, readResourceResult } from '@plinth-mcp/envelope/schemas';
import {
  type Call,
  type Capability,
  type Completion,
  type JsonSchema,
  type Logger,
  type Needs,
  type ResourceTemplate,
  relayContent,
  relayResult,
  reply,
  type Schema,
} from '@plinth-mcp/registry';
import { customSchema, plainSchema } from '@plinth-mcp/registry/boot';
import { forward } from '../forward.js';
import type { CapabilitySettings, UpstreamCapability } from '../options.js';
import { endToEndMeta } from '../upstream/meta.js';
import type { Upstream } from '../upstream/upstream.js';
import { hasRoundedNumber } from './rounded.js';

/** What the operator decides of a definition. */
export interface OwnSettings extends CapabilitySettings {
  readonly name: string;
  readonly title?: string | undefined;
  readonly description?: string | undefined;
  readonly needs?: Needs | undefined;
  readonly list?: ResourceTemplate['list'];
  /** Throws to refuse a tool's call before it is sent. */
  readonly checkArguments?: ((args: JsonObject) => void) | undefined;
}

// What the upstream gives one caller is not for a shared cache, whatever this server's own default.
const PRIVATE = { scope: 'private' } as const;

/** A definition that stands for one of the upstream's capabilities. Throws for one that cannot be published. */
export function define(
  listed: UpstreamCapability,
  { checkArguments, ...own }: OwnSettings,
  upstream: Upstream,
  completes: boolean,
): Capability {
  const { icons, _meta } = listed;
  const common = {
    ...own,
    title: own.title ?? listed.title,
    description: own.description ?? listed.description,
    icons,
    _meta,
  };
  const completions = (ref: JsonObject, names: readonly string[]) =>
    completes ? Object.fromEntries(names.map((name) => [name, completion(upstream, ref, name)])) : undefined;

  if (listed.kind === 'tool') return { ...common, ...toolParts(listed, upstream, checkArguments) };
  if (listed.kind === 'prompt') {
    const names = (listed.arguments ?? []).map(({ name }) => name);
    const complete = completions({ type: 'ref/prompt', name: listed.name }, names);
    return { ...common, ...promptParts(listed, upstream), complete };
  }
  const readable = { ...common, mimeType: listed.mimeType, annotations: listed.annotations, cache: PRIVATE };
  if (listed.kind === 'resource') {
    const { uri, size } = listed;
    return { ...readable, kind: 'resource', uri, size, read: (call) => read(upstream, uri, call) };
  }
  const { uriTemplate } = listed;
  return {
    ...readable,
    kind: 'template',
    uriTemplate,
    complete: completions({ type: 'ref/resource', uri: uriTemplate }, variablesOf(uriTemplate)),
    // Expanding the variables again could spell the URI differently.
    read: (_, call) => read(upstream, call.uri as string, call),
  };
}

function toolParts(
  { name, inputSchema, outputSchema, annotations }: ToolListing,
  upstream: Upstream,
  checkArguments: OwnSettings['checkArguments'],
) {
  // A schema that clients cannot compile would make some of them drop the whole list.
  plainSchema(inputSchema);
  const output = outputSchema && outputOf(outputSchema, name, upstream.logger);
  return {
    kind: 'tool',
    input: customSchema({ ...anyArguments(), json: inputSchema }),
    output,
    annotations,
    async run(args: JsonObject, call: Call<unknown>) {
      checkArguments?.(args);
      const result = await forward(upstream, 'tools/call', { name, arguments: args }, callToolResult, call, call);
      return toolReply(result, output !== undefined);
    },
  } as const;
}

function outputOf(json: JsonSchema, tool: string, logger: Logger): Schema | undefined {
  try {
    plainSchema(json);
    return unchecked(json);
  } catch (err) {
    logger.warn({ err, tool }, "An upstream's tool is served without its output schema, which is not valid");
    return undefined;
  }
}

function toolReply(given: CallToolResult, hasOutput: boolean): unknown {
  const isRounded = hasRoundedNumber(given);
  const result = isRounded ? { ...given, structuredContent: undefined } : given;
  if (hasOutput && result.structuredContent === undefined && !result.isError) {
    const text = isRounded
      ? 'The tool ran, and the text above is its result. A whole number in it is too long to pass on as structured content.'
      : 'The tool ran, but gave none of the structured content that its output schema promises.';
    return relayResult({ ...result, content: [...result.content, { type: 'text', text }], isError: true });
  }
  const { content, structuredContent: value, isError } = result;
  const [first, ...rest] = content;
  const isPlainText = first?.type === 'text' && !first.annotations && !first._meta;
  if (isError || !isPlainText || typeof value !== 'object') return relayResult(result);
  // `relayResult` would compare the text with the value, in case a handler has removed a field. Nothing here does.
  return reply(value, { text: first.text, content: rest.map(relayContent), _meta: endToEndMeta(result._meta) });
}

function promptParts({ name, arguments: listed = [] }: PromptListing, upstream: Upstream) {
  const properties = listed.map(({ name, title, description }) => [name, { type: 'string', title, description }]);
  const required = listed.filter((argument) => argument.required).map((argument) => argument.name);
  return {
    kind: 'prompt',
    input: unchecked({ type: 'object', properties: Object.fromEntries(properties), required }),
    async get(args: JsonObject, call: Call<unknown>) {
      const result = await forward(upstream, 'prompts/get', { name, arguments: args }, getPromptResult, call, call);
      const messages = result.messages.map(({ role, content }) => ({ role, content: relayContent(content) }));
      return reply(messages, { _meta: endToEndMeta(result._meta) });
    },
  } as const;
}

async function read(upstream: Upstream, uri: string, call: Call<unknown>): Promise<object | undefined> {
  const { contents, _meta } = await forward(upstream, 'resources/read', { uri }, readResourceResult, call, call);
  if (contents.length === 0) return undefined;
  const parts = contents.map((resource) => relayContent({ type: 'resource', resource }));
  return reply(parts, { _meta: endToEndMeta(_meta) });
}

function completion(upstream: Upstream, ref: JsonObject, name: string): Completion {
  return async (value, context, filled) => {
    const params = { ref, argument: { name, value }, context: { arguments: filled } };
    return (await forward(upstream, 'completion/complete', params, completeResult, context)).completion.values;
  };
}

/** The upstream enforces its own schemas. Doing so here too would run its patterns in this process. */
function unchecked(json: JsonSchema): Schema {
  return customSchema({ json, check: (value) => ({ value }), deterministic: true });
}

let anyObject: ReturnType<typeof plainSchema> | undefined;

/** Refuses only what would not arrive as it was sent, such as a whole number that parsing has rounded. */
function anyArguments(): ReturnType<typeof plainSchema> {
  anyObject ??= plainSchema({ type: 'object' });
  return anyObject;
}

function variablesOf(uriTemplate: string): string[] {
  const lists = [...uriTemplate.matchAll(/\{[+#./;?&]?([^{}]*)\}/g)].map(([, list = '']) => list);
  return lists.flatMap((list) => list.split(',')).map((variable) => variable.replace(/(\*|:\d+)$/, ''));
}
