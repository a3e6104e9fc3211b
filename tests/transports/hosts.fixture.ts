import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import type { App } from '@plinth-mcp/server';
import { createFetchHandler } from '@plinth-mcp/transport/fetch';
import { createListener, type HttpOptions, serveHttp } from '@plinth-mcp/transport/node';
import express from 'express';
import Fastify from 'fastify';
import { Hono } from 'hono';

/** A way to put an app on a socket. */
export interface Host {
  readonly name: string;
  /** How far the host has taken the body before Plinth sees it. What goes wrong on that way is the host's to answer. */
  readonly takes?: 'bytes' | 'text' | 'json';
  start(app: App, options?: HttpOptions): Promise<{ url: string; close(): Promise<void> }>;
}

export async function listenOn(host: Server | RequestListener) {
  const server = typeof host === 'function' ? createServer(host) : host;
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/mcp`,
    async close() {
      server.close().closeAllConnections();
    },
  };
}

function expressWith(name: string, takes: Host['takes'], parser?: express.RequestHandler): Host {
  return {
    name,
    takes,
    start: (app, options) =>
      listenOn(express().use(parser ? [parser, createListener(app, options)] : createListener(app, options))),
  };
}

function fastifyWith(name: string, takes: Host['takes']): Host {
  return {
    name,
    takes,
    async start(app, options) {
      const fastify = Fastify({ bodyLimit: 2 ** 25, onProtoPoisoning: 'ignore', onConstructorPoisoning: 'ignore' });
      const listener = createListener(app, options);
      fastify.addContentTypeParser('*', (_request, _payload, done) => done(null));
      if (!takes) fastify.removeContentTypeParser(['application/json', 'text/plain']);
      fastify.all('/*', (request, reply) => {
        reply.hijack();
        listener(request.raw, reply.raw, { body: request.body, context: request });
      });
      await fastify.ready();
      return listenOn(fastify.server);
    },
  };
}

const roomy = { limit: '32mb', type: 'application/json' };

export const ownServer: Host = {
  name: 'serveHttp',
  start: (app, options) => serveHttp(app, { ...options, port: 0, signals: false }),
};

export const hono: Host = {
  name: 'Hono',
  start(app, options) {
    const handler = createFetchHandler(app, options);
    const { fetch } = new Hono().all('/*', (context) => handler(context.req.raw, context));
    return listenOn(getRequestListener(fetch, { overrideGlobalObjects: false }));
  },
};

export const hosts: readonly Host[] = [
  ownServer,
  { name: 'createListener', start: (app, options) => listenOn(createListener(app, options)) },
  hono,
  expressWith('Express', undefined),
  expressWith('express.raw', 'bytes', express.raw(roomy)),
  expressWith('express.text', 'text', express.text(roomy)),
  expressWith('express.json', 'json', express.json(roomy)),
  fastifyWith('Fastify', undefined),
  fastifyWith("Fastify's JSON parser", 'json'),
];

/** The hosts that leave the body to Plinth. */
export const streamingHosts = hosts.filter(({ takes }) => !takes);
