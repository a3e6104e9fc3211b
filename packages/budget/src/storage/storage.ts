import type { Principal } from '@plinth-mcp/envelope/contract';

/** One kept result as a storage sees it: JSON texts by name. */
export interface Records {
  readonly key: string;
  readonly owner: Principal | undefined;
  readonly expiresAt: number;
  texts(): Iterable<readonly [name: string, json: string]>;
}

/** Where results are kept. */
export interface Storage {
  /** Rejects unless every record has been stored. */
  put(records: Records): Promise<void>;
  get(key: string, name: string): Promise<string | undefined>;
}
