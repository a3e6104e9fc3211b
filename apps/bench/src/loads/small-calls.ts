import { quote, quoteCount } from '../catalogue/handlers.js';
import type { Load } from '../harness/load.js';
import { spread } from './spread.js';
import { structured, toolCall } from './tool-call.js';

/** Calls to 40 small tools in rotation, spread over a catalogue of `tools`. */
export function smallCalls(tools = 50): Load {
  return {
    marker: structured,
    operation(index) {
      const { name, run } = quote(spread(index, 40, quoteCount(tools)));
      const args = { sku: `SKU-${index}`, quantity: 1 + (index % 97), ...(index % 3 === 0 && { giftWrap: true }) };
      return toolCall(name, args, () => run(args));
    },
  };
}
