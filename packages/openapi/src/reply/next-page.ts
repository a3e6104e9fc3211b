import { type JsonObject, quote } from '@plinth-mcp/envelope';
import { ToolError } from '@plinth-mcp/registry';
import type { Parameter } from '../document/inputs.js';
import { nodeOf, textOf } from '../document/node.js';
import { encode, type Pair } from '../request/styles.js';
import type { Argument } from '../schema/input-schema.js';
import type { Signature } from '../signature.js';

const POSITION =
  /^(page(number|num|no|index|offset|cursor|info|after|before)?|(next|page|nextpage|skip|continuation|pagination)(token|key)|(next)?(cursor|marker)|next|offset|skip|start(at|index|ingafter)?|after|before|(since|max|after|last)id|continue)$/;
const SIZE = /^(limit|top|count|size|perpage|page(size|limit)|maxresults)$/;
const LINK = /<([^<>]*)>[^<]*?;\s*rel\s*=\s*(?:"(?:[^"]* )?next[ "]|next\b)/i;

const lettersOf = (name: string) => name.toLowerCase().replace(/[^a-z]/g, '');

/** Whether a parameter's name is one that APIs use for the position in a list. */
export const selectsPage = (name: string): boolean => POSITION.test(lettersOf(name));

const isForPaging = (name: string) => selectsPage(name) || SIZE.test(lettersOf(name));

/** The argument of a tool whose links have parameters that its document does not declare. */
export const NEXT_PAGE: Argument = {
  name: 'nextPage',
  required: false,
  description: 'Only as an earlier reply gives it',
  keywords: { type: ['object'] },
};

/** The query that `nextPage` stands for. It can set only parameters for paging. */
export function nextPagePairs(value: unknown, isTaken: (name: string) => boolean): Pair[] {
  return Object.entries(nodeOf(value)).map(([name, text]) => {
    if (typeof text === 'string' && isForPaging(name) && !isTaken(name)) return [name, encode(text)];
    throw new ToolError(`"nextPage" cannot hold ${quote(name)}: pass it as an earlier reply gave it`);
  });
}

/** The link to a reply's next page: in its `Link` header, or where JSON:API, HAL, OData and others put it. */
export function nextLinkOf(header: string | string[] | undefined, json: unknown): string | undefined {
  const inHeader = header === undefined ? undefined : LINK.exec(String(header))?.[1];
  if (inHeader !== undefined) return inHeader;
  const body = nodeOf(json);
  const next =
    nodeOf(body.links ?? body._links ?? body.paging ?? body.pagination).next ??
    body['@odata.nextLink'] ??
    body.nextLink ??
    body.next_page_url ??
    body.next;
  const link = textOf(next) ?? textOf(nodeOf(next).href);
  return link?.includes('?') ? link : undefined;
}

/** Tells the model how to get the next page. It gets arguments, not a URL, so that it can call nothing but its tool. */
export function nextPageNote(link: string, args: JsonObject, signature: Signature): string {
  const query = new URLSearchParams(/\?([^#]*)/.exec(link)?.[1]);
  const next: Record<string, unknown> = { ...args };
  const undeclared: Record<string, string> = {};
  for (const name of new Set(query.keys())) {
    const parameter =
      signature.parameters.find((one) => one.in === 'query' && name.split('[')[0] === one.name) ??
      signature.parameters.find((one) => one.in === 'query' && name === one.name);
    if (parameter) setArgument(next, parameter, name, query.get(name) as string, signature);
    else if (signature.hasNextPage && isForPaging(name)) undeclared[name] = query.get(name) as string;
  }
  if (Object.keys(undeclared).length > 0) next.nextPage = undeclared;
  const changes = Object.entries(next).filter(([name, value]) => JSON.stringify(value) !== JSON.stringify(args[name]));
  if (changes.length === 0) return 'There are more pages, which this tool cannot ask for.';
  return `For the next page, call again with these arguments changed: ${JSON.stringify(Object.fromEntries(changes))}`;
}

function setArgument(
  next: Record<string, unknown>,
  parameter: Parameter,
  key: string,
  text: string,
  signature: Signature,
) {
  const name = signature.names.get(parameter);
  if (name === undefined) return;
  const schema = nodeOf(nodeOf(signature.inputSchema.properties)[name]);
  const field = key === parameter.name ? undefined : /^[^[]*\[(\w+)\]$/.exec(key)?.[1];
  if (field !== undefined && [schema.type].flat().includes('object')) {
    next[name] = { ...nodeOf(next[name]), [field]: typed(text, nodeOf(schema.properties)[field]) };
  } else if (key === parameter.name && parameter.style !== 'json') next[name] = typed(text, schema) ?? next[name];
}

/** Lists and objects are filters, which stay as the model gave them. */
function typed(text: string, schema: unknown): unknown {
  const types = [nodeOf(schema).type].flat();
  if (types.includes('array') || types.includes('object')) return undefined;
  if (types.includes('boolean')) return text === 'true' || text === '1';
  const isNumber = (types.includes('integer') || types.includes('number')) && /^-?\d{1,15}(\.\d+)?$/.test(text);
  return isNumber ? Number(text) : text;
}
