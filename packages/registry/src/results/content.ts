import {
  type ContentBlock,
  encodeBase64,
  type JsonObject,
  type ResourceContents,
  type ResourceListing,
} from '@plinth-mcp/envelope';
import { type Annotations, shareAcrossCopies } from '@plinth-mcp/envelope/unstable';

/** A piece of content. Only the builders make one, so data that looks like content stays data. */
export class Content {
  static {
    shareAcrossCopies(Content, 'plinth.Content');
  }

  readonly #block: ContentBlock;

  constructor(block: ContentBlock) {
    this.#block = block;
  }

  get block(): ContentBlock {
    return this.#block;
  }

  /** Content inside data would be sent as `{}`. */
  toJSON(): never {
    throw new TypeError('Content cannot be part of data: return it alone, in an array, or through withContent()');
  }
}

/** What every piece of content can carry. */
export interface ContentOptions {
  readonly annotations?: Annotations;
  readonly _meta?: JsonObject;
}

/** Text. A plain string does the same unless it needs options. */
export function text(text: string, options?: ContentOptions): Content {
  return new Content({ type: 'text', text, ...options });
}

/** An image. */
export function image(bytes: Uint8Array, mimeType: string, options?: ContentOptions): Content {
  return new Content({ type: 'image', data: base64Of(bytes), mimeType, ...options });
}

/** A sound. */
export function audio(bytes: Uint8Array, mimeType: string, options?: ContentOptions): Content {
  return new Content({ type: 'audio', data: base64Of(bytes), mimeType, ...options });
}

/** A pointer to a resource, for the client to read if it wants to. */
export function link(resource: ResourceListing): Content {
  return new Content({ type: 'resource_link', ...resource });
}

/** A resource with its body: embedded in a result or a prompt, or one part of what a `read` returns. */
export function embed(
  uri: string,
  body: string | Uint8Array,
  { annotations, ...options }: ContentOptions & { readonly mimeType?: string } = {},
): Content {
  return new Content({ type: 'resource', resource: contentsOf(uri, body, options), annotations });
}

/** Content that is already in the protocol's form, such as another server's. */
export function relayContent(block: ContentBlock): Content {
  return new Content(block);
}

/** A body in the protocol's form. */
export function contentsOf(
  uri: string,
  body: string | Uint8Array,
  { mimeType, _meta }: Pick<ResourceContents, 'mimeType' | '_meta'>,
): ResourceContents {
  return typeof body === 'string'
    ? { uri, mimeType, _meta, text: body }
    : { uri, mimeType, _meta, blob: base64Of(body) };
}

/** Whether a value is a string or comes from a builder. */
export function isContent(value: unknown): value is string | Content {
  return typeof value === 'string' || value instanceof Content;
}

/** A string or content in the protocol's form. */
export function blockOf(content: string | Content): ContentBlock {
  return typeof content === 'string' ? { type: 'text', text: content } : content.block;
}

function base64Of(bytes: Uint8Array): string {
  // An ArrayBuffer has no length, and would be sent as no data at all.
  if (!ArrayBuffer.isView(bytes)) throw new TypeError('Bytes must be a Uint8Array or a Buffer');
  return encodeBase64(bytes);
}
