import { expect, it } from 'vitest';
import { proxy } from './index.js';

it.each([
  { options: { name: 'a' }, problem: 'either a `url` or a `command`' },
  { options: { name: 'a', url: 'http://localhost', gaurd: () => false }, problem: 'gaurd' },
  { options: { name: 'a', url: 'http://ann:pw@localhost' }, problem: 'credentials go in `headers`' },
  { options: { name: 'a', command: 'node', args: 'x.js' }, problem: 'args' },
])('refuses options with $problem', ({ options, problem }) => {
  expect(() => proxy(options as never)).toThrow(problem);
});
