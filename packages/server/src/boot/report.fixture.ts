import { defineResource, defineResourceTemplate, token } from '@plinth-mcp/registry';
import { expect } from 'vitest';
import { boot } from '../app.fixture.js';
import { type AppOptions, BootError } from '../index.js';

/** The report of an app that does not boot. */
export async function failureOf(options: object): Promise<BootError> {
  const error = await boot(options as AppOptions).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(BootError);
  return error;
}

export const A = token('a');
export const create = () => 1;
export const read = () => '';
export const resource = (name: string, uri: string) => defineResource({ name, uri, read });
export const template = (name: string, uriTemplate: string) => defineResourceTemplate({ name, uriTemplate, read });

export const withHooks = (hooks: unknown) => ({ server: { use: [{ name: 'e', attach: () => hooks }] } });
export const withScheme = (scheme: unknown) => ({ server: { auth: { attach: () => scheme } } });
