import { addAbortListener } from 'node:events';
import pg from 'pg';
import type { ChannelListener } from './engine.js';

const RETRY_MS = 500;

interface Listening {
  readonly config: pg.ClientConfig;
  readonly channel: string;
  readonly listener: ChannelListener;
  readonly warn: (error: Error) => void;
  readonly signal: AbortSignal;
}

/** Listens on a connection of its own, and replaces it whenever it breaks, until `signal` aborts. */
export async function listenForever(listening: Listening): Promise<void> {
  const { config, channel, listener, warn, signal } = listening;
  const client = new pg.Client(config);
  client.on('error', warn).on('notification', ({ payload = '' }) => listener.onMessage(payload));
  try {
    await client.connect();
    await client.query(`listen ${pg.escapeIdentifier(channel)}`);
  } catch (error) {
    await client.end();
    throw error;
  }
  const ending = addAbortListener(signal, () => client.end());
  client.once('end', () => {
    ending[Symbol.dispose]();
    reconnect(listening);
  });
}

function reconnect(listening: Listening): void {
  setTimeout(() => {
    if (!listening.signal.aborted) listenForever(listening).then(listening.listener.onGap, () => reconnect(listening));
  }, RETRY_MS).unref();
}
