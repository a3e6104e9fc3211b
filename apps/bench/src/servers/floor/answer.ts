import { type Handler, handlers, prompt, quote, quoteCount, refund } from '../../catalogue/handlers.js';
import { info, toolCount } from '../../catalogue/size.js';
import { templates } from '../../catalogue/templates.js';
import { toolResult } from '../tool-result.js';

/** What the floor takes a request to be, without looking. */
interface Message {
  id: number;
  method: string;
  params: {
    name: string;
    uri: string;
    arguments: { orderId: string; topic: string };
    argument: { value: string };
    requestState?: string;
    inputResponses?: { confirm: { content: { approve: boolean } } };
    _meta: { progressToken?: number };
  };
}

/** A reply's JSON. A list ends in stored bytes, so that it is neither encoded nor copied again. */
export type Reply = string | [start: string, stored: Buffer];

/** A reply in one piece. */
export const textOf = (reply: Reply): string => (typeof reply === 'string' ? reply : reply.join(''));

const tools = new Map<string, Handler>(Object.entries(handlers));
for (let shelf = 0; shelf < quoteCount(toolCount); shelf++) tools.set(quote(shelf).name, quote(shelf).run);
const shelves = new Map(templates.map((template) => [template.uriTemplate.replace('{sku}', ''), template]));

const _meta = { 'io.modelcontextprotocol/serverInfo': info };
const requestedSchema = { type: 'object', properties: { approve: { type: 'boolean' } }, required: ['approve'] };
const reply = (id: number, result: object) => JSON.stringify({ jsonrpc: '2.0', id, result });

function toolReply(id: number, value: unknown): string {
  const { content, structuredContent } = toolResult(value);
  return reply(id, { resultType: 'complete', content, structuredContent, _meta });
}

function askOrRefund({ id, params }: Message): string {
  const { orderId } = params.arguments;
  if (params.inputResponses) {
    const { approve } = params.inputResponses.confirm.content;
    return toolReply(id, refund.settle(orderId, Number(params.requestState), approve));
  }
  const cents = refund.quote(orderId);
  const question = { mode: 'form', message: refund.question(cents), requestedSchema };
  const inputRequests = { confirm: { method: 'elicitation/create', params: question } };
  return reply(id, { resultType: 'input_required', inputRequests, requestState: String(cents), _meta });
}

function callTool({ id, params }: Message, notify: (json: string) => void): string | Promise<string> {
  const value = tools.get(params.name)?.(params.arguments as never, (progress, total) => {
    const event = { progressToken: params._meta.progressToken, progress, total };
    notify(JSON.stringify({ jsonrpc: '2.0', method: 'notifications/progress', params: event }));
  });
  return value instanceof Promise ? value.then((settled) => toolReply(id, settled)) : toolReply(id, value);
}

function read({ id, params: { uri } }: Message): string {
  const cut = uri.lastIndexOf('/') + 1;
  const shelf = shelves.get(uri.slice(0, cut));
  const contents = [{ uri, mimeType: shelf?.mimeType, text: shelf?.read(uri.slice(cut)) }];
  return reply(id, { resultType: 'complete', contents, ttlMs: 0, cacheScope: 'private', _meta });
}

let storedList: Buffer | undefined;

function list(id: number): Reply | Promise<Reply> {
  if (storedList) return [`{"jsonrpc":"2.0","id":${id},"result":`, storedList];
  // Only the list needs zod, so no other row pays for loading it.
  return import('./listed-tools.js').then(({ listedTools: tools }) => {
    const result = { resultType: 'complete', tools, ttlMs: 0, cacheScope: 'private', _meta };
    storedList = Buffer.from(`${JSON.stringify(result)}}`);
    return list(id);
  });
}

/** Runs the handler that a request names and gives its reply. Nothing is checked. */
export function answer(json: string, notify: (json: string) => void): Reply | Promise<Reply> {
  const message: Message = JSON.parse(json);
  const { id, method, params } = message;
  switch (method) {
    case 'tools/call':
      return params.name === refund.name ? askOrRefund(message) : callTool(message, notify);
    case 'resources/read':
      return read(message);
    case 'tools/list':
      return list(id);
    case 'prompts/get': {
      const messages = [{ role: 'user', content: { type: 'text', text: prompt.render(params.arguments) } }];
      return reply(id, { resultType: 'complete', description: prompt.description, messages, _meta });
    }
    case 'completion/complete': {
      const values = prompt.completeTopic(params.argument.value);
      return reply(id, { resultType: 'complete', completion: { values, total: values.length, hasMore: false }, _meta });
    }
    default:
      throw new Error(`The floor does not serve ${method}`);
  }
}
