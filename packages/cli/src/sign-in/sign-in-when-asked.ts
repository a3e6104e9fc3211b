import type { Auth } from '@plinth-mcp/client';
import type { Dispatcher } from 'undici';
import type { SignInOptions } from '../options.js';
import { TokenFile } from './token-file.js';

/** An `auth` that loads the code for OAuth only once the server has refused a request, or if it has before. */
export function signInWhenAsked(url: URL, options: SignInOptions, dispatcher: Dispatcher | undefined): Auth {
  const store = TokenFile.of(url);
  let loading: Promise<Required<Auth>> | undefined;
  function load(): Promise<Required<Auth>> {
    loading ??= import('./browser-auth.js').then(({ browserAuth }) => browserAuth(url, store, options, dispatcher));
    return loading;
  }
  return {
    token: async (server) => (store.exists() ? (await load()).token(server) : undefined),
    renew: async (server, refusal) => (await load()).renew(server, refusal),
  };
}
