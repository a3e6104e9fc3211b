import { MeterProvider, MetricReader } from '@opentelemetry/sdk-metrics';
import { BatchSpanProcessor, NodeTracerProvider, type SpanExporter } from '@opentelemetry/sdk-trace-node';
import { telemetry } from '@plinth-mcp/observe';
import { createApp } from '@plinth-mcp/server';
import { info } from '../../catalogue/size.js';
import { capabilities } from './capabilities.js';
import { listen } from './listen.js';

// The SDK records every span and duration. Sending them on is an exporter's cost, so nothing is sent.
const discard: SpanExporter = { export: (_spans, done) => done({ code: 0 }), shutdown: async () => {} };

class Unread extends MetricReader {
  protected async onShutdown() {}
  protected async onForceFlush() {}
}

new NodeTracerProvider({ spanProcessors: [new BatchSpanProcessor(discard)] }).register();
const use = [telemetry({ meterProvider: new MeterProvider({ readers: [new Unread()] }) })];

await listen(await createApp({ info, capabilities, server: { use } }));
