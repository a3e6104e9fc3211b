/** What every HTTP adapter takes. */
export interface HttpOptions {
  /** The address that clients use, such as `https://mcp.example.com`. Its host and origin are allowed. */
  readonly publicUrl?: string | undefined;
  /** Values of `Host` to allow besides loopback: a name for any port, `name:port`, or `*`. */
  readonly allowedHosts?: readonly string[];
  /** Origins of web pages to allow besides loopback, such as `https://app.example.com`, or `*`. */
  readonly allowedOrigins?: readonly string[];
  /** Answers `/healthz` while the process is alive and `/readyz` while the app is ready, or at other paths. */
  readonly health?: boolean | { readonly live: string; readonly ready: string };
  /** How often an open stream gets a comment, so that proxies keep it open. Default 15 seconds. */
  readonly keepAliveMs?: number;
  /** The memory that large messages may take together once parsed. Default a third of the heap; for fetch, 128 MiB. */
  readonly parsedBytes?: number;
  /** The memory that large bodies may take together while they arrive. Default 512 MiB, or one body if that is more. */
  readonly receivingBytes?: number;
}
