import type { IncomingMessage } from 'node:http';
import { invalidRequest, type Limits } from '@plinth-mcp/envelope';
import { alreadyRead, tooSlow } from '../http/body.js';
import type { BodyReceiver } from '../http/records.js';
import { tooLarge } from '../inbound.js';

/** Reads a request's body, or takes `parsed` if a host framework has read it already. */
export function readBody(request: IncomingMessage, parsed: unknown, limits: Limits, receiver: BodyReceiver): void {
  if (request.readableDidRead || request.readableEnded) takeParsed(parsed, limits, receiver);
  else process.nextTick(readArrived, request, limits, receiver);
}

/** A small body comes with its headers, and then needs no listener and no timer. */
function readArrived(request: IncomingMessage, limits: Limits, receiver: BodyReceiver): void {
  const arrived = request.readableLength;
  if (arrived > 0 && arrived === Number(request.headers['content-length'])) receiver.receive(request.read());
  else readStream(request, limits, receiver);
}

function readStream(request: IncomingMessage, limits: Limits, receiver: BodyReceiver): void {
  if (request.destroyed) return;
  const chunks: Buffer[] = [];
  let size = 0;
  const timer = setTimeout(() => refuse(tooSlow(limits)), limits.receiveMs);

  function onData(chunk: Buffer): void {
    size += chunk.length;
    if (size > limits.messageBytes) refuse(tooLarge(limits));
    else chunks.push(chunk);
  }

  function onEnd(): void {
    const body = Buffer.concat(chunks, size);
    stop();
    receiver.receive(body);
  }

  // The stream keeps flowing, unkept: closing on a client that is still sending would keep the error from it.
  function refuse(error: Error): void {
    stop();
    receiver.refuse(error);
  }

  function stop(): void {
    clearTimeout(timer);
    chunks.length = 0;
    request.off('data', onData).off('end', onEnd);
  }

  request.on('data', onData).on('end', onEnd).on('close', stop).resume();
}

function takeParsed(parsed: unknown, limits: Limits, receiver: BodyReceiver): void {
  let bytes: Uint8Array;
  try {
    bytes = bytesOf(parsed);
    if (bytes.length > limits.messageBytes) throw tooLarge(limits);
  } catch (error) {
    receiver.refuse(error instanceof RangeError ? invalidRequest('The message is nested too deeply') : error);
    return;
  }
  receiver.receive(bytes);
}

/** Back to bytes, so that such a body meets the same checks as any other. */
function bytesOf(parsed: unknown): Uint8Array {
  if (parsed === undefined) throw alreadyRead();
  if (parsed instanceof Uint8Array) return parsed;
  return Buffer.from(typeof parsed === 'string' ? parsed : JSON.stringify(parsed));
}
