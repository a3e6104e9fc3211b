import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { answer, type Reply } from './answer.js';

function respond(body: string, response: ServerResponse): void {
  const finish = (reply: Reply) => {
    if (response.headersSent) return response.end(`data: ${reply}\n\n`);
    const isWhole = typeof reply === 'string';
    const length = isWhole ? Buffer.byteLength(reply) : reply[0].length + reply[1].length;
    response.writeHead(200, { 'content-type': 'application/json', 'content-length': length });
    if (isWhole) return response.end(reply);
    response.write(reply[0]);
    return response.end(reply[1]);
  };
  const reply = answer(body, (event) => {
    if (!response.headersSent) response.writeHead(200, { 'content-type': 'text/event-stream' });
    response.write(`data: ${event}\n\n`);
  });
  if (reply instanceof Promise) reply.then(finish);
  else finish(reply);
}

const server = createServer((request, response) => {
  const chunks: Buffer[] = [];
  request.on('data', (chunk) => chunks.push(chunk));
  request.on('end', () => respond(Buffer.concat(chunks).toString(), response));
});
server.listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}/mcp`));
