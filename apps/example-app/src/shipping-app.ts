import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import type { AppRequest, Manifest } from '@plinth-mcp/remote';
import { Webhook, WebhookVerificationError } from 'standardwebhooks';
import { answer } from './answer.js';
import { manifestFor } from './manifest.js';

const MAX_BODY_BYTES = 64 * 1024;

/** The app, listening on loopback. */
export interface ShippingApp {
  readonly url: string;
  readonly manifest: Manifest;
  close(): Promise<void>;
}

/** Starts the app. A GET gives its manifest; a POST is answered only if it is signed with `secret`. */
export async function startShippingApp({ secret, port = 0 }: { secret: string; port?: number }): Promise<ShippingApp> {
  const webhook = new Webhook(secret);

  async function respond(request: IncomingMessage): Promise<[status: number, body: unknown]> {
    if (request.method === 'GET') return [200, manifest];
    if (!(Number(request.headers['content-length']) <= MAX_BODY_BYTES)) {
      return [413, { error: `Send a Content-Length of at most ${MAX_BODY_BYTES}` }];
    }
    try {
      const verified = webhook.verify(await buffer(request), request.headers as Record<string, string>);
      return [200, answer(verified as AppRequest)];
    } catch (error) {
      return [error instanceof WebhookVerificationError ? 401 : 400, { error: (error as Error).message }];
    }
  }

  const server = createServer(async (request, response) => {
    const [status, body] = await respond(request);
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const manifest = manifestFor(url);
  return { url, manifest, close: () => new Promise((resolve) => server.close(() => resolve())) };
}
