import type { AppRequest } from '@plinth-mcp/remote';
import { RATES, rateFor } from './rates.js';

const text = (value: string) => ({ type: 'text', text: value });

/** The reply to a verified request. The host has checked its arguments against the manifest. */
export function answer(request: AppRequest): object | null {
  switch (request.type) {
    case 'tool.call':
      return quote(request.arguments as { country: string; weightGrams: number });
    case 'prompt.get': {
      const task = `Write a short apology for the late delivery of order ${request.arguments.orderId}.`;
      return { messages: [{ role: 'user', content: text(task) }] };
    }
    case 'resource.read': {
      const data = request.name === 'countries' ? Object.keys(RATES) : rateFor(request.variables.country);
      return data ? { text: JSON.stringify(data) } : null;
    }
  }
}

function quote({ country, weightGrams }: { country: string; weightGrams: number }): object {
  const rate = rateFor(country);
  if (!rate) return { isError: true, content: [text(`Parcels go only to ${Object.keys(RATES).join(', ')}`)] };
  const priceCents = rate.baseCents + Math.ceil(weightGrams / 1000) * rate.centsPerKilogram;
  return { structuredContent: { carrier: rate.carrier, priceCents, days: rate.days } };
}
