import { createMcpHandler } from '@modelcontextprotocol/server';
import { serveFetch } from '../serve-fetch.js';
import { createServer } from './server.js';

const handler = createMcpHandler(createServer, { legacy: 'reject' });

// Given a parsed body, the SDK neither clones the request nor reads it through a web stream.
serveFetch(async (request) => handler.fetch(request, { parsedBody: await request.json() }));
