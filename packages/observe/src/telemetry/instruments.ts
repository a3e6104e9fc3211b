import type { Counter, Histogram, Meter } from '@opentelemetry/api';

/** What is measured. */
export interface Instruments {
  readonly duration: Histogram;
  readonly refusals: Counter;
}

const BUCKET_SECONDS = [0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 30, 60, 120, 300];

/** Makes the instruments. Refusals have their own: they take no time, and would drag the durations down. */
export function createInstruments(meter: Meter): Instruments {
  return {
    duration: meter.createHistogram('mcp.server.operation.duration', {
      description: 'The time from the start of the middleware to the result of an MCP request',
      unit: 's',
      advice: { explicitBucketBoundaries: BUCKET_SECONDS },
    }),
    refusals: meter.createCounter('plinth.server.refusals', {
      description: 'Requests that were turned away before the middleware',
      unit: '{request}',
    }),
  };
}
