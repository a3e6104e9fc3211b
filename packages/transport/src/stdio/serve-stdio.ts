import type { Readable, Writable } from 'node:stream';
import type { Endpoint, Principal } from '@plinth-mcp/envelope/contract';
import { InFlight, type RequestId, withCliHook } from '@plinth-mcp/envelope/unstable';
import { tooLarge } from '../inbound.js';
import { MemoryBudget, replyBudget } from '../memory-budget.js';
import { shareOfHeap } from '../node/heap.js';
import { closeOnSignal } from '../node/signals.js';
import { LineReader } from './line-reader.js';
import { LineWriter } from './line-writer.js';
import { idAtEnd, idAtStart } from './peek-id.js';
import { type Pipe, StdioChannel } from './stdio-channel.js';

// Calls that finish in the same turn can then fill the output, and stop the input, before too many have begun.
const CALLS_PER_TURN = 32;

/** What `serveStdio` takes. */
export interface StdioOptions {
  /** Who every request is from. A server that has `auth` needs it, since stdio carries no credentials. */
  readonly principal?: Principal;
  /** The memory that large messages may take together once parsed. Default a third of the heap. */
  readonly parsedBytes?: number;
  /** The memory that replies may take together while they wait for the client to read. Default 256 MiB. */
  readonly replyBytes?: number;
  /** Streams to use in place of stdin and stdout. The process and the app are then left alone when they end. */
  readonly streams?: { readonly input: Readable; readonly output: Writable };
}

/** A server on a pair of streams. */
export interface StdioServing {
  /** Resolves once the input has ended and the last reply has been written. */
  readonly closed: Promise<void>;
  /** Acts as if the input had ended. */
  close(): Promise<void>;
}

/**
 * Serves one server on stdin and stdout. Whatever else the program prints goes to stderr. When the input ends, running
 * calls finish within `limits.shutdownMs`, the app closes and the process exits.
 */
export function serveStdio(endpoint: Endpoint, options: StdioOptions = {}): StdioServing {
  return withCliHook('serveStdio', serve, endpoint, options);
}

function serve(endpoint: Endpoint, options: StdioOptions): StdioServing {
  const { principal, streams } = options;
  if (typeof endpoint.serve !== 'function')
    throw new TypeError('serveStdio takes one server, such as app.servers.default');
  if (endpoint.authenticate && !principal) {
    throw new TypeError(`The server "${endpoint.name}" has \`auth\`, so serveStdio needs a \`principal\``);
  }
  const { stdin, stdout, stderr } = process;
  const serving = servePipe(endpoint, options, streams?.input ?? stdin, streams?.output ?? stdout);
  if (streams) return serving;

  stdout.write = stderr.write.bind(stderr);
  stderr.on('error', () => {});
  closeOnSignal(serving.close, endpoint.app);
  void serving.closed.then(() => endpoint.app.close()).then(() => process.exit());
  return serving;
}

function servePipe(endpoint: Endpoint, options: StdioOptions, input: Readable, output: Writable): StdioServing {
  const { limits } = endpoint;
  const { principal, parsedBytes } = options;
  const writer = new LineWriter(output.write.bind(output), limits.backlogBytes, () => input.resume());
  const parsed = new MemoryBudget('parsedBytes', parsedBytes, shareOfHeap);
  const pipe: Pipe = {
    endpoint,
    principal,
    writer,
    parsed,
    replyBytes: replyBudget(options),
    inFlight: new InFlight(),
  };
  const reader = new LineReader(
    limits.messageBytes,
    (line) => new StdioChannel(pipe).receive(line),
    (start) => {
      const id = idAtStart(start);
      return id === undefined ? (end) => refuseLong(idAtEnd(end)) : refuseLong(id);
    },
  );

  function refuseLong(id: RequestId | undefined): undefined {
    const channel = new StdioChannel(pipe);
    channel.id = id;
    channel.refuse(tooLarge(limits));
  }

  function onData(data: Buffer | string): void {
    const chunk = typeof data === 'string' ? Buffer.from(data) : data;
    let at = 0;
    const enough = pipe.inFlight.size + CALLS_PER_TURN;
    while (at < chunk.length && !writer.isFull && pipe.inFlight.size < enough) at = reader.read(chunk, at);
    if (at === chunk.length) return;
    input.pause().unshift(chunk.subarray(at));
    if (!writer.isFull) setImmediate(() => input.resume());
  }

  let stop = () => {};
  const closed = new Promise<void>((resolve) => {
    stop = resolve;
  }).then(async () => {
    input.off('data', onData);
    await pipe.inFlight.drain(limits.shutdownMs, (request) => request.cutOff());
    await writer.end(limits.shutdownMs);
  });

  /** No one is left to answer. */
  function abandon(): void {
    for (const request of pipe.inFlight.all()) request.cancel();
    stop();
  }

  input.on('data', onData).on('error', stop).on('close', stop);
  input.on('end', () => {
    reader.endLine();
    stop();
  });
  output.on('error', abandon).on('close', abandon);

  return {
    closed,
    close() {
      stop();
      return closed;
    },
  };
}
