import { expectTypeOf, test } from 'vitest';
import { add, book, greet } from './demo-app.fixture.js';
import type { Client } from './index.js';

declare const client: Client;

test('a definition types the result', async () => {
  expectTypeOf(await client.run(add, { a: 1 })).toEqualTypeOf<{ sum: number }>();
  expectTypeOf(await client.run(book)).toEqualTypeOf<{ city: string; nights: number }>();
  expectTypeOf(await client.run('add', { any: 'thing' })).toBeUnknown();
  const result = await client.callTool(add, { a: 1 });
  expectTypeOf(result.structuredContent).toEqualTypeOf<{ sum: number } | undefined>();
  if (!result.isError) expectTypeOf(result.structuredContent).toEqualTypeOf<{ sum: number }>();
});

test('a definition types the arguments', () => {
  // @ts-expect-error a is required
  client.callTool(add);
  // @ts-expect-error a is a number
  client.callTool(add, { a: '1' });
  // @ts-expect-error c is not declared
  client.callTool(add, { a: 1, c: 2 });
  // @ts-expect-error not one of the tones
  client.getPrompt(greet, { tone: 'loud' });
  // @ts-expect-error a prompt is no tool
  client.callTool(greet, { tone: 'dry' });
});
