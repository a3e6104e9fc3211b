import { MetaKey } from '@plinth-mcp/envelope';
import { after, captureRequest, type InRequest, type MaybePromise } from '@plinth-mcp/envelope/unstable';
import type { Change } from '@plinth-mcp/registry';
import { type Compiled, type ListChange, type ListName, normalizeUri } from '@plinth-mcp/registry/unstable';
import type { RequestContext } from '../request/context.js';

/** What a stream listens to: a list's name, or a resource's normalised URI. A URI has a scheme, so the two never meet. */
type Topic = string;

/** For each stream that listens to a topic, the URIs by which it asked for it. */
type Audience = Map<RequestContext, string[]>;

const listOf = ({ kind }: ListChange): ListName => (kind === 'template' ? 'resources' : `${kind}s`);

/** The open `subscriptions/listen` streams of one server. */
export class Listeners {
  readonly #topicsOf = new Map<RequestContext, Topic[]>();
  readonly #audiences = new Map<Topic, Audience>();
  readonly #inStream = new Map<RequestContext, InRequest>();
  #isClosed = false;

  get size(): number {
    return this.#topicsOf.size;
  }

  add(stream: RequestContext, lists: readonly ListName[], uris: readonly string[]): void {
    const topics = [...lists, ...uris].map((sent) => {
      const topic = normalizeUri(sent);
      const audience: Audience = this.#audiences.get(topic) ?? new Map();
      this.#audiences.set(topic, audience.set(stream, [...(audience.get(stream) ?? []), sent]));
      return topic;
    });
    this.#topicsOf.set(stream, topics);
    this.#inStream.set(stream, captureRequest());
    if (this.#isClosed) stream.windDown();
  }

  delete(stream: RequestContext): void {
    for (const topic of this.#topicsOf.get(stream) ?? []) {
      const audience = this.#audiences.get(topic);
      audience?.delete(stream);
      if (audience?.size === 0) this.#audiences.delete(topic);
    }
    this.#topicsOf.delete(stream);
    this.#inStream.delete(stream);
  }

  /** Ends every stream gracefully. */
  close(): void {
    this.#isClosed = true;
    for (const stream of this.#topicsOf.keys()) stream.windDown();
  }

  /** Passes a change on to the streams of its tenant that may see it. */
  publish(change: Change): void {
    const audience =
      'missed' in change
        ? this.#topicsOf
        : this.#audiences.get('uri' in change ? normalizeUri(change.uri) : change.list);
    for (const [stream, uris] of audience ?? []) {
      if (change.tenant !== undefined && change.tenant !== stream.principal?.tenant) continue;
      if ('missed' in change) stream.windDown();
      else if ('list' in change) this.#sendIf(() => true, stream, `${change.list}/list_changed`);
      else for (const uri of uris) this.#sendIf(() => mayRead(stream, uri), stream, 'resources/updated', { uri });
    }
  }

  /** Tells of a loader's changes, but only those streams whose lists they alter. */
  publishLoaded(changes: readonly ListChange[]): void {
    for (const list of new Set(changes.map(listOf))) {
      const concerned = changes.filter((change) => listOf(change) === list);
      for (const stream of this.#audiences.get(list)?.keys() ?? []) {
        this.#sendIf(() => seesAny(stream, concerned), stream, `${list}/list_changed`);
      }
    }
  }

  #sendIf(allows: () => MaybePromise<boolean>, stream: RequestContext, event: string, params?: object): void {
    const send = (isAllowed: boolean) => {
      const notification = { _meta: subscriptionMeta(stream), ...params };
      // A client that cannot keep up must not miss a change in silence. The end of its stream tells it to look again.
      if (isAllowed && !stream.notify(`notifications/${event}`, notification)) stream.windDown();
    };
    this.#inStream.get(stream)?.(() => after(allows(), send));
  }
}

/** The `_meta` of every message of a stream. */
export function subscriptionMeta(stream: RequestContext): Record<string, unknown> {
  return { [MetaKey.subscriptionId]: stream.id };
}

/** Decided anew for each change: a guard's answer, and the capability behind a URI, can change while a stream is open. */
function mayRead(stream: RequestContext, uri: string): MaybePromise<boolean> {
  const { inventory, limits, policy } = stream.runtime;
  const target = inventory.catalogue.findResource(uri, limits.uriLength);
  if (!target || !policy.hasScopes(stream.principal, target.compiled.definition.scopes)) return false;
  // A change must not be missed in silence. The end of the stream tells its client to look again.
  return policy.permits(stream, target.compiled.definition, target, () => {
    stream.windDown();
    return false;
  });
}

async function seesAny(stream: RequestContext, changes: readonly ListChange[]): Promise<boolean> {
  const sees = (side: Compiled | undefined) => side !== undefined && stream.runtime.policy.permitsListing(stream, side);
  for (const { before, after } of changes) if ((await sees(before)) !== (await sees(after))) return true;
  return false;
}
