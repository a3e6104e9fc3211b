import { expect, test } from 'vitest';
import { start, tool } from '../app.fixture.js';
import { keepAccepted } from '../extension.js';
import type { Loader } from '../index.js';

test('a loader keeps all but the candidates that clash with the server or with an earlier one', async () => {
  const refused: Record<string, string[]> = {};
  const candidates = ['a', 'own', 'b', 'a', 'c'].map((name) => tool(name));
  const loader: Loader = {
    name: 'some',
    load: (_, check) =>
      keepAccepted(candidates, check, ({ name }, problems) => {
        refused[name] = problems.map(({ code }) => code);
      }),
  };
  const { app } = await start({ capabilities: [tool('own')], server: { loaders: [loader] } });
  const served = app.servers.default.served().map(({ definition }) => definition.name);
  expect(served.toSorted()).toEqual(['a', 'b', 'c', 'own']);
  expect(refused).toEqual({ own: ['duplicate-name'], a: ['duplicate-name'] });
});
