import { FORM } from './media.js';
import { listOf, type Node, nodeOf, textOf } from './node.js';

const STYLES: Node = { ssv: 'spaceDelimited', pipes: 'pipeDelimited', tsv: 'tabDelimited' };
const MULTIPART = 'multipart/form-data';

/** A Swagger 2.0 document's address, as a list of OpenAPI 3 servers. */
export function swaggerServers({ host, basePath = '', schemes }: Node): Node[] {
  const scheme = listOf(schemes).includes('http') && !listOf(schemes).includes('https') ? 'http' : 'https';
  return textOf(host) ? [{ url: `${scheme}://${host}${basePath}` }] : [];
}

/** The parameters of a Swagger 2.0 operation, as OpenAPI 3 has them: with schemas and styles, and the body apart. */
export function upgradeParameters(all: readonly Node[], consumes: unknown): { parameters: Node[]; body?: Node } {
  const types = listOf(consumes).map(String);
  const parameters = all.filter((one) => one.in !== 'body' && one.in !== 'formData').map(upgraded);
  const fields = all.filter((one) => one.in === 'formData');
  const body = all.find((one) => one.in === 'body');
  if (!body) return fields.length > 0 ? { parameters, body: formOf(fields, types) } : { parameters };
  const content = (types.length > 0 ? types : ['application/json']).map((type) => [type, { schema: body.schema }]);
  return { parameters, body: { ...body, content: Object.fromEntries(content) } };
}

function upgraded(parameter: Node): Node {
  return { ...parameter, ...styleOf(parameter), schema: parameter.schema ?? parameter };
}

function styleOf({ type, collectionFormat = 'csv' }: Node): Node {
  return type === 'array' ? { style: STYLES[String(collectionFormat)], explode: collectionFormat === 'multi' } : {};
}

function formOf(fields: readonly Node[], types: readonly string[]): Node {
  const takes = (type: string) => types.some((one) => one.startsWith(type));
  const hasFile = fields.some((field) => field.type === 'file' || nodeOf(field.items).type === 'file');
  const required = fields.filter((field) => field.required).map(({ name }) => name);
  const byName = (value: (field: Node) => Node) => Object.fromEntries(fields.map((one) => [one.name, value(one)]));
  const media = {
    schema: { type: 'object', properties: byName((field) => field), required },
    encoding: byName(styleOf),
  };
  const type = hasFile || (takes(MULTIPART) && !takes(FORM)) ? MULTIPART : FORM;
  return { required: required.length > 0, content: { [type]: media } };
}
