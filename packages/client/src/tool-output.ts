import type { CallToolResult } from '@plinth-mcp/envelope';
import {
  type CompiledSchema,
  compileOutput,
  conversionsOf,
  jsonSchema,
  listProblems,
  type Schema,
} from '@plinth-mcp/schema';
import { type $ZodType, parseAsync } from 'zod/v4/core';
import { ClientError, invalidReply } from './errors.js';
import { textOf } from './result-text.js';

type Reader = CompiledSchema['check'];

const MOST_PROBLEMS = 20;
const readers = new WeakMap<Schema, Reader>();

/** The value that a tool sent, as the type that its `output` promises. */
export async function readOutput(output: Schema, sent: unknown): Promise<unknown> {
  if (sent === undefined) throw invalidReply('the tool has an `output`, but gave no structured content');
  const read = readers.get(output) ?? readerOf(output);
  readers.set(output, read);
  const checked = await read(sent);
  if (!checked.problems) return checked.value;
  throw invalidReply(`it breaks the tool's \`output\`:\n${listProblems(checked.problems, MOST_PROBLEMS)}`);
}

/** The text of a result that has no structured value, or `undefined` if it has no content at all. */
export function readText({ content }: Pick<CallToolResult, 'content'>): string | undefined {
  const text = textOf({ content });
  if (text !== undefined || !content[0]) return text;
  throw new ClientError(
    'invalid-reply',
    `The tool gave ${content[0].type} content, and no value or text: use callTool`,
  );
}

/** The server has already run the schema's transforms, so a schema that may have any is checked in its published form. */
function readerOf(output: Schema): Reader {
  const { json, check } = compileOutput(output);
  if ('~plinth' in output) return check;
  const conversions = conversionsOf(output);
  if (conversions?.hasCodec) {
    return async (sent) => {
      const checked = await check(sent);
      return checked.problems ? checked : { value: await parseAsync(output as $ZodType, checked.value) };
    };
  }
  return conversions?.hasTransform === false ? check : compileOutput(jsonSchema(json)).check;
}
