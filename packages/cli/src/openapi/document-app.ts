import { usageError } from '../failure.js';
import type { DescribedApp } from '../host/data-file.js';
import type { HostOptions } from '../host/messages.js';
import { proxyAgent } from '../remote/proxy-agent.js';
import { importDocument } from './import-document.js';

/** The app that has a tool for each chosen operation of a document. */
export async function documentApp(text: string, source: string, { api, purpose }: HostOptions): Promise<DescribedApp> {
  const sends = purpose === 'call' || purpose === 'dev';
  // A document that names no server can still be inspected.
  const baseUrl = api?.baseUrl ?? (sends ? undefined : () => Promise.reject(usageError('There is no --base-url.')));
  const { info, tools, skipped } = await importDocument(text, source, {
    ...api,
    baseUrl,
    dispatcher: await proxyAgent(process.env),
  });
  return { options: { info, capabilities: tools }, skipped };
}
