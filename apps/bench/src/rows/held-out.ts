// Shapes to keep out of tuning. They show whether a gain on the other rows is general.
import { handlers } from '../catalogue/handlers.js';
import { rateRow } from '../harness/rate-row.js';
import { versus } from '../harness/row.js';
import { structured, toolCall } from '../loads/tool-call.js';

function eventsOf(index: number): Parameters<typeof handlers.sort_events>[0]['events'] {
  return [0, 1, 2, 3].flatMap((day) => {
    const at = (hour: number) => new Date(Date.UTC(2026, 0, 9 - day, hour, index)).toISOString();
    const address = { city: 'Θεσσαλονίκη', street: ['Großer Weg', `№ ${index}`], floor: day || null };
    return [
      { kind: 'note', at: at(3), text: `配達は「午前中」に 📦\n"${index}" — спасибо`, tags: ['été', 'عاجل'] },
      { kind: 'move', at: at(2), to: { name: 'Zoë Łukasiewicz', address } },
      { kind: 'pay', at: at(1), amount: day % 2 ? index / 4 : `${index},50`, unit: day % 2 ? '€' : '¥' },
    ];
  });
}

const union = rateRow({
  name: 'held-out-union',
  title: 'Held out: nested unions with non-ASCII text',
  load: {
    marker: structured,
    variety: 500,
    operation(index) {
      const args = { events: eventsOf(index) };
      return toolCall('sort_events', args, () => handlers.sort_events(args));
    },
  },
  ratios: versus(),
});

const longText = rateRow({
  name: 'held-out-text',
  title: 'Held out: a text result of 50,000 characters',
  load: {
    marker: 'leaves the warehouse',
    operation(index) {
      const args = { title: `Résumé № ${index}`, length: 50_000 };
      return toolCall('make_text', args, () => handlers.make_text(args));
    },
  },
  ratios: versus(),
});

const record = rateRow({
  name: 'held-out-record',
  title: 'Held out: a record of 100 changing keys',
  load: {
    marker: structured,
    variety: 500,
    operation(index) {
      const counts = Object.fromEntries(Array.from({ length: 100 }, (_, key) => [`bin-${index}-${key}`, key]));
      return toolCall('double_counts', { counts }, () => handlers.double_counts({ counts }));
    },
  },
  ratios: versus(),
});

/** The rows with held-out shapes. */
export const heldOut = [union, longText, record];
