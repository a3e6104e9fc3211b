import type { Endpoint, EndpointGroup, Lifecycle } from '@plinth-mcp/envelope/contract';

/** An app, or one of its servers. */
export type Servable = EndpointGroup | Endpoint;

/** The servers behind something that can be served. */
export function endpointsOf(servable: Servable): Endpoint[] {
  return 'servers' in servable ? Object.values(servable.servers) : [servable];
}

/** The app behind something that can be served. */
export function appOf(servable: Servable): Lifecycle {
  return 'servers' in servable ? servable : servable.app;
}
