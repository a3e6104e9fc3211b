import type { Auth } from '@plinth-mcp/client';
import {
  AuthorizationError,
  authorizationCode,
  discoverIssuers,
  loopbackRedirect,
  type TokenStore,
} from '@plinth-mcp/client/oauth';
import type { Dispatcher } from 'undici';
import { ExitCode, Failure, usageError } from '../failure.js';
import type { SignInOptions } from '../options.js';
import { SEND_A_TOKEN } from '../remote/failure-of.js';
import { oneLine } from '../terminal/printable.js';
import { err } from '../terminal/screen.js';
import { openBrowser } from './open-browser.js';

/** The name under which the command registers, and keeps its tokens. */
export const CLIENT_NAME = 'plinth';

/** Gets a server's tokens from the store, by a refresh, or by sending the user to sign in. */
export async function browserAuth(
  server: URL,
  store: TokenStore,
  { signIn, oauthClient: clientId, oauthPort: port }: SignInOptions,
  dispatcher: Dispatcher | undefined,
): Promise<Required<Auth>> {
  function open(url: URL): void {
    err.print(`${server.host} asks you to sign in. If no browser opens, go to:\n\n${oneLine(url.href)}\n`);
    openBrowser(url);
  }

  function explain(error: unknown, status = 401): never {
    if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') throw usageError(`--oauth-port ${port} is in use.`);
    if (!(error instanceof AuthorizationError)) throw error;
    throw new Failure(
      ExitCode.Server,
      `The request failed (HTTP ${status}), and plinth could not sign in. ${oneLine(error.message)}`,
      SEND_A_TOKEN,
    );
  }

  const mayAsk = signIn ?? /^(|0|false)$/i.test(process.env.CI ?? '');
  const [issuer] = clientId ? await discoverIssuers(server, { dispatcher }).catch(explain) : [];
  const auth = authorizationCode({
    clientName: CLIENT_NAME,
    client: clientId && issuer ? { issuer, clientId } : undefined,
    redirect: mayAsk ? loopbackRedirect({ open, port }) : refuseToAsk,
    store,
    dispatcher,
  });
  return {
    token: auth.token,
    renew: async (url, refusal) =>
      Promise.resolve(auth.renew(url, refusal)).catch((error) => explain(error, refusal.status)),
  };
}

/** The `redirect` of a command that may not open a browser. */
export function refuseToAsk(): never {
  throw new AuthorizationError('With --no-sign-in, or where CI is set, it opens no browser.');
}
