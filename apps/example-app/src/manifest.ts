import type { Manifest } from '@plinth-mcp/remote';

/** What the app offers when it answers at `url`. */
export function manifestFor(url: string): Manifest {
  return {
    name: 'shipping',
    title: 'Shipping quotes',
    description: 'Prices and delivery times for parcels',
    version: '1.0.0',
    url,
    tools: [
      {
        name: 'quote',
        description: 'Quote the price and delivery time of shipping a parcel',
        annotations: { readOnlyHint: true },
        inputSchema: {
          type: 'object',
          properties: {
            country: { type: 'string', pattern: '^[A-Z]{2}$', description: 'ISO 3166 code, such as DE' },
            weightGrams: { type: 'integer', minimum: 1, maximum: 30_000 },
          },
          required: ['country', 'weightGrams'],
          additionalProperties: false,
        },
        outputSchema: {
          type: 'object',
          properties: { carrier: { type: 'string' }, priceCents: { type: 'integer' }, days: { type: 'integer' } },
          required: ['carrier', 'priceCents', 'days'],
        },
      },
    ],
    prompts: [
      {
        name: 'delay_notice',
        description: 'Draft a note to a customer whose parcel is late',
        arguments: [{ name: 'orderId', required: true }],
      },
    ],
    resources: [
      { name: 'countries', path: 'countries', description: 'Where parcels can go', mimeType: 'application/json' },
      { name: 'rate', path: 'rates/{country}', description: 'The rate for a country', mimeType: 'application/json' },
    ],
  };
}
