import { fileURLToPath } from 'node:url';
import { serveHttp } from '@plinth-mcp/transport/node';
import { buildSync } from 'esbuild';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { add, book, createDemoApp, greet, secret } from './demo-app.fixture.js';
import { accept, type Client, connectHttp, connectInProcess, connectStdio, decline, ServerError } from './index.js';
import { controlTimers, PATIENT } from './scripted-server.fixture.js';

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

const connectors = {
  async http() {
    const serving = await serveHttp(await createDemoApp(), { port: 0, signals: false });
    return { client: connectHttp(serving.url), stop: serving.close };
  },
  async stdio() {
    const outfile = here('../node_modules/.cache/demo-server.mjs');
    const entryPoints = [here('stdio/demo-server.fixture.ts')];
    buildSync({ entryPoints, outfile, bundle: true, packages: 'external', format: 'esm' });
    return { client: connectStdio(process.execPath, [outfile]), stop() {} };
  },
  async 'in process'() {
    const app = await createDemoApp();
    return { client: connectInProcess(app), stop: app.close };
  },
};

describe.each(Object.entries(connectors))('%s', (_, connect) => {
  let client: Client;
  let stop: () => unknown;
  const cancellations = async () => ((await client.run('cancellations')) as { n: number }).n;

  beforeAll(async () => {
    ({ client, stop } = await connect());
  });
  afterAll(async () => {
    await client.close();
    await stop();
  });

  it('gives a request only its own progress, whatever token another passes on', async () => {
    const onProgress = vi.fn();
    const controller = new AbortController();
    const hanging = client.callTool('hang', {}, { onProgress, signal: controller.signal }).catch(() => {});
    await vi.waitFor(() => expect(onProgress).toHaveBeenCalled(), PATIENT);
    const tokens = Array.from({ length: 5 }, (_, index) => index + 1);
    await Promise.all(
      tokens.map((progressToken) => client.request('tools/call', { name: 'count', _meta: { progressToken } })),
    );
    controller.abort();
    await hanging;
    await expect.poll(cancellations, PATIENT).toBe(1);
    expect(onProgress).toHaveBeenCalledOnce();
  });

  it('discovers, and reads every page of each list', async () => {
    expect((await client.discover()).supportedVersions).toEqual(['2026-07-28']);
    expect((await client.request('tools/list')).tools).toHaveLength(3);
    expect((await client.listTools({ maxPages: 3 })).map(({ name }) => name)).toHaveLength(8);
    await expect(client.listTools({ maxPages: 2 })).rejects.toMatchObject({ reason: 'limit' });
    expect(await client.listPrompts()).toMatchObject([{ name: 'greet' }]);
    expect(await client.listResources()).toMatchObject([{ uri: 'demo://secret' }]);
    expect(await client.listResourceTemplates()).toMatchObject([{ name: 'page' }]);
  });

  it('calls, gets, reads and completes', async () => {
    expect((await client.callTool(add, { a: 1, b: 2 })).structuredContent).toEqual({ sum: 3 });
    expect((await client.getPrompt(greet, { tone: 'dry' })).messages).toMatchObject([{ role: 'user' }]);
    expect((await client.readResource('demo://pages/世界')).contents).toMatchObject([{ text: '# 世界' }]);
    const ref = { type: 'ref/prompt', name: 'greet' } as const;
    expect((await client.complete({ ref, argument: { name: 'tone', value: 'w' } })).values).toEqual(['warm']);
    expect((await client.callTool('large')).content).toEqual([{ type: 'text', text: 'x'.repeat(200_000) }]);
  });

  it('gives each of many calls at once its own result', async () => {
    const { signal } = new AbortController();
    const numbers = Array.from({ length: 40 }, (_, a) => a);
    const results = await Promise.all(numbers.map((a) => client.run(add, { a }, { signal })));
    expect(results.map(({ sum }) => sum)).toEqual(numbers);
  });

  it("keeps a tool's failure apart from the server's", async () => {
    expect((await client.callTool('add', { a: 'one' })).isError).toBe(true);
    await expect(client.run('add', { a: 'one' })).rejects.toMatchObject({ name: 'ToolCallError' });
    await expect(client.callTool('missing')).rejects.toMatchObject({ name: 'ServerError', code: -32602 });
    await expect(client.request('no/such')).rejects.toBeInstanceOf(ServerError);
  });

  it('reports progress before the result', async () => {
    const heard: unknown[] = [];
    await client.callTool('count', {}, { onProgress: (progress) => heard.push(progress) });
    expect(heard).toEqual([1, 2, 3].map((progress) => ({ progress, total: 3, message: `é${progress}` })));
  });

  it('cancels the handler on abort, on a timeout and when a callback throws', async () => {
    const before = await cancellations();
    const controller = new AbortController();
    const options = { signal: controller.signal, onProgress: () => controller.abort('enough') };
    await expect(client.callTool('hang', {}, options)).rejects.toBe('enough');
    await expect(client.callTool('hang', {}, options)).rejects.toBe('enough');
    await expect.poll(cancellations, PATIENT).toBe(before + 1);
    controlTimers();
    const timed = { timeoutMs: 20_000, onProgress: () => vi.advanceTimersByTime(20_000) };
    await expect(client.callTool('hang', {}, timed)).rejects.toMatchObject({ reason: 'timeout' });
    await expect.poll(cancellations, PATIENT).toBe(before + 2);
    await expect(client.callTool('hang', {}, { onProgress: () => JSON.parse('{') })).rejects.toThrow(SyntaxError);
    await expect.poll(cancellations, PATIENT).toBe(before + 3);
  });

  it('answers questions from a script or a function', async () => {
    const answers = { where: accept({ city: 'Oslo' }), stay: () => accept({ nights: 2 }) };
    expect(await client.run(book, {}, { answers })).toEqual({ city: 'Oslo', nights: 2 });
    await expect(client.run(book, {}, { answers: decline })).rejects.toThrow('No city');
    expect((await client.readResource(secret, { answers: () => accept() })).contents).toMatchObject([
      { text: 'accept' },
    ]);
  });

  it('says what is missing when it cannot answer', async () => {
    const where = accept({ city: 'Oslo' });
    await expect(client.run(book)).rejects.toMatchObject({ code: -32021 });
    await expect(client.run(book, {}, { answers: { where } })).rejects.toThrow('"stay": "How long?"');
    await expect(client.run(book, {}, { answers: { where }, maxRounds: 2 })).rejects.toThrow('maxRounds');
  });

  it('stops waiting for an answer on abort', async () => {
    const controller = new AbortController();
    const answers = () => new Promise<never>(() => controller.abort('gone'));
    await expect(client.run(book, {}, { answers, signal: controller.signal })).rejects.toBe('gone');
  });

  it('gives each subscription its own changes, past the timeout, until it is closed', async () => {
    controlTimers();
    const mine = await client.listen({ resourceSubscriptions: ['demo://pages/a', 'no://such'] }, { timeoutMs: 20_000 });
    const other = await client.listen({ resourceSubscriptions: ['demo://pages/b'] });
    const otherNext = other.next();
    expect(mine.accepted).toEqual({ resourceSubscriptions: ['demo://pages/a'] });
    vi.advanceTimersByTime(20_000);
    await client.callTool('touch');
    for await (const change of mine) {
      expect(change).toMatchObject({ method: 'notifications/resources/updated', params: { uri: 'demo://pages/a' } });
      break;
    }
    other.close();
    expect({ left: await mine.next(), closed: await otherNext }).toMatchObject({
      left: { done: true },
      closed: { done: true },
    });
  });

  it('ends what is in flight when it closes, and takes no more', async () => {
    const subscription = await client.listen({ toolsListChanged: true });
    const hanging = expect(client.callTool('hang')).rejects.toMatchObject({ reason: 'closed' });
    await client.close();
    await hanging;
    expect((await subscription.next()).done).toBe(true);
    await expect(client.discover()).rejects.toMatchObject({ reason: 'closed' });
  });
});
