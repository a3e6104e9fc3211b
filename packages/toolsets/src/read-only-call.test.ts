import { accept } from '@plinth-mcp/client';
import { defineTool } from '@plinth-mcp/registry';
import { ErrorCode, type Middleware, ProtocolError } from '@plinth-mcp/server';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { annotations, shop, shopTools } from './shop.fixture.js';

const CALL = 'call_read_only_tool';
const getOrder = { name: 'get_order', arguments: { orderId: '7' } };

test("gives a read-only tool's result, or its complaint about the arguments", async () => {
  const { client } = (await shop()).as('clerk');
  expect(await client.run(CALL, getOrder)).toEqual({ id: '7' });
  await expect(client.run(CALL, { name: 'get_order' })).rejects.toThrow('orderId');
});

test('runs no tool that is not read-only, even one that only a request handler serves', async () => {
  const ran: unknown[] = [];
  const { as } = await shop(shopTools, {
    handlers: {
      'tools/call'({ params }, builtIn) {
        ran.push(params.name);
        return builtIn();
      },
    },
  });
  const { client } = as('clerk');
  await expect(client.run(CALL, { name: 'refund_order' })).rejects.toThrow(/by its own name.*toolsets=orders/);
  await expect(client.run(CALL, { name: 'virtual' })).rejects.toThrow('Unknown tool');
  await expect(client.run(CALL, { name: CALL, arguments: getOrder })).rejects.toThrow('Unknown tool');
  expect(ran).toEqual([CALL, CALL, CALL]);
});

test.each(['salaries', 'purge_orders', 'nothing'])('%s is unknown to a caller who may not see it', async (name) => {
  const { client } = (await shop()).as('clerk');
  const { content } = await client.callTool(CALL, { name });
  expect(content).toEqual([{ type: 'text', text: `Unknown tool "${name}". Find its name with search_tools.` }]);
});

test("obeys the tool's scopes, and middleware such as audit and rate limits sees the tool itself", async () => {
  const seen: unknown[] = [];
  const oncePerTool: Middleware = ({ capability }, next) => {
    if (capability?.name === CALL) return next();
    if (seen.includes(capability?.name)) throw new ProtocolError(ErrorCode.RateLimited, 'Too many calls');
    seen.push(capability?.name);
    return next();
  };
  const { client } = (await shop(shopTools, { use: [oncePerTool] })).as('clerk');
  await expect(client.run(CALL, { name: 'revenue' })).rejects.toMatchObject({ status: 403 });
  await client.run(CALL, getOrder);
  await expect(client.run(CALL, getOrder)).rejects.toMatchObject({ status: 429 });
  expect(seen).toEqual(['revenue', 'get_order']);
});

test("relays the tool's questions", async () => {
  const report = defineTool({
    name: 'report',
    annotations,
    run: (_, call) => call.ask('year', { message: 'Which year?', schema: z.object({ year: z.int() }) }),
  });
  const { client } = (await shop([report])).as('clerk');
  const answers = () => accept({ year: 2026 });
  expect(await client.run(CALL, { name: 'report' }, { answers })).toMatchObject({ value: { year: 2026 } });
});
