import type { ServerOptions } from '@plinth-mcp/server';
import { serveHttp } from '@plinth-mcp/transport/node';
import { onTestFinished } from 'vitest';
import { demoApp } from './bridged-app.fixture.js';
import { bridge } from './index.js';

export const LATEST = { 'mcp-protocol-version': '2025-11-25' };

/** The demo app behind the bridge on a socket, and a way to post to it as an older client. */
export async function serve(options?: ServerOptions) {
  const { app, events } = await demoApp(options);
  const serving = await serveHttp(bridge(app), { port: 0, signals: false });
  onTestFinished(() => serving.close());
  async function post(message: unknown, headers: Record<string, string> = LATEST, query = '') {
    const response = await fetch(serving.url + query, {
      method: 'POST',
      headers: { 'content-type': 'application/json', accept: 'application/json', ...headers },
      body: JSON.stringify(message),
    });
    const text = await response.text();
    const body = text && JSON.parse(text);
    return { status: response.status, headers: response.headers, body, result: body.result, error: body.error };
  }
  return { app, events, post };
}
