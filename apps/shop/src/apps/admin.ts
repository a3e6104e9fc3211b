import { type Capability, defineTool } from '@plinth-mcp/registry';
import { z } from 'zod';
import * as field from '../fields.js';
import { appTools } from '../toolsets.js';
import { Apps } from './apps.js';

const shared = { namespace: 'shop.admin.apps', needs: { apps: Apps }, traits: [appTools] };
const overwrites = { destructiveHint: true, idempotentHint: true, openWorldHint: false };

const installApp = defineTool({
  ...shared,
  name: 'install_app',
  scopes: ['apps:write'],
  description: 'Add the tools of an app that someone else hosts, or update them. Give the secret to its host.',
  annotations: overwrites,
  input: z.object({
    manifest: z.looseObject({}).describe("As the app's author supplied it"),
    secret: field.text(200).optional().describe('What calls are signed with. Generated if left out.'),
  }),
  output: z.object({ prefix: z.string(), secret: z.string() }),
  run: ({ manifest, secret }, { services }) => services.apps.install(manifest, secret),
});

const removeApp = defineTool({
  ...shared,
  name: 'remove_app',
  scopes: ['apps:write'],
  description: 'Remove an app and its tools',
  annotations: overwrites,
  input: z.object({ prefix: field.text(64).describe('From list_apps') }),
  output: z.object({ removed: z.boolean().describe('False if no app had that prefix') }),
  run: async ({ prefix }, { services }) => ({ removed: await services.apps.remove(prefix) }),
});

const listApps = defineTool({
  ...shared,
  name: 'list_apps',
  scopes: ['apps:read'],
  description: 'The installed apps. One with problems is not served.',
  annotations: { readOnlyHint: true, openWorldHint: false },
  output: z.object({ apps: z.array(z.object({ prefix: z.string(), url: z.string(), problems: z.array(z.string()) })) }),
  run: async (_args, { services }) => ({ apps: await services.apps.list() }),
});

/** Remote apps as operators manage them. */
export const appsForOperators: readonly Capability[] = [installApp, removeApp, listApps];
