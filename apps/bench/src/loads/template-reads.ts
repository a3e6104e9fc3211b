import assert from 'node:assert/strict';
import { template } from '../catalogue/handlers.js';
import type { Load } from '../harness/load.js';
import { spread } from './spread.js';

/** Reads through 20 templates in rotation, spread over a catalogue of `templates`. */
export function templateReads(templates = 20): Load {
  return {
    marker: 'is on shelf',
    operation(index) {
      const { uriTemplate, mimeType, read } = template(spread(index, 20, templates));
      const sku = `SKU-${index}`;
      const uri = uriTemplate.replace('{sku}', sku);
      return {
        method: 'resources/read',
        params: { uri },
        check: ({ contents }) => assert.deepEqual(contents, [{ uri, mimeType, text: read(sku) }]),
      };
    },
  };
}
