import { metrics } from '@opentelemetry/api';
import { OTLPMetricExporter } from '@opentelemetry/exporter-metrics-otlp-http';
import { OTLPTraceExporter } from '@opentelemetry/exporter-trace-otlp-http';
import { defaultResource, detectResources, envDetector, resourceFromAttributes } from '@opentelemetry/resources';
import { MeterProvider, PeriodicExportingMetricReader } from '@opentelemetry/sdk-metrics';
import { BatchSpanProcessor, NodeTracerProvider } from '@opentelemetry/sdk-trace-node';
import { type Provider, provide, token } from '@plinth-mcp/registry';

/** Sends traces and metrics where the standard `OTEL_*` variables say. Disposal sends what is left. */
export const otlpExport: Provider = provide(token<{ shutdown(): Promise<void> }[]>('OTLP export'), {
  create() {
    const resource = defaultResource()
      .merge(resourceFromAttributes({ 'service.name': 'plinth-shop' }))
      .merge(detectResources({ detectors: [envDetector] }));
    const spanProcessors = [new BatchSpanProcessor(new OTLPTraceExporter())];
    const readers = [new PeriodicExportingMetricReader({ exporter: new OTLPMetricExporter() })];
    const tracing = new NodeTracerProvider({ resource, spanProcessors });
    const metering = new MeterProvider({ resource, readers });
    tracing.register();
    metrics.setGlobalMeterProvider(metering);
    return [tracing, metering];
  },
  dispose: (providers) => Promise.all(providers.map((provider) => provider.shutdown())),
});
