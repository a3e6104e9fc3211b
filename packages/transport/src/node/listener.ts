import type { IncomingMessage, ServerResponse } from 'node:http';
import { withCliHook } from '@plinth-mcp/envelope/unstable';
import { HttpCore } from '../http/core.js';
import type { HttpOptions } from '../http/options.js';
import type { Servable } from '../http/servable.js';
import { shareOfHeap } from './heap.js';
import { NodeTransaction } from './node-transaction.js';
import { Pipelines } from './pipelines.js';
import type { HostExtras } from './read-body.js';

/** A request listener of `node:http`. The third argument is Express's `next`, or what another framework passes along. */
export type Listener = (request: IncomingMessage, response: ServerResponse, extra?: (() => void) | HostExtras) => void;

/** Makes a listener for a host's own HTTP server. An app answers at its servers' paths; one server, at any path. */
export function createListener(servable: Servable, options: HttpOptions = {}): Listener {
  return withCliHook('createListener', listenerFor, servable, options);
}

function listenerFor(servable: Servable, options: HttpOptions): Listener {
  const core = new HttpCore(servable, options, { anyPath: true, memory: shareOfHeap });
  const pipelines = new Pipelines(core);
  return (request, response, extra = {}) => {
    const isNext = typeof extra === 'function';
    const transaction = new NodeTransaction(request, response, core.waitingReplies, isNext ? {} : extra);
    pipelines.handle(request, response, transaction, isNext ? extra : undefined);
  };
}
