import type { Extension } from '@plinth-mcp/server';
import { viewProblems } from './problems.js';
import { VIEW_TYPE } from './view.js';

/** The MCP Apps extension, for a server's `use`. It advertises views, and checks at boot that every link has one. */
export function ui(): Extension {
  return {
    name: 'ui',
    attach: (server) => ({
      advertise: { 'io.modelcontextprotocol/ui': { mimeTypes: [VIEW_TYPE] } },
      check: (capabilities) => viewProblems(capabilities, server.name),
    }),
  };
}
