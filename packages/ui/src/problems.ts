import type { Capability, Resource } from '@plinth-mcp/registry';
import type { Problem } from '@plinth-mcp/server';
import { ViewLink } from './link.js';
import { IsView } from './view.js';

// Hosts put these into a Content-Security-Policy, where a space or a semicolon would start another rule.
const ORIGIN = /^(https?|wss?):\/\/(\*\.)?[a-z0-9.-]+(:\d+)?\/?$/i;

/** What is wrong with a server's views and the links to them. */
export function viewProblems(capabilities: readonly Capability[], server: string): Problem[] {
  const views = capabilities.filter(
    (one): one is Resource => one.kind === 'resource' && IsView.read(one) !== undefined,
  );
  const uris = new Set(views.map(({ uri }) => uri));
  const brokenLinks = capabilities.flatMap((capability): Problem[] => {
    const uri = ViewLink.read(capability)?.resourceUri;
    if (uri === undefined || uris.has(uri)) return [];
    return [
      {
        code: 'missing-view',
        culprit: `${capability.kind} "${capability.name}"`,
        message: `shows in ${uri}, which is not a view of the server "${server}"`,
        fix: 'Register a `defineView` with that URI on the same server.',
      },
    ];
  });
  return [...views.flatMap(ownProblems), ...brokenLinks];
}

function ownProblems(view: Resource): Problem[] {
  const invalid = (message: string, fix: string) => ({
    code: 'invalid-view',
    culprit: `view "${view.name}"`,
    message,
    fix,
  });
  const origins: string[] = Object.values(IsView.read(view)?.csp ?? {}).flatMap((list) => list ?? []);
  return [
    ...(view.uri.startsWith('ui://') ? [] : [invalid(`has the URI ${view.uri}`, 'Start it with ui://.')]),
    ...origins
      .filter((origin) => !ORIGIN.test(origin))
      .map((origin) =>
        invalid(`has ${JSON.stringify(origin)} in its \`csp\``, 'List origins, such as https://*.example.com.'),
      ),
  ];
}
