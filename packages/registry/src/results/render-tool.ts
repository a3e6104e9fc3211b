import { after, type CallToolResult, isFields, type MaybePromise } from '@plinth-mcp/envelope';
import { listProblems } from '../schema/problems.js';
import type { CompiledSchema } from '../schema/schema.js';
import { blockOf, Content } from './content.js';
import { type Extras, Reply } from './reply.js';

/** A tool's result, with the JSON of its structured content where that has been written already. */
export interface RenderedTool {
  readonly result: CallToolResult;
  readonly structuredJson?: string;
}

/** The result that tells a model what went wrong. */
export function errorResult(message: string): CallToolResult {
  return { content: [blockOf(message)], isError: true };
}

/** Turns what a tool returned into its result. Throws when that breaks `output`. */
export function renderTool(returned: unknown, output: CompiledSchema | undefined): MaybePromise<RenderedTool> {
  const extras = returned instanceof Reply ? returned.extras : undefined;
  const value: unknown = returned instanceof Reply ? returned.value : returned;
  if (extras?.isError) return { result: { content: extras.content, isError: true } };
  if (output) {
    return after(output.check(value), (checked) => {
      if (checked.problems)
        throw new Error(`The result breaks the tool's output:\n${listProblems(checked.problems, 20)}`);
      return structured(checked.value, extras);
    });
  }
  if (value === undefined) return { result: { content: extras?.content ?? [] } };
  if (extras) return structured(value, extras);
  if (typeof value === 'string' || value instanceof Content) return { result: { content: [blockOf(value)] } };
  if (Array.isArray(value) && value.some((item) => item instanceof Content)) {
    return { result: { content: value.map((item) => blockOf(isContent(item) ? item : jsonOf(item))) } };
  }
  if (value instanceof Uint8Array) throw new TypeError('Bytes need a type: return image(), audio() or embed()');
  return isFields(value) ? structured(value, undefined) : { result: { content: [blockOf(jsonOf(value))] } };
}

const isContent = (item: unknown) => typeof item === 'string' || item instanceof Content;

function structured(structuredContent: unknown, extras: Extras | undefined): RenderedTool {
  const structuredJson = jsonOf(structuredContent);
  const text = blockOf(structuredJson);
  const content = !extras ? [text] : extras.standsAlone ? extras.content : [text, ...extras.content];
  return { result: { content, structuredContent }, structuredJson };
}

/** The JSON of a handler's data. Throws for what would otherwise be sent as nothing or as `{}`. */
export function jsonOf(value: unknown): string {
  const json = value instanceof Map || value instanceof Set ? undefined : JSON.stringify(value);
  if (json === undefined) throw new TypeError('The handler returned a value that has no JSON form');
  return json;
}
