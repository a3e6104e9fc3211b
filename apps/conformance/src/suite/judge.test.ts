import { expect, test } from 'vitest';
import { judge } from './judge.js';

test('a warning, a failure and a scenario without results are all faults', () => {
  const results = new Map([
    [
      'good',
      [
        { id: 'a', status: 'SUCCESS' },
        { id: 'b', status: 'SKIPPED' },
      ],
    ],
    [
      'bad',
      [
        { id: 'c', status: 'WARNING' },
        { id: 'd', status: 'FAILURE', errorMessage: 'wrong code' },
      ],
    ],
    ['empty', []],
  ]);
  expect(judge(['good', 'bad', 'empty', 'crashed'], results)).toEqual({
    passed: 1,
    skipped: ['good: b'],
    faults: ['empty: no results', 'crashed: no results', 'bad: WARNING c', 'bad: FAILURE d wrong code'],
  });
});
