import assert from 'node:assert/strict';
import type { Json, Operation } from '../harness/load.js';

/** The marker of a load whose tool has an output schema. Tool errors carry no structured content. */
export const structured = 'structuredContent';

/** A call that must give `expected`: a string as text, an object as structured content and as text. */
export function toolCall(name: string, args: Json, expected: () => Json | string): Operation {
  return {
    method: 'tools/call',
    params: { name, arguments: args },
    check({ content, structuredContent }) {
      const value = expected();
      const [block, ...others] = content as { text: string }[];
      assert.deepEqual(others, []);
      if (typeof value === 'string') return assert.deepEqual(block, { type: 'text', text: value });
      assert.deepEqual(structuredContent, value);
      assert.deepEqual(JSON.parse(block?.text ?? ''), value);
    },
  };
}
