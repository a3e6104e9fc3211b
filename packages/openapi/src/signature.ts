import type { JsonSchema } from '@plinth-mcp/registry';
import { inputsOf, keyOf, type Parameter } from './document/inputs.js';
import { type Node, nodeOf, Unservable } from './document/node.js';
import type { FoundOperation } from './document/operations.js';
import type { References } from './document/references.js';
import { repliesOf } from './document/replies.js';
import { argumentNames } from './names.js';
import { NEXT_PAGE, selectsPage } from './reply/next-page.js';
import { type Body, bodyOf } from './request/body.js';
import { type FixedFields, fixedFieldsOf, withoutFixedFields } from './request/fixed-fields.js';
import { type Argument, inputSchemaOf, parameterSchema } from './schema/input-schema.js';
import type { Publisher } from './schema/publish.js';
import type { Schemas } from './schema/schemas.js';

/** What all the tools of one document are made from. */
export interface Source {
  readonly document: Node;
  readonly references: References;
  readonly schemas: Schemas;
  readonly publisher: Publisher;
  /** The parameters that the author supplies, as `header x-api-key` or `query key`. */
  readonly supplied: ReadonlySet<string>;
}

/** How a tool's arguments map to its operation's inputs. */
export interface Signature {
  readonly inputSchema: JsonSchema;
  readonly parameters: readonly Parameter[];
  /** The argument of each parameter that the model sets. */
  readonly names: ReadonlyMap<Parameter, string>;
  /** The name in `fixed` of each parameter that the author sets. */
  readonly fixed: ReadonlyMap<Parameter, string>;
  readonly fields: FixedFields;
  /** The names of the parameters that hold credentials. */
  readonly credentials: readonly string[];
  readonly body: Body | undefined;
  readonly accept: string;
  readonly replyHeaders: readonly string[];
  readonly hasNextPage: boolean;
}

/** The parameters that a document's security schemes use. */
export function credentialKeys(document: Node, references: References): string[] {
  const schemes = Object.values(nodeOf(nodeOf(document.components).securitySchemes ?? document.securityDefinitions));
  return schemes
    .map((scheme) => references.followIfPossible(scheme))
    .flatMap(({ type, in: place, name }) => (type === 'apiKey' ? [keyOf(place, String(name))] : []));
}

/** Works out a tool's arguments. Those in `fixedNames` are left out. Throws `Unservable`. */
export function signatureOf(found: FoundOperation, source: Source, fixedNames: readonly string[]): Signature {
  try {
    return readSignature(found, source, fixedNames);
  } catch (error) {
    if (error instanceof RangeError) throw new Unservable('Its schemas are nested too deeply');
    throw error;
  }
}

function readSignature(found: FoundOperation, source: Source, fixedNames: readonly string[]): Signature {
  const { document, references, schemas, supplied } = source;
  const { method } = found.operation;
  if (/^(TRACE|CONNECT)$/i.test(method)) throw new Unservable(`${method} could show the model the credentials`);
  const { parameters, body: bodyNode } = inputsOf(found, document, references);
  const body = bodyNode && bodyOf(bodyNode, references, schemas);
  const { accept, mayHavePages, headers: replyHeaders } = repliesOf(found.operation.definition, document, references);
  const hasNextPage =
    method === 'GET' && mayHavePages && !parameters.some(({ name }) => name === 'nextPage' || selectsPage(name));

  const fixed = new Map<Parameter, string>();
  for (const parameter of parameters) {
    const name = fixedNames.find((one) => keyOf(parameter.in, one) === keyOf(parameter.in, parameter.name));
    if (name !== undefined) fixed.set(parameter, name);
  }
  const fields = fixedFieldsOf(fixedNames, body?.keywords, schemas);
  const open = parameters.filter((one) => !fixed.has(one) && !supplied.has(keyOf(one.in, one.name)));
  const names = argumentNames(open, body ? ['body'] : []);

  const list: Argument[] = open.map((one) => ({
    ...one,
    name: names.get(one) as string,
    keywords: parameterSchema(one, schemas),
  }));
  if (body) list.push({ ...body, name: 'body', keywords: withoutFixedFields(body.keywords, fields, schemas) });
  if (hasNextPage) list.push(NEXT_PAGE);
  const credentials = [...supplied].map((key) => key.slice(key.indexOf(' ') + 1));
  const inputSchema = inputSchemaOf(list, source.publisher);
  return { inputSchema, parameters, names, fixed, fields, credentials, body, accept, replyHeaders, hasNextPage };
}
