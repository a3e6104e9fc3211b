import { relative } from 'node:path';
import type { App, AppOptions } from '@plinth-mcp/server';
import { readTextFile } from '../input/read-text.js';
import type { HostOptions, Skipped } from './messages.js';

/** The app that a file describes, and what of the file is not in it. */
export interface DescribedApp {
  readonly options: AppOptions;
  readonly skipped: readonly Skipped[];
}

// A search spares a large document a second parse, and lets the right parser report broken JSON.
const OPENAPI_VERSION = /"(openapi|swagger)"\s*:\s*"?\d/;

/** Boots the app that an OpenAPI document or a client's configuration describes. Only that one's packages are loaded. */
export async function appOfDataFile(hostOptions: HostOptions): Promise<{ app: App; skipped: readonly Skipped[] }> {
  const source = relative('.', hostOptions.file);
  const text = readTextFile(source);
  const describe =
    /\.ya?ml$/i.test(source) || OPENAPI_VERSION.test(text)
      ? (await import('../openapi/document-app.js')).documentApp
      : (await import('../config/config-app.js')).configApp;
  const { options, skipped } = await describe(text, source, hostOptions);
  const { createApp } = await import('@plinth-mcp/server');
  return { app: await createApp(options), skipped };
}
