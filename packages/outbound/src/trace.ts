import { trace } from '@opentelemetry/api';
import type { Exchange } from '@plinth-mcp/envelope';

type TraceContext = Exchange['trace'];

const TRACEPARENT = /^00-(?!0{32})[\da-f]{32}-(?!0{16})[\da-f]{16}-[\da-f]{2}$/;
const TRACESTATE = /^[\t -~]{1,512}$/;

/**
 * The W3C trace context to pass on, as headers or in `_meta`: that of the active OpenTelemetry span, or else what the
 * caller sent, if it is well formed. Baggage is the caller's own text, and is left out.
 */
export function traceHeaders(received: TraceContext): {
  readonly traceparent?: string;
  readonly tracestate?: string;
} {
  const { traceparent, tracestate } = activeContext() ?? received;
  if (traceparent === undefined || !TRACEPARENT.test(traceparent)) return {};
  return tracestate !== undefined && TRACESTATE.test(tracestate) ? { traceparent, tracestate } : { traceparent };
}

function activeContext(): TraceContext | undefined {
  const span = trace.getActiveSpan()?.spanContext();
  if (!span || !trace.isSpanContextValid(span)) return undefined;
  const flags = span.traceFlags.toString(16).padStart(2, '0');
  return { traceparent: `00-${span.traceId}-${span.spanId}-${flags}`, tracestate: span.traceState?.serialize() ?? '' };
}
