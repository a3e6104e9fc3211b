import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { defineTool } from '@plinth-mcp/registry';
import pRetry from 'p-retry';
import { expect, onTestFinished, test, vi } from 'vitest';
import { site } from './site.fixture.js';

test.each(['throw', 'strict'])(
  'questions through an async helper work after execa, with rejections set to %s',
  async (mode) => {
    const program = `
    import { accept, connectInProcess } from '@plinth-mcp/client';
    import { defineTool } from '@plinth-mcp/registry';
    import { createApp } from '@plinth-mcp/server';
    import { execa } from 'execa';
    const tool = defineTool({ name: 'tool', async run(_, call) {
      await call.once('run', async () => (await execa('echo')).exitCode);
      const helper = async (key) => call.confirm(key, '?').catch((cause) => { throw new Error('wrapped', { cause }); });
      const [first, second] = [helper('a'), helper('b')];
      return { first: await first, second: await second };
    } });
    const { emit } = process;
    const app = await createApp({ info: { name: 'test', version: '1' }, capabilities: [tool] });
    const answers = await connectInProcess(app).run(tool, {}, { answers: { a: accept({}), b: accept({}) } });
    console.log(JSON.stringify({ answers, isPatched: process.emit !== emit, listeners: process.listenerCount('unhandledRejection') }));`;
    const flags = [`--unhandled-rejections=${mode}`, '--input-type=module', '-e', program];
    const { stdout } = await promisify(execFile)(process.execPath, flags, { cwd: import.meta.dirname });
    expect(JSON.parse(stdout)).toEqual({ answers: { first: true, second: true }, isPatched: false, listeners: 0 });
  },
);

test('a question inside p-retry is sent at once, and counts as no failure', async () => {
  const onFailedAttempt = vi.fn();
  const tool = defineTool({
    name: 'tool',
    run: async (_, call) => ({
      isSure: await pRetry(() => call.confirm('sure', '?'), { onFailedAttempt, minTimeout: 60_000 }),
    }),
  });
  expect(await (await site([tool], [])).as('north').run(tool)).toEqual({ isSure: true });
  expect(onFailedAttempt).not.toHaveBeenCalled();
});

test('what a plugin makes with its own copy of the packages is understood', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'plinth-plugin-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const packages = join(import.meta.dirname, '../../packages');
  const scope = join(folder, 'packages/node_modules/@plinth-mcp');
  mkdirSync(scope, { recursive: true });
  for (const name of ['envelope', 'registry']) {
    for (const part of ['dist', 'package.json'])
      cpSync(join(packages, name, part), join(scope, name, part), { recursive: true });
  }
  symlinkSync(join(packages, 'schema'), join(scope, 'schema'));
  symlinkSync(realpathSync(join(packages, 'registry/node_modules/zod')), join(scope, '../zod'));
  const copy = await import(join(scope, 'registry/dist/index.js'));
  const { ProtocolError } = await import(join(scope, 'envelope/dist/index.js'));
  class SoldOut extends (copy.ToolError as ErrorConstructor) {}
  expect(copy.defineTool).not.toBe(defineTool);

  const capabilities = [
    copy.defineTool({ name: 'rich', run: () => copy.withContent({ sum: 3 }, copy.text('three')) }),
    copy.defineTool({ name: 'sold_out', run: () => Promise.reject(new SoldOut('Sold out')) }),
    copy.defineTool({ name: 'busy', run: () => Promise.reject(new ProtocolError(-32000, 'Busy')) }),
  ];
  const client = (await site([], [], { plugins: [copy.definePlugin({ name: 'plugin', capabilities })] })).as('north');
  expect(await client.callTool('rich')).toMatchObject({
    structuredContent: { sum: 3 },
    content: [{}, { text: 'three' }],
  });
  expect(await client.callTool('sold_out')).toMatchObject({ isError: true, content: [{ text: 'Sold out' }] });
  await expect(client.callTool('busy')).rejects.toMatchObject({ code: -32000 });
  expect(new copy.ToolError('Other') instanceof SoldOut).toBe(false);
});
