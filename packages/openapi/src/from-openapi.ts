import { quote } from '@plinth-mcp/envelope';
import type { Needs, Tool } from '@plinth-mcp/registry';
import { keyOf } from './document/inputs.js';
import { type Node, nodeOf, textOf, Unservable } from './document/node.js';
import { type FoundOperation, findOperations } from './document/operations.js';
import { parseDocument } from './document/parse.js';
import { References } from './document/references.js';
import { toolNames } from './names.js';
import type { ImportedApi, OpenApiOptions, Operation, Skipped } from './options.js';
import { BODY_FIELD } from './request/fixed-fields.js';
import { supplier } from './request/supply.js';
import { Publisher } from './schema/publish.js';
import { Schemas } from './schema/schemas.js';
import { selector } from './selection.js';
import { credentialKeys, type Source, signatureOf } from './signature.js';
import { toolOf } from './tool.js';
import { tagTraits } from './toolsets.js';
import { limitsFrom, upstreamOf } from './upstream.js';

const OPTIONS = new Set<string>([
  ...(['include', 'baseUrl', 'headers', 'query', 'fixed', 'needs', 'namespace', 'prefix'] as const),
  ...(['toolsets', 'customize', 'limits', 'dispatcher', 'allow'] as const),
] satisfies (keyof OpenApiOptions)[]);

/**
 * Makes a tool of each included operation of a Swagger 2.0 or OpenAPI 3.0 to 3.2 document, which is a value, or JSON or
 * YAML as text or bytes. It makes no request.
 *
 * @example
 * const { tools, skipped } = await fromOpenApi(await readFile('openapi.yaml', 'utf8'), {
 *   baseUrl: 'https://api.example.com/v2',
 *   include: { tags: ['orders'] },
 *   headers: { 'x-api-key': apiKey },
 * });
 */
export function fromOpenApi<N extends Needs = Record<never, never>>(
  document: string | Uint8Array | object,
  options: OpenApiOptions<N>,
): Promise<ImportedApi>;
export async function fromOpenApi(given: unknown, options: OpenApiOptions): Promise<ImportedApi> {
  // A misspelt `fixed`, or `scopes` in the wrong place, would leave the tools open.
  const unknown = Object.keys(nodeOf(options)).find((name) => !OPTIONS.has(name));
  if (unknown) throw new TypeError(`fromOpenApi has no option ${quote(unknown)}. It has ${[...OPTIONS].join(', ')}`);
  const document = await parseDocument(given);
  const references = new References(document);
  const skipped: Skipped[] = [];
  const found = findOperations(document, references, skipped);
  const operations = found.map(({ operation }) => operation);
  const isIncluded = selector(options?.include, operations);
  const unusedFixed = new Set(Object.keys(options.fixed ?? {}));
  const makeTool = toolMaker(document, references, operations, options, unusedFixed);

  const tools = found.flatMap((one) => {
    if (!isIncluded(one.operation)) return [];
    try {
      return [makeTool(one)];
    } catch (error) {
      if (!(error instanceof Unservable)) throw error;
      const { operationId, method, path } = one.operation;
      skipped.push({ operationId, method, path, reason: error.message });
      return [];
    }
  });
  const [unused] = unusedFixed;
  if (unused !== undefined) throw new TypeError(`\`fixed\` has ${quote(unused)}, which no included operation takes`);
  const { title, version } = nodeOf(document.info);
  return { tools, skipped, info: { name: textOf(title) ?? 'api', version: String(version ?? '') || '0.0.0' } };
}

/** The names in `fixed` that a tool uses are removed from `unusedFixed`. */
function toolMaker(
  document: Node,
  references: References,
  operations: readonly Operation[],
  options: OpenApiOptions,
  unusedFixed: Set<string>,
): (found: FoundOperation) => Tool {
  const { headers, query, needs, namespace } = options;
  const limits = limitsFrom(options.limits);
  const upstream = upstreamOf(options, limits, operations);
  const names = toolNames(operations, options.prefix ?? '');
  const traitsOf = tagTraits(document, options.toolsets);
  const schemas = new Schemas(references);
  const supplied = new Set([
    ...credentialKeys(document, references),
    ...Object.keys(nodeOf(headers)).map((name) => keyOf('header', name)),
    ...Object.keys(nodeOf(query)).map((name) => keyOf('query', name)),
  ]);
  const source: Source = {
    document,
    references,
    schemas,
    publisher: new Publisher(schemas, limits.schemaBytes),
    supplied,
  };

  return (found) => {
    const { operation } = found;
    const changes = options.customize?.(operation) ?? {};
    if (changes instanceof Promise) throw new TypeError('`customize` must not be async');
    const { fixed: ownFixed = {}, baseUrl = options.baseUrl ?? serverOf(operation), traits = [], ...rest } = changes;
    const allFixed = { ...options.fixed, ...ownFixed };
    const signature = signatureOf(found, source, Object.keys(allFixed));

    const used = [...signature.fixed.values(), ...signature.fields.sent.map((field) => BODY_FIELD + field)];
    const stray = Object.keys(ownFixed).find((name) => !used.includes(name));
    if (stray)
      throw new TypeError(`\`fixed\` has ${quote(stray)}, which ${operation.method} ${operation.path} does not take`);
    for (const name of used) unusedFixed.delete(name);
    const fixed = Object.fromEntries(used.map((name) => [name, allFixed[name]]));

    const settings = {
      ...definedOnly({ needs, namespace }),
      name: names.get(operation) as string,
      ...definedOnly(rest),
      traits: [...traitsOf(operation.tags), ...traits],
    };
    return toolOf({ operation, signature, settings, supply: supplier({ baseUrl, headers, query, fixed }) }, upstream);
  };
}

function serverOf({ serverUrl }: Operation): string {
  if (serverUrl && /^https?:\/\/[^{}]+$/i.test(serverUrl)) return serverUrl;
  const fault = serverUrl ? `server, ${quote(serverUrl)}, is not a whole URL` : 'server is not given';
  throw new TypeError(`The document's ${fault}: set \`baseUrl\``);
}

function definedOnly<T extends object>(settings: T): { [Name in keyof T]?: Exclude<T[Name], undefined> } {
  return Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== undefined)) as never;
}
