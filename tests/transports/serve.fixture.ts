import { PassThrough } from 'node:stream';
import { text } from 'node:stream/consumers';
import type { App, AppOptions } from '@plinth-mcp/server';
import type { HttpOptions } from '@plinth-mcp/transport/node';
import { serveStdio } from '@plinth-mcp/transport/stdio';
import { afterAll, beforeAll, expect, onTestFinished, vi } from 'vitest';
import { createTestApp } from './app.fixture.js';
import { type Host, hosts } from './hosts.fixture.js';
import { post } from './http.fixture.js';
import { type Answer, answerOf, type Loose } from './messages.fixture.js';

/** Sends a message, or other bytes in its place. */
export type Send = (message: Loose, body?: string | Buffer) => Promise<Answer>;

/** Any transport, as far as all are alike. */
export interface Transport extends Pick<Host, 'name' | 'takes'> {
  connect(app: App): Promise<{ send: Send; close(): Promise<void> }>;
}

export const parseLines = (lines: string): Loose[] =>
  lines
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));

const stdio: Transport = {
  name: 'stdio',
  connect: async (app) => ({
    async send(message, body = JSON.stringify(message)) {
      const streams = { input: new PassThrough(), output: new PassThrough() };
      streams.input.end(body);
      void serveStdio(app.servers.default, { streams }).closed.then(() => streams.output.end());
      return answerOf(parseLines(await text(streams.output)));
    },
    async close() {},
  }),
};

export const transports: readonly Transport[] = [
  ...hosts.map(({ name, takes, start }) => ({
    name,
    takes,
    async connect(app: App) {
      const { url, close } = await start(app);
      return { send: ((message, body) => post(url, message, { body })) satisfies Send, close };
    },
  })),
  stdio,
];

/** An app on a transport, for all the tests of a `describe`. */
export function connected(transport: Transport, options?: Partial<AppOptions>) {
  const events: string[] = [];
  let peer: Awaited<ReturnType<Transport['connect']>>;
  beforeAll(async () => {
    peer = await transport.connect((await createTestApp(options, (event) => events.push(event))).app);
  });
  afterAll(() => peer.close());
  const send: Send = (message, body) => peer.send(message, body);
  return { events, send };
}

/** An app on a host, for one test. */
export async function serve(host: Host, options?: Partial<AppOptions>, http?: HttpOptions) {
  const made = await createTestApp(options);
  const { url, close } = await host.start(made.app, http);
  onTestFinished(() => void close());
  return { ...made, url, close };
}

/** Checks an error's code and message, and its status where the transport has one. */
export function expectError(answer: Answer, status: number, code: number, mention: string | RegExp = '') {
  expect(answer.error).toMatchObject({ code });
  expect(answer.error.message).toMatch(mention);
  if ('status' in answer) expect(answer.status).toBe(status);
}

export const until = <T>(check: () => T | Promise<T>) => vi.waitFor(check, { timeout: 15_000, interval: 5 });
