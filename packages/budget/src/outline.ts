import type { CallToolResult } from '@plinth-mcp/envelope';
import { cut } from './cut.js';
import type { ResultDocument } from './document.js';
import { pointerTo } from './json/pointer.js';
import { countLines } from './lines.js';
import type { Meter } from './meter.js';
import { READ_TOOL } from './read-tool.js';

/** What an outline is made from. */
export interface OutlineSource {
  readonly result: CallToolResult;
  readonly document: ResultDocument;
  readonly kept: { readonly id: string; readonly expiresAt: number };
}

const MOST_ENTRIES = 40;
const MOST_KEYS = 20;
const MOST_ITEMS = 3;
const LONGEST_SAMPLE = 60;
const LONGEST_POINTER = 120;
const BEGINNING_PER_ENTRY = 30;

/** What is sent in place of a result that is too large: as much of an outline as fits. */
export function outlineOf({ result, document, kept }: OutlineSource, meter: Meter): CallToolResult {
  const { format, text, value } = document;
  const shape = format === 'text' ? [] : shapeOf(value);
  const facts = {
    message: messageOf(result),
    id: kept.id,
    keptUntil: new Date(kept.expiresAt).toISOString(),
    format: format === 'text' ? 'text' : 'json',
    characters: text.length,
    lines: countLines(text),
  };
  for (let entries = MOST_ENTRIES; ; entries >>= 1) {
    const largeResult = {
      ...facts,
      shape: shape.length > 0 ? Object.fromEntries(shape.slice(0, entries)) : undefined,
      beginning: cut(text, entries * BEGINNING_PER_ENTRY),
    };
    // Some clients show a model only the text and others only the structured content, so each says it all.
    const outline: CallToolResult = {
      content: [{ type: 'text', text: JSON.stringify({ largeResult }) }],
      ...(result.structuredContent !== undefined && { structuredContent: { largeResult } }),
      ...(result.isError && { isError: true }),
      ...(result._meta && { _meta: result._meta }),
    };
    if (entries === 0 || meter.fits(outline)) return outline;
  }
}

function messageOf({ isError }: CallToolResult): string {
  const outcome = isError ? 'The call failed. Its error' : 'The call succeeded. Its result';
  const advice = `Do not repeat the call: read any part, or all of it page by page, with ${READ_TOOL} and this id.`;
  return `${outcome} is too large to send at once, so this is an outline. ${advice}`;
}

/** Says what is at the first few JSON pointers, the shallowest first. */
function shapeOf(root: unknown): (readonly [pointer: string, description: string])[] {
  const found = [{ pointer: '', value: root }];
  const shape = [];
  for (const { pointer, value } of found) {
    if (shape.length === MOST_ENTRIES) break;
    if (typeof value !== 'object' || value === null) {
      shape.push([pointer, sampleOf(value)] as const);
      continue;
    }
    const isArray = Array.isArray(value);
    const keys = Object.keys(isArray ? value.slice(0, MOST_ITEMS) : value);
    shape.push([pointer, isArray ? `array of ${value.length} items` : `object with ${keys.length} keys`] as const);
    const members = keys.slice(0, MOST_KEYS).map((key) => ({
      pointer: pointerTo(pointer, key),
      value: value[key as never],
    }));
    found.push(...members.filter((member) => member.pointer.length <= LONGEST_POINTER));
  }
  return shape;
}

function sampleOf(value: unknown): string {
  if (typeof value === 'string' && value.length > LONGEST_SAMPLE) return `string of ${value.length} characters`;
  // Parsing may have rounded it, and a wrong id is worse than none.
  if (typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER) return 'number';
  return JSON.stringify(value) ?? 'absent';
}
