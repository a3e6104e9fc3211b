import type { Client } from '@plinth-mcp/client';
import { type RequestedCapability, serverFor } from '../module/choose-server.js';
import { startModule } from '../module/start-module.js';
import type { TargetOptions } from '../options.js';
import { warnOfSkipped } from '../terminal/warn-of-skipped.js';
import { checkTarget, kindOf } from './target.js';

/** Does some work with a client of any target. A file is served on loopback for as long as the work takes. */
export async function withTarget<T>(
  target: string,
  options: TargetOptions,
  requested: RequestedCapability,
  work: (client: Client) => Promise<T>,
): Promise<T> {
  checkTarget(target, options);
  const running = kindOf(target) === 'file' ? await startModule(target, 'call', options) : undefined;
  try {
    // The client and its HTTP library load while the module boots.
    const [{ withClient }, booted] = await Promise.all([
      import('../remote/connect.js'),
      running?.booted,
      running && import('undici'),
    ]);
    if (!booted) return await withClient(target, options, work);
    warnOfSkipped(booted.skipped);
    const url = booted.urls[serverFor(booted.description.servers, options.server, requested)] as string;
    return await withClient(target, options, work, { url, headers: booted.headers });
  } catch (error) {
    // If the module has crashed, that explains a broken connection.
    throw (await running?.stop()) ?? error;
  } finally {
    await running?.stop();
  }
}
