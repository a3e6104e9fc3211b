import { createHmac, timingSafeEqual } from 'node:crypto';
import { ZodJsonSchemaAdapter } from '@tmcp/adapter-zod';
import { McpServer } from 'tmcp';
import type { z } from 'zod';
import { prompt, refund } from '../../catalogue/handlers.js';
import { info } from '../../catalogue/size.js';
import { templates } from '../../catalogue/templates.js';
import { promptInput, refundSchemas, tools } from '../../catalogue/tools.js';
import { stateKey, stock } from '../peer-setup.js';
import { toolResult } from '../tool-result.js';

/** tmcp asks its adapter for the JSON Schema on every call and list; this one converts each schema once. */
class RememberingAdapter extends ZodJsonSchemaAdapter {
  readonly #converted = new Map<z.ZodType, ReturnType<ZodJsonSchemaAdapter['toJsonSchema']>>();

  override toJsonSchema(schema: z.ZodType) {
    const converted = this.#converted.get(schema) ?? super.toJsonSchema(schema);
    this.#converted.set(schema, converted);
    return converted;
  }
}

const sign = (body: string) => createHmac('sha256', stateKey).update(body).digest();

// tmcp has a hook for protecting state but no codec of its own. A signature is the least that the protocol allows.
const requestStateCodec = {
  encode(state: unknown): string {
    const body = Buffer.from(JSON.stringify(state)).toString('base64url');
    return `${body}.${sign(body).toString('base64url')}`;
  },
  decode(encoded: string): unknown {
    const [body = '', signature = ''] = encoded.split('.');
    if (!timingSafeEqual(sign(body), Buffer.from(signature, 'base64url'))) throw new Error('Bad signature');
    return JSON.parse(Buffer.from(body, 'base64url').toString());
  },
};

/** The catalogue on tmcp. */
export const server = new McpServer<z.ZodType>(info, {
  adapter: stock ? new ZodJsonSchemaAdapter() : new RememberingAdapter(),
  capabilities: { tools: {}, prompts: {}, resources: {}, completions: {} },
  requestStateCodec,
});

// tmcp's types cannot tell that the tools without an output schema are the ones that return text.
const resultOf = toolResult as (value: unknown) => Required<ReturnType<typeof toolResult>>;
const report = (progress: number, total: number) => server.progress(progress, total);

for (const { name, description, input, output, run } of tools) {
  server.tool({ name, description, schema: input, outputSchema: output }, (args) => {
    const value = run(args, report);
    return value instanceof Promise ? value.then(resultOf) : resultOf(value);
  });
}

const { input, output, answer } = refundSchemas;
server.tool(
  { name: refund.name, description: refund.description, schema: input, outputSchema: output, replayable: true },
  async ({ orderId }) => {
    const cents = (server.ctx.requestState as number | undefined) ?? refund.quote(orderId);
    server.setRequestState(cents);
    const { content } = await server.elicitation(refund.question(cents), answer, { key: 'confirm' });
    const structuredContent = refund.settle(orderId, cents, content?.approve === true);
    return { ...toolResult(structuredContent), structuredContent };
  },
);

for (const { name, description, uriTemplate, mimeType, read } of templates) {
  server.template({ name, description, uri: uriTemplate }, (uri, { sku }) => ({
    contents: [{ uri, mimeType, text: read(String(sku)) }],
  }));
}

function topic(typed: string) {
  const values = prompt.completeTopic(typed);
  return { completion: { values, total: values.length, hasMore: false } };
}

server.prompt(
  { name: prompt.name, description: prompt.description, schema: promptInput, complete: { topic } },
  (args) => ({ messages: [{ role: 'user', content: { type: 'text', text: prompt.render(args) } }] }),
);
