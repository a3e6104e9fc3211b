import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { oauth, roles } from '@plinth-mcp/access';
import { createApp } from '@plinth-mcp/server';
import { info } from '../../catalogue/size.js';
import { capabilities } from './capabilities.js';
import { listen } from './listen.js';

const { BENCH_ISSUER = '', BENCH_PUBLIC_URL = '', BENCH_JWKS, BENCH_UNCACHED } = process.env;

const keys = createServer((_, response) => response.end(BENCH_JWKS)).unref();
await once(keys.listen(0, '127.0.0.1'), 'listening');

const auth = oauth({
  issuer: BENCH_ISSUER,
  publicUrl: BENCH_PUBLIC_URL,
  jwksUri: `http://127.0.0.1:${(keys.address() as AddressInfo).port}`,
  cacheMs: BENCH_UNCACHED ? 0 : undefined,
});
const guard = roles(({ claims }) => claims.roles as string[] | undefined)('buyer');
const restricted = capabilities.map((capability) => ({ ...capability, scopes: ['quotes:read'], guard }));

await listen(await createApp({ info, capabilities: restricted, server: { auth } }));
