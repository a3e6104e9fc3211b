import { handlers } from '../catalogue/handlers.js';
import { rateRow } from '../harness/rate-row.js';
import { versus } from '../harness/row.js';
import { structured, toolCall } from '../loads/tool-call.js';

/** A call whose time goes into parsing, validating and serialising. */
export const orderLines = rateRow({
  name: 'order-lines',
  title: 'Call with 1,000 order lines in and out',
  load: {
    marker: structured,
    variety: 64,
    operation(index) {
      const order = handlers.make_lines({ count: 1000, from: index * 1000 });
      return toolCall('price_order', order, () => handlers.price_order(order));
    },
  },
  ratios: versus(2, 0.8),
});
