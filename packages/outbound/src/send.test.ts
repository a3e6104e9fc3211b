import { once } from 'node:events';
import { createServer, type IncomingMessage, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { createDispatcher, type SendOptions, send } from './index.js';

const dispatcher = createDispatcher();
const options: SendOptions = {
  dispatcher,
  limits: { callMs: 20_000, replyBytes: 1000 },
  redirects: { elsewhere: dispatcher },
};

async function site(listener: RequestListener) {
  const requests: IncomingMessage[] = [];
  const server = createServer(listener).on('request', (request) => requests.push(request));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requests, server };
}

const redirecting = (status: number, location: string) =>
  site(({ url }, response) => (url === '/' ? response.writeHead(status, { location }).end() : response.end('arrived')));

test('headers follow a redirect within the origin, and none but `accept` leaves it', async () => {
  const other = await site((_, response) => response.end('arrived'));
  const [near, far] = [await redirecting(302, '/next'), await redirecting(302, `${other.origin}/next`)];
  const headers = { 'x-key': 'secret', accept: 'text/plain' };
  for (const { origin } of [near, far]) {
    expect(String((await send({ origin, path: '/', method: 'GET', headers }, options)).body)).toBe('arrived');
  }
  expect(near.requests[1]?.headers).toMatchObject(headers);
  expect(Object.keys(other.requests[0]?.headers ?? {})).toEqual(['host', 'connection', 'accept']);
});

test('a write is repeated only on 307 and 308, and only within the origin', async () => {
  const other = await site((_, response) => response.end());
  const statusAfter = async (status: number, location: string) => {
    const { origin } = await redirecting(status, location);
    return (await send({ origin, path: '/', method: 'POST', body: 'x' }, options)).status;
  };
  expect({
    found: await statusAfter(302, '/next'),
    temporary: await statusAfter(307, '/next'),
    elsewhere: await statusAfter(307, other.origin),
  }).toEqual({ found: 302, temporary: 200, elsewhere: 307 });
});

test('a loop of redirects ends, and another origin is reached only as its dispatcher allows', async () => {
  const loop = await redirecting(302, '/');
  const read = ({ origin }: { origin: string }, elsewhere = dispatcher) =>
    send({ origin, path: '/', method: 'GET' }, { ...options, redirects: { elsewhere } });
  await expect(read(loop)).rejects.toMatchObject({ code: 'redirect' });
  const refused = read(await redirecting(302, loop.origin), createDispatcher({ publicOnly: {} }));
  await expect(refused).rejects.toMatchObject({ code: 'address' });
});

test('a failure names its limit, and keeps the status that had arrived', async () => {
  const { origin } = await site(({ url }, response) => url === '/big' && response.writeHead(201).end('x'.repeat(1001)));
  const big = send({ origin, path: '/big', method: 'POST' }, options);
  await expect(big).rejects.toMatchObject({ code: 'too-large', status: 201, wasSent: true });
  const slow = send({ origin, path: '/', method: 'GET' }, { dispatcher, limits: { callMs: 60, replyBytes: 1 } });
  await expect(slow).rejects.toThrow('did not answer within 60 ms (limits.callMs)');
});

test('a call without a time limit waits for its reply', async () => {
  const { origin } = await site((_, response) => setTimeout(() => response.end(), 20));
  const limits = { callMs: Number.POSITIVE_INFINITY, replyBytes: 1 };
  expect(await send({ origin, path: '/', method: 'POST' }, { dispatcher, limits })).toMatchObject({ status: 200 });
});

test.each(['GET', 'POST'])('cancelling a %s closes its connection', async (method) => {
  const { origin, server } = await site(() => {});
  const call = new AbortController();
  const sent = send({ origin, path: '/', method }, { ...options, call });
  const [, response] = await once(server, 'request');
  call.abort(new Error('Cancelled'));
  await Promise.all([expect(sent).rejects.toThrow('Cancelled'), once(response, 'close')]);
});

test('a write that has been cancelled is not sent', async () => {
  const { origin, requests } = await site((_, response) => response.end());
  const call = { signal: AbortSignal.abort(new Error('Cancelled')) };
  await expect(send({ origin, path: '/', method: 'POST' }, { ...options, call })).rejects.toThrow('Cancelled');
  await send({ origin, path: '/', method: 'GET' }, options);
  expect(requests.map(({ method }) => method)).toEqual(['GET']);
});
