import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { pages, root, samples } from './samples.js';
import { testSamples } from './test-samples.js';

describe('the samples in the docs', () => testSamples(samples, 'current'));

test.each(pages)('the links in $page lead somewhere', ({ page, text }) => {
  const broken = [...text.replace(/^```.*?^```$/gms, '').matchAll(/\]\((?!\w+:)([^)#]*)(?:#([^)]+))?\)/g)].filter(
    ([, path, anchor]) => {
      const file = path ? join(root, dirname(page), path) : join(root, page);
      return !existsSync(file) || (anchor && !anchorsOf(readFileSync(file, 'utf8')).includes(anchor));
    },
  );
  expect(broken.map(([link]) => link)).toEqual([]);
});

function anchorsOf(text: string) {
  return [...text.matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}
