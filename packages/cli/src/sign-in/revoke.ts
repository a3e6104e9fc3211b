import { authorizationCode } from '@plinth-mcp/client/oauth';
import { proxyAgent } from '../remote/proxy-agent.js';
import { err } from '../terminal/screen.js';
import { CLIENT_NAME, refuseToAsk } from './browser-auth.js';
import type { TokenFile } from './token-file.js';

/** Revokes the tokens in a file, which has an entry for each client that signed in. Gives the reason for each failure. */
export async function revokeAllIn(store: TokenFile): Promise<string[]> {
  const outcomes = await store.keys().then(
    (keys) => Promise.allSettled(keys.map((key) => revoke(store, key))),
    (reason) => [{ status: 'rejected', reason } as const],
  );
  return outcomes.flatMap((outcome) => (outcome.status === 'rejected' ? outcome.reason.message : []));
}

async function revoke(store: TokenFile, key: string): Promise<void> {
  const [url = '', _grantType, issuer = '', ...idWords] = key.split(' ');
  const client = idWords.length > 0 ? { issuer, clientId: idWords.join(' ') } : undefined;
  const { host } = new URL(url);
  const dispatcher = await proxyAgent(process.env);
  const auth = authorizationCode({ clientName: CLIENT_NAME, client, redirect: refuseToAsk, store, dispatcher });
  try {
    if (!(await auth.signOut(url)))
      err.warn(`The issuer for ${host} cannot revoke tokens. They last until they expire.`);
  } catch (error) {
    throw new Error(`${host}: ${(error as Error).message}`);
  } finally {
    await dispatcher?.destroy();
  }
}
