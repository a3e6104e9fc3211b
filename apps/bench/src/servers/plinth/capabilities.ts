import { type Capability, definePrompt, defineResourceTemplate, defineTool } from '@plinth-mcp/registry';
import { prompt, refund } from '../../catalogue/handlers.js';
import { templates } from '../../catalogue/templates.js';
import { promptInput, refundSchemas, tools } from '../../catalogue/tools.js';

const refundOrder = defineTool({
  name: refund.name,
  description: refund.description,
  input: refundSchemas.input,
  output: refundSchemas.output,
  async run({ orderId }, call) {
    const cents = await call.once('quote', () => refund.quote(orderId));
    const answer = await call.ask('confirm', { message: refund.question(cents), schema: refundSchemas.answer });
    return refund.settle(orderId, cents, answer.action === 'accept' && answer.value.approve);
  },
});

/** The catalogue on Plinth. */
export const capabilities: Capability[] = [
  ...tools.map(({ name, description, input, output, run }) =>
    defineTool({
      name,
      description,
      input,
      output,
      run: (args, call) => run(args, (progress, total) => call.progress({ progress, total })) as never,
    }),
  ),
  refundOrder,
  ...templates.map(({ name, description, uriTemplate, mimeType, read }) =>
    defineResourceTemplate({ name, description, uriTemplate, mimeType, read: ({ sku }) => read(String(sku)) }),
  ),
  definePrompt({
    name: prompt.name,
    description: prompt.description,
    input: promptInput,
    complete: { topic: prompt.completeTopic },
    get: prompt.render,
  }),
];
