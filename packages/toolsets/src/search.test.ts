import { defineTool } from '@plinth-mcp/registry';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { defineToolset } from './index.js';
import { best } from './search.js';
import { onlyBoss, shop } from './shop.fixture.js';

test.each([
  ['How do I refund an order?', 'refund_order'],
  ['refunding', 'refund_order'],
  ['get_order', 'get_order'],
  ['purchsae purchace', 'get_order'],
  ['category', 'listProductCategories'],
  ['CAFE', 'listProductCategories'],
  ['reven', 'revenue'],
  ['salaries payroll purge', undefined],
  ['*?! __proto__ constructor', undefined],
])('"%s" finds %s first', async (query, name) => {
  const { as } = await shop();
  expect((await as('clerk').search(query))[0]).toBe(name);
});

test('a search gives the definition that a list would, with its sets', async () => {
  const { client } = (await shop()).as('clerk', 'all');
  const listed = (await client.listTools()).find(({ name }) => name === 'get_order');
  const found = await client.run('search_tools', { query: 'get_order', limit: 1 });
  expect(found).toEqual({ tools: [{ ...listed, toolsets: ['orders'] }] });
});

test('with 2,000 tools the list is small, and denied tools neither show nor crowd out others', async () => {
  const tools = Array.from({ length: 2000 }, (_, n) =>
    defineTool({
      traits: [defineToolset({ name: `set-${n % 40}` })],
      ...(n < 1997
        ? { name: `invoice_${n}`, description: 'Invoice', guard: onlyBoss }
        : { name: `open_${n}`, description: 'Print one invoice' }),
      run() {},
    }),
  );
  const { as } = await shop(tools);
  expect(JSON.stringify(await as('boss').client.request('tools/list')).length).toBeLessThan(10_000);
  expect(await as('boss').search('invoice', 2)).toEqual(['invoice_0', 'invoice_1']);
  expect(await as('clerk').search('invoice')).toEqual(['open_1997', 'open_1998', 'open_1999']);
  expect(await as('clerk').search('invoice_7', 1)).toEqual(['open_1997']);
});

test('the index and the sets follow a loader', async () => {
  const toolOf = (name: string, description: string) =>
    defineTool({ name, description, traits: [defineToolset({ name })], run() {} });
  const kept = toolOf('mail', 'Send a letter');
  let loaded = [kept, toolOf('crm', 'Send a lead')];
  const { as, server } = await shop([], { loaders: [{ name: 'apps', load: () => loaded }] });
  expect(await as('clerk').search('send')).toEqual(['crm', 'mail']);

  loaded = [kept, toolOf('crm', 'Find a contact'), toolOf('chat', 'Send a note')];
  await server.reload();
  expect(await as('clerk').search('send')).toEqual(['chat', 'mail']);
  expect(await as('clerk').search('contact')).toEqual(['crm']);
  expect(await as('clerk', 'chat').listed()).toEqual(['chat']);
});

test('the best scores are those that a full sort would put first', () => {
  const agrees = fc.property(fc.array(fc.nat(9), { maxLength: 200, size: 'max' }), fc.nat(20), (scores, more) => {
    const sorted = [...scores.entries()].filter(([, score]) => score > 0).sort((a, b) => b[1] - a[1]);
    expect(best(Float32Array.from(scores), more + 1)).toEqual(sorted.slice(0, more + 1).map(([position]) => position));
  });
  fc.assert(agrees, { seed: 1 });
});
