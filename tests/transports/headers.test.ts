import { ProtocolError } from '@plinth-mcp/envelope';
import { describe, expect, test } from 'vitest';
import { hosts } from './hosts.fixture.js';
import { get, post } from './http.fixture.js';
import { call, followed, listen, request } from './messages.fixture.js';
import { expectError, serve } from './serve.fixture.js';

const ping = call('ping');

describe.each(hosts)('HTTP on $name', (host) => {
  test('untidy but valid requests get the answer of the clean one', async () => {
    const { url } = await serve(host);
    const clean = await post(url, ping);
    expect({ status: clean.status, type: clean.headers['content-type'], text: clean.text }).toEqual({
      status: 200,
      type: 'application/json',
      text: 'pong',
    });
    const untidy = await Promise.all([
      post(url, ping, { headers: { 'content-type': 'Application/JSON; charset=UTF-8' } }),
      post(url, ping, { headers: { accept: 'TEXT/Event-Stream;q=0.9 , Application/Json; charset=utf-8' } }),
      ...['*/*', 'application/*', '', undefined].map((accept) => post(url, ping, { headers: { accept } })),
      post(url, ping, { body: JSON.stringify(ping, null, '\t').replaceAll('\n', '\r\n') }),
      post(`${url}?utm_source=x`, ping),
      post(`${url}/`, ping),
    ]);
    for (const { body } of untidy) expect(body).toBe(clean.body);
  });

  test('the reply is of a kind that Accept allows', async () => {
    const { url } = await serve(host);
    for (const accept of ['application/json', '*/*, text/event-stream;q=0']) {
      const { headers, messages } = await post(url, followed('report', { steps: 2 }), { headers: { accept } });
      expect({ type: headers['content-type'], messages: messages.length }).toEqual({
        type: 'application/json',
        messages: 1,
      });
    }
    const streamed = await post(url, request('tools/list'), { headers: { accept: 'text/event-stream' } });
    expect(streamed).toMatchObject({ headers: { 'content-type': 'text/event-stream' }, result: { tools: {} } });
    expectError(await post(url, listen(), { headers: { accept: 'application/json' } }), 406, -32600, 'Accept');
  });

  test('another body type is 415, and an Accept for neither reply is 406', async () => {
    const { url } = await serve(host);
    for (const type of ['text/plain', 'application/jsonl', 'application/x-www-form-urlencoded', undefined]) {
      expectError(await post(url, ping, { headers: { 'content-type': type } }), 415, -32600, 'Content-Type');
    }
    for (const accept of ['text/html', '*/*;q=0']) {
      expectError(await post(url, ping, { headers: { accept } }), 406, -32600, 'Accept');
    }
  });

  test('GET and DELETE are 405', async () => {
    const { url } = await serve(host);
    for (const method of ['GET', 'DELETE']) {
      const answer = await post(url, undefined, { method, headers: { 'content-type': undefined } });
      expectError(answer, 405, -32600, '2026-07-28');
      expect(answer.headers.allow).toBe('POST');
    }
  });

  test('session headers are ignored and never echoed', async () => {
    const { url } = await serve(host);
    const headers = { 'mcp-session-id': 'stale', 'last-event-id': 'stale' };
    const answer = await post(url, followed('report', { steps: 1 }), { headers });
    expect(answer.text).toBe('done');
    expect(JSON.stringify(answer.headers) + answer.body).not.toMatch(/stale|session|^id:/im);
  });

  test('a routing header that is missing, malformed or at odds with the body is -32020', async () => {
    const { url } = await serve(host);
    const message = call('route', { region: 'é' });
    const right = { 'mcp-name': '=?base64?cm91dGU=?=', 'mcp-param-region': '=?base64?w6k=?=' };
    expect((await post(url, message, { headers: right })).text).toBe('é');
    const wrong = {
      'MCP-Protocol-Version': [undefined, '2025-11-25'],
      'Mcp-Method': [undefined, 'TOOLS/CALL'],
      'Mcp-Name': [undefined, '', 'ping', '=?base64?cm91dGU?=', '=?base64?cm91 dGU=?=', '=?BASE64?cm91dGU=?='],
      'Mcp-Param-Region': [undefined, 'e', 'é', '=?base64?w6k?=', '=?base64?6Q==?='],
    };
    for (const [name, values] of Object.entries(wrong)) {
      for (const value of values) {
        const answer = await post(url, message, { headers: { ...right, [name.toLowerCase()]: value } });
        expectError(answer, 400, -32020, name);
        expect(answer.id).toBe(1);
      }
    }
  });

  test('by default only loopback hosts and origins are allowed', async () => {
    const { url } = await serve(host);
    for (const name of ['localhost:1', '127.0.0.1', '[::1]:80']) {
      expect((await post(url, ping, { headers: { host: name, origin: `http://${name}` } })).status).toBe(200);
    }
    for (const name of ['example.test', 'localhost.example.test', '127.0.0.1.example.test']) {
      expectError(await post(url, ping, { headers: { host: name } }), 403, -32600, 'allowedHosts');
      expectError(await post(url, ping, { headers: { origin: `https://${name}` } }), 403, -32600, 'allowedOrigins');
    }
    expectError(await post(url, ping, { headers: { origin: 'null' } }), 403, -32600, 'allowedOrigins');
  });

  test('publicUrl and the allow-lists widen that, and no further', async () => {
    const { url } = await serve(host, undefined, {
      publicUrl: 'https://mcp.example.test/base',
      allowedHosts: ['Inner.test:8080'],
      allowedOrigins: ['https://App.test/', 'vscode-webview://panel'],
    });
    const statuses = (name: string, values: string[]) =>
      Promise.all(values.map(async (value) => (await post(url, ping, { headers: { [name]: value } })).status));
    expect(await statuses('host', ['mcp.example.test', 'inner.test:8080', 'inner.test'])).toEqual([200, 200, 403]);
    const origins = ['https://mcp.example.test', 'https://app.test', 'vscode-webview://panel', 'http://app.test'];
    expect(await statuses('origin', origins)).toEqual([200, 200, 200, 403]);
  });

  test('a preflight is answered before auth, and a page can read the challenge', async () => {
    const { url } = await serve(host, { server: { auth: async () => undefined } });
    const origin = 'http://localhost:5173';
    const headers = { origin, 'content-type': undefined, 'access-control-request-headers': 'mcp-name, mcp-param-x' };
    expect(await post(url, undefined, { method: 'OPTIONS', headers })).toMatchObject({
      status: 204,
      headers: { 'access-control-allow-origin': origin, 'access-control-allow-headers': 'mcp-name, mcp-param-x' },
    });
    const refused = await post(url, ping, { headers: { origin } });
    expect(refused).toMatchObject({ status: 401, headers: { 'access-control-allow-origin': origin } });
    expect(refused.headers['www-authenticate']).toMatch(/^Bearer/);
    expect(refused.headers['access-control-expose-headers']).toContain('WWW-Authenticate');
  });

  test('auth sees the headers and the URL, and may take its time', async () => {
    let seen: unknown;
    const auth = async ({ headers, url }: { headers: object; url: URL }) => {
      seen = { headers, url: url.pathname + url.search };
      await new Promise((resolve) => setTimeout(resolve, 5));
      return { id: 'ada', scopes: [], claims: {} };
    };
    const { url } = await serve(host, { server: { auth } });
    expect((await post(`${url}?a=1`, ping, { headers: { authorization: 'Bearer t' } })).text).toBe('pong');
    expect(seen).toMatchObject({ headers: { authorization: 'Bearer t' }, url: '/mcp?a=1' });
  });

  test('a refusal with a header that HTTP forbids becomes -32603', async () => {
    const error = new ProtocolError(1, 'No', { status: 401, headers: { reason: 'a\nb' } });
    const { url } = await serve(host, { server: { auth: () => Promise.reject(error) } });
    expect((await post(url, ping)).error.code).toBe(-32603);
  });

  test('a server that other hosts may reach asks questions only with stateKeys', async () => {
    const open = { publicUrl: 'https://mcp.example.test' };
    expectError(await post((await serve(host, {}, open)).url, call('confirm')), 200, -32603, 'stateKeys');
    const keyed = { stateKeys: ['k'.repeat(32)] };
    const [first, second] = [await serve(host, keyed, open), await serve(host, keyed, open)];
    const { requestState } = (await post(first.url, call('confirm'))).result;
    const retry = request('tools/call', {
      name: 'confirm',
      requestState,
      inputResponses: { sure: { action: 'decline' } },
    });
    expect((await post(second.url, retry)).text).toBe('decline');
  });

  test('health endpoints follow the providers and the app, for any Host', async () => {
    const { url, app, database } = await serve(host, {}, { health: true });
    const probe = async () => {
      const answers = ['/healthz', '/readyz'].map((path) => get(url, path, { host: 'pod.test' }));
      return (await Promise.all(answers)).map(({ status }) => status);
    };
    expect(await probe()).toEqual([200, 200]);
    database.isUp = false;
    expect(await probe()).toEqual([200, 503]);
    database.isUp = true;
    await app.close();
    expect(await probe()).toEqual([200, 503]);
    expectError(await post(url, ping), 503, -31503, 'shutting down');
  });
});
