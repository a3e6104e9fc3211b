import { createInterface } from 'node:readline';
import { expect, onTestFailed } from 'vitest';
import { compile, launch } from '../transports/child.fixture.js';
import { post } from '../transports/http.fixture.js';
import { call, followed, request } from '../transports/messages.fixture.js';

export const MIB = 2 ** 20;

/** A count, shrunk by `SOAK_SCALE` for a quick run. */
export const scaled = (count: number) => Math.ceil(count * Number(process.env.SOAK_SCALE ?? 1));

const program = await compile(new URL('./program.fixture.ts', import.meta.url));

/** Starts the test app under a 256 MB heap, for one test. */
export async function startSmallHeap() {
  const { child, stderr } = await launch(['--max-old-space-size=256', '--expose-gc', ...program]);
  onTestFailed(() => console.error(stderr().slice(0, 2000)));
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const url: string = (await lines.next()).value;
  return {
    url,
    /** The heap in use after a collection, in MiB. */
    async heap() {
      child.stdin.write('\n');
      return Number((await lines.next()).value) / MIB;
    },
    async expectOrdinaryCallsToWork() {
      expect((await post(url, call('add', { a: 1, b: 2 }))).result.structuredContent).toEqual({ sum: 3 });
      expect((await post(url, followed('report', { steps: 2 }))).messages).toHaveLength(3);
      expect((await post(url, request('tools/list'))).result.tools).not.toEqual([]);
      expect((await post(url, call('echo', { text: 'x'.repeat(4000) }))).text).toHaveLength(4000);
    },
  };
}
