import type { Fields } from '../json.js';

/** A picture that a client may show beside a name. */
export interface Icon {
  readonly src: string;
  readonly mimeType?: string;
  readonly sizes?: readonly string[];
  readonly theme?: 'light' | 'dark';
}

/** What everything with a name has. */
export interface Named {
  readonly name: string;
  readonly title?: string;
  readonly description?: string;
  readonly icons?: readonly Icon[];
}

/** A client or server, as it describes itself. Nothing verifies it. */
export interface Implementation extends Named {
  readonly version: string;
  readonly websiteUrl?: string;
}

/** What a client can do for one request. */
export interface ClientCapabilities {
  readonly elicitation?: { readonly form?: Fields; readonly url?: Fields };
  readonly sampling?: { readonly context?: Fields; readonly tools?: Fields };
  readonly roots?: Fields;
  readonly extensions?: Readonly<Record<string, Fields>>;
  readonly experimental?: Readonly<Record<string, Fields>>;
}

/** What a server offers. */
export interface ServerCapabilities {
  readonly tools?: { readonly listChanged?: boolean };
  readonly prompts?: { readonly listChanged?: boolean };
  readonly resources?: { readonly listChanged?: boolean; readonly subscribe?: boolean };
  readonly completions?: Fields;
  readonly logging?: Fields;
  readonly extensions?: Readonly<Record<string, Fields>>;
  readonly experimental?: Readonly<Record<string, Fields>>;
}
