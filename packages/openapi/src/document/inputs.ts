import { quote } from '@plinth-mcp/envelope';
import { essenceOf, isJsonType } from './media.js';
import { listOf, type Node, nodeOf, textOf, Unservable } from './node.js';
import type { FoundOperation } from './operations.js';
import type { References } from './references.js';
import { upgradeParameters } from './swagger.js';

/** How a value is written. */
export interface Style {
  readonly name: string;
  /** One of OpenAPI's styles, or `json`. */
  readonly style: string;
  readonly explode: boolean;
  readonly allowReserved: boolean;
}

/** A parameter of an operation. */
export interface Parameter extends Style {
  readonly in: 'path' | 'query' | 'querystring' | 'header' | 'cookie';
  readonly required: boolean;
  readonly description: string | undefined;
  readonly schema: unknown;
}

/** What an operation takes. */
export interface Inputs {
  readonly parameters: readonly Parameter[];
  readonly body: Node | undefined;
}

const PLACES = ['path', 'query', 'querystring', 'header', 'cookie'];
const TOKEN = /^[!#$%&'*+.^_`|~\w-]+$/;
/** OpenAPI says to ignore the first three. The others belong to HTTP itself. */
const NOT_ARGUMENTS =
  /^(accept|content-type|authorization|accept-encoding|connection|content-length|cookie|expect|host|keep-alive|proxy-.*|te|trailer|transfer-encoding|upgrade)$/i;
const METHOD_OVERRIDE = /^x-(http-method(-override)?|method-override)$/i;

/** Reads an operation's parameters, its path's included, and its body. */
export function inputsOf({ operation, pathItem }: FoundOperation, document: Node, references: References): Inputs {
  const node = operation.definition;
  const declared = new Map<string, Node>();
  for (const entry of [...listOf(pathItem.parameters), ...listOf(node.parameters)]) {
    const parameter = references.follow(entry);
    declared.set(keyOf(parameter.in, String(parameter.name)), parameter);
  }
  const { parameters, body } =
    document.swagger === undefined
      ? { parameters: [...declared.values()], body: node.requestBody ? references.follow(node.requestBody) : undefined }
      : upgradeParameters([...declared.values()], node.consumes ?? document.consumes);

  // The path itself says which variables it has, whatever the list says.
  const inPath = [...new Set(variablesOf(operation.path))].map(
    (name) =>
      parameters.find((one) => one.in === 'path' && String(one.name) === name) ?? {
        name,
        in: 'path',
        schema: { type: 'string' },
      },
  );
  const others = parameters.filter((one) => one.in !== 'path' && isUsable(one)).flatMap(withOneMethod);
  return { parameters: [...inPath, ...others].map((one) => parameterOf(one, references)), body };
}

/** What tells a parameter from the others, such as `header x-api-key` or `query key`. */
export const keyOf = (place: unknown, name: string): string =>
  `${place} ${place === 'header' ? name.toLowerCase() : name}`;

/** Reads the style of a parameter, or of a form's field. */
export function styleOf(name: string, node: Node, usual = 'form'): Style {
  const style = textOf(node.style) ?? usual;
  const explode = typeof node.explode === 'boolean' ? node.explode : style === 'form' || style === 'cookie';
  return { name, style, explode, allowReserved: node.allowReserved === true };
}

/** A path as it is sent. Documents add a fragment to tell apart operations that share a path. */
export const withoutFragment = (path: string): string => path.split('#', 1)[0] as string;

function variablesOf(path: string): string[] {
  return [...withoutFragment(path).matchAll(/\{([^{}]+)\}/g)].map(([, name]) => name as string);
}

function isUsable({ name = '', in: place, required }: Node): boolean {
  if (place === 'header' && NOT_ARGUMENTS.test(String(name))) return false;
  const isNamed = place === 'header' || place === 'cookie' ? TOKEN.test(String(name)) : name !== '';
  if (isNamed && PLACES.includes(String(place))) return true;
  if (required) throw new Unservable(`The parameter ${quote(String(name))} cannot be sent in ${quote(String(place))}`);
  return false;
}

/** A header that overrides the method would reach other operations, so it can have only the document's own value. */
function withOneMethod(parameter: Node): Node[] {
  if (parameter.in !== 'header' || !METHOD_OVERRIDE.test(String(parameter.name))) return [parameter];
  const schema = nodeOf(parameter.schema);
  const method = textOf(schema.default ?? schema.const ?? listOf(schema.enum)[0]);
  return parameter.required && method ? [{ ...parameter, schema: { type: 'string', enum: [method] } }] : [];
}

function parameterOf(node: Node, references: References): Parameter {
  const place = node.in as Parameter['in'];
  const [type, media] = Object.entries(nodeOf(node.content))[0] ?? [];
  const style = styleOf(String(node.name), node, place === 'path' || place === 'header' ? 'simple' : 'form');
  return {
    ...style,
    style: type !== undefined && isJsonType(essenceOf(type)) ? 'json' : style.style,
    in: place,
    required: place === 'path' || node.required === true,
    description: textOf(node.description),
    schema: node.schema ?? references.follow(media).schema,
  };
}
