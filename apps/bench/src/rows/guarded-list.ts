import assert from 'node:assert/strict';
import type { Load } from '../harness/load.js';
import { rateRow } from '../harness/rate-row.js';
import { plinthWith } from '../harness/server-spec.js';
import { listed, toolLists } from '../loads/tool-lists.js';

/** Lists for 1,000 callers, each of whom must not see the small tools that end in their own last digit. */
function listsByCaller(count: number): Load {
  const { marker, operation } = toolLists(count);
  return {
    marker,
    operation(index) {
      const list = operation(index);
      return {
        ...list,
        headers: { authorization: `Bearer caller-${index % 1000}` },
        check(result, notifications) {
          list.check(result, notifications);
          assert.ok(!listed(result).some(({ name }) => name.endsWith(String(index % 10))));
        },
      };
    },
  };
}

const row = (tools: number, templates: number, open: number, guarded: number) =>
  rateRow({
    name: `guarded-list-${tools}`,
    title: `tools/list filtered per caller, ${plinthWith(tools, templates).label}`,
    load: toolLists(open),
    servers: [
      { ...plinthWith(tools, templates), label: 'open' },
      { ...plinthWith(tools, templates, 'guarded'), label: 'guarded', load: listsByCaller(guarded) },
    ],
    ratios: [{ of: 'guarded', to: 'open' }],
  });

/** The first page of tools when a guard hides a tenth of them, against the same page with no guard. */
export const guardedList = [row(50, 20, 50, 46), row(5000, 1000, 1000, 1000)];
