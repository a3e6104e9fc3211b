import { connectInProcess } from '@plinth-mcp/client';
import { type AuditRecord, audit } from '@plinth-mcp/observe';
import type { Capability } from '@plinth-mcp/registry';
import { createApp, type ServerOptions } from '@plinth-mcp/server';
import { onTestFinished } from 'vitest';

export const silent = { debug() {}, info() {}, warn() {}, error() {} };

/** An audited server that needs a principal, and a way to make clients of it. */
export async function site(capabilities: Capability[], server: ServerOptions) {
  const records: AuditRecord[] = [];
  const auditing = audit({ key: 'k'.repeat(32), sink: (batch) => records.push(...batch) });
  const app = await createApp({
    info: { name: 'site', version: '1.0.0' },
    capabilities,
    logger: silent,
    server: { auth: () => undefined, ...server, use: [auditing, ...(server.use ?? [])] },
  });
  onTestFinished(() => app.close());
  return {
    server: app.servers.default,
    as: (id: string, more: object = {}) => connectInProcess(app, { principal: { id, ...more } }),
    /** Closes the app, so that the sink has had every record. */
    async audited() {
      await app.close();
      return records.map(({ principal, calledBy, capability, outcome }) =>
        [principal, calledBy, capability, outcome].filter(Boolean).join(' '),
      );
    },
  };
}

export const namesOf = (tools: readonly { name: string }[]) => tools.map(({ name }) => name);
