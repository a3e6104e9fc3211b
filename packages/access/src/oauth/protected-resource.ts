/** One server, as OAuth names it. */
export interface ProtectedResource {
  /** Its canonical URL, which is also its audience. */
  readonly url: string;
  readonly metadataPath: string;
  readonly metadataUrl: string;
}

/** Names a server from the app's public URL. A path in that is a proxy's prefix, unless it ends with the server's own. */
export function protectedResource(publicUrl: string, serverPath: string): ProtectedResource {
  if (!/^https?:\/\//i.test(publicUrl) || !URL.canParse(publicUrl)) {
    throw new TypeError(`publicUrl takes an address such as "https://example.com", not ${JSON.stringify(publicUrl)}`);
  }
  const { origin, pathname } = new URL(publicUrl);
  const prefix = withoutEndSlash(pathname);
  const own = withoutEndSlash(serverPath);
  const path = prefix.endsWith(own) ? prefix : prefix + own;
  const metadataPath = `/.well-known/oauth-protected-resource${path}`;
  return { url: origin + path, metadataPath, metadataUrl: origin + metadataPath };
}

/** An audience without the differences that MCP asks servers to overlook: the case of a host, and a last slash. */
export function canonicalAudience(audience: string): string {
  return /^https?:/i.test(audience) && URL.canParse(audience) ? withoutEndSlash(new URL(audience).href) : audience;
}

const withoutEndSlash = (text: string) => text.replace(/\/$/, '');
