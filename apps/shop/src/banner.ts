import type { Shop } from './app.js';

const REQUEST = {
  jsonrpc: '2.0',
  id: 1,
  method: 'tools/call',
  params: {
    name: 'search_products',
    arguments: { query: 'blue mug' },
    _meta: {
      'io.modelcontextprotocol/protocolVersion': '2026-07-28',
      'io.modelcontextprotocol/clientCapabilities': {},
    },
  },
};

/** What the shop prints once it is open. The token is shown only if the shop generated it. */
export function banner(
  { servers }: Shop,
  { localUrl, publicUrl, generatedToken }: { localUrl: string; publicUrl?: string; generatedToken?: string },
): string {
  const base = publicUrl?.replace(/\/$/, '') ?? localUrl;
  return `The shop is open.

  Store: ${base}${servers.store.path}
  Admin: ${base}${servers.admin.path}
  Token: ${generatedToken ?? '(from SHOP_ADMIN_TOKEN)'}

The admin server takes the token as "Authorization: Bearer <token>". Try the store:

  curl -s '${localUrl}${servers.store.path}' \\
    -H 'Content-Type: application/json' -H 'MCP-Protocol-Version: 2026-07-28' \\
    -H 'Mcp-Method: ${REQUEST.method}' -H 'Mcp-Name: ${REQUEST.params.name}' \\
    -d '${JSON.stringify(REQUEST)}'
`;
}
