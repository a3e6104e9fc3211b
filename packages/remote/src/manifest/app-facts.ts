import { createHash } from 'node:crypto';
import type { Manifest } from './shape.js';

/** What the URIs of all apps begin with. */
export const URI_SCHEME = 'remote-app://';

/** An app whose manifest has been read. */
export interface AppFacts {
  readonly manifest: Manifest;
  /** The only tenant that may see it, if there is one. */
  readonly tenant: string | undefined;
  /** Unique on a server: the app's name, with a tag of its tenant if it has one. */
  readonly id: string;
  /** What the names of its tools, prompts and resources begin with. */
  readonly prefix: string;
  /** What the URIs of its resources begin with. */
  readonly baseUri: string;
}

/**
 * Gives an app its names. Names are unique per server, so the tag lets tenants install apps of the same name. An app's
 * name has no underscore, so no name that it picks can begin with another app's prefix.
 */
export function factsOf(manifest: Manifest, tenant: string | undefined): AppFacts {
  const tag = tenant === undefined ? '' : `_${createHash('sha256').update(tenant).digest('hex').slice(0, 8)}`;
  const id = manifest.name + tag;
  return { manifest, tenant, id, prefix: `${id}__`, baseUri: `${URI_SCHEME}${id}/` };
}
