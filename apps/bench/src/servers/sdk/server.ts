import {
  acceptedContent,
  completable,
  createRequestStateCodec,
  inputRequired,
  McpServer,
  ResourceTemplate,
  type ServerContext,
} from '@modelcontextprotocol/server';
import { prompt, refund } from '../../catalogue/handlers.js';
import { info } from '../../catalogue/size.js';
import { templates } from '../../catalogue/templates.js';
import { promptInput, refundSchemas, tools } from '../../catalogue/tools.js';
import { stateKey } from '../peer-setup.js';
import { toolResult } from '../tool-result.js';
import { hoist } from './hoist.js';

// The SDK wants a new server for each HTTP request, so all that can be shared is made here, once.
const sharedTools = tools.map(({ name, description, input, output, run }) => ({
  name,
  config: { description, inputSchema: hoist(input), outputSchema: output && hoist(output) },
  async call(args: Record<string, unknown>, { mcpReq }: ServerContext) {
    const sent: Promise<void>[] = [];
    const value = await run(args, (progress, total) => {
      const params = { progressToken: mcpReq._meta?.progressToken, progress, total };
      sent.push(mcpReq.notify({ method: 'notifications/progress', params }));
    });
    if (sent.length > 0) await Promise.all(sent);
    return toolResult(value);
  },
}));

const sharedTemplates = templates.map(({ name, description, uriTemplate, mimeType, read }) => ({
  name,
  template: new ResourceTemplate(uriTemplate, { list: undefined }),
  config: { description, mimeType },
  read: ({ href }: URL, { sku }: Record<string, unknown>) => ({
    contents: [{ uri: href, mimeType, text: read(String(sku)) }],
  }),
}));

const codec = createRequestStateCodec<number>({ key: stateKey });
const options = { requestState: { verify: codec.verify } };
const requestedSchema = hoist(refundSchemas.answer);
const refundConfig = {
  description: refund.description,
  inputSchema: hoist(refundSchemas.input),
  outputSchema: hoist(refundSchemas.output),
};

async function askOrRefund({ orderId }: { orderId: string }, { mcpReq }: ServerContext) {
  const cents = mcpReq.requestState<number>() ?? refund.quote(orderId);
  const answer = acceptedContent(mcpReq.inputResponses, 'confirm', refundSchemas.answer);
  if (answer) return toolResult(refund.settle(orderId, cents, answer.approve));
  const confirm = inputRequired.elicit({ message: refund.question(cents), requestedSchema });
  return inputRequired({ inputRequests: { confirm }, requestState: await codec.mint(cents) });
}

const promptConfig = {
  description: prompt.description,
  argsSchema: promptInput.extend({ topic: completable(promptInput.shape.topic, prompt.completeTopic) }),
};

/** The catalogue on the official SDK. */
export function createServer(): McpServer {
  const server = new McpServer(info, options);
  for (const { name, config, call } of sharedTools) server.registerTool(name, config, call);
  server.registerTool(refund.name, refundConfig, askOrRefund);
  for (const { name, template, config, read } of sharedTemplates) server.registerResource(name, template, config, read);
  server.registerPrompt(prompt.name, promptConfig, (args) => ({
    messages: [{ role: 'user', content: { type: 'text', text: prompt.render(args) } }],
  }));
  return server;
}
