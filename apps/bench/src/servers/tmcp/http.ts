import { HttpTransport } from '@tmcp/transport-http';
import { serveFetch } from '../serve-fetch.js';
import { server } from './server.js';

const transport = new HttpTransport(server, { path: '/mcp' });

serveFetch(async (request) => (await transport.respond(request)) ?? new Response(null, { status: 404 }));
