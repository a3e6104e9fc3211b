import { request as post } from 'node:http';
import { createParser } from 'eventsource-parser';
import type { Json, WireRequest } from './load.js';
import type { ServerProcess } from './server-process.js';

/** A reply as it arrived. */
export interface Received {
  messages: Json[];
  bytes: number;
  /** From the first byte sent to the last received, without the harness's own encoding and parsing. */
  milliseconds: number;
}

interface Raw {
  chunks: Buffer[];
  isStream?: boolean;
}

function overHttp(url: URL, headers: WireRequest['headers'], body: Buffer): Promise<Raw> {
  return new Promise((resolve, reject) => {
    const request = post(url, { method: 'POST', headers }, (response) => {
      const chunks: Buffer[] = [];
      const isStream = response.headers['content-type']?.startsWith('text/event-stream');
      response.on('data', (chunk) => chunks.push(chunk)).on('error', reject);
      response.on('end', () => {
        if (response.statusCode === 200) resolve({ chunks, isStream });
        else reject(new Error(`HTTP ${response.statusCode}: ${Buffer.concat(chunks)}`));
      });
    });
    request.on('error', reject).end(body);
  });
}

function overStdio({ stdin, stdout }: ServerProcess['child'], line: Buffer): Promise<Raw> {
  return new Promise((resolve) => {
    const chunks: Buffer[] = [];
    stdout.on('data', function collect(chunk: Buffer) {
      chunks.push(chunk);
      if (chunk.at(-1) !== 0x0a) return;
      stdout.off('data', collect);
      resolve({ chunks });
    });
    stdin.write(line);
  });
}

function eventsOf(stream: string): string[] {
  const events: string[] = [];
  createParser({ onEvent: ({ data }) => events.push(data) }).feed(stream);
  return events;
}

/** Waits for work that depends on a server, unless the server dies or takes a minute. */
export function unlessStuck<Value>(server: ServerProcess, work: Promise<Value>, extraSeconds = 0): Promise<Value> {
  let timer: NodeJS.Timeout;
  return new Promise<Value>((resolve, reject) => {
    timer = setTimeout(() => reject(new Error('No reply within a minute')), (60 + extraSeconds) * 1000);
    work.then(resolve, reject);
    server.died.catch(reject);
  }).finally(() => clearTimeout(timer));
}

/** Sends one request and waits for its reply, which on stdio must be a single line. */
export async function send(server: ServerProcess, { headers, body }: WireRequest): Promise<Received> {
  const bytes = Buffer.from(server.url ? body : `${body}\n`);
  const start = performance.now();
  const arrival = server.url ? overHttp(server.url, headers, bytes) : overStdio(server.child, bytes);
  const raw = await unlessStuck(server, arrival);
  const milliseconds = performance.now() - start;
  // `died` keeps the settled promise alive, and would keep megabytes of chunks with it.
  const reply = Buffer.concat(raw.chunks.splice(0));
  const texts = raw.isStream ? eventsOf(reply.toString()) : [reply.toString()];
  return { messages: texts.map((text) => JSON.parse(text)), bytes: reply.length, milliseconds };
}
