import { quote } from '@plinth-mcp/envelope';
import { LONGEST_TIMER, type MaybePromise } from '@plinth-mcp/envelope/unstable';
import * as oauth from 'oauth4webapi';
import { abortable } from '../on-abort.js';
import { AuthorizationError, runStep } from './authorization-error.js';
import { assertRegistered, type ClientIdentity, type RegisteredClient } from './client-authentication.js';
import type { Flow, GrantRequest } from './flow.js';
import { isLoopback } from './network.js';
import { createOAuth, type OAuth, type OAuthOptions } from './oauth.js';
import { isUsable, type Registration, register } from './registration.js';
import { requestTokens, scopeParameter, type TokenSource } from './token-request.js';
import type { Grant, Tokens } from './token-store.js';

/** The way to a user's browser and back. */
export interface Redirect {
  /** Where the authorization server is to send the browser: an `https://` or a loopback URL. */
  readonly uri: string;
  /** Sends the user to `url`, and gives the URL that the browser came back to. */
  visit(url: URL, signal: AbortSignal): Promise<string | URL>;
}

/** What a function that makes a `Redirect` for each sign-in is told. */
export interface RedirectRequest {
  /** The URI of the last sign-in. Using it again saves a new registration. */
  readonly lastUri: string | undefined;
  /** Aborts when the sign-in is over, whatever its outcome. */
  readonly signal: AbortSignal;
}

/** What `authorizationCode` takes. */
export interface AuthorizationCodeOptions extends OAuthOptions {
  /** The program's name, which the user sees when asked to agree. */
  readonly clientName: string;
  readonly redirect: Redirect | ((request: RedirectRequest) => MaybePromise<Redirect>);
  /** A client that was registered beforehand. */
  readonly client?: RegisteredClient | undefined;
  /** The URL of the program's client ID metadata document, for authorization servers that read those. */
  readonly clientMetadataUrl?: string | undefined;
  /** How long a sign-in may take, or `Infinity`. Default 5 minutes. */
  readonly signInTimeoutMs?: number | undefined;
}

/**
 * Signs a user in through the browser when a server asks for it, with the authorization code flow and PKCE.
 *
 * @example
 * const redirect = loopbackRedirect({ open: (url) => console.error(`Sign in at ${url}`) });
 * const client = connectHttp(url, { auth: authorizationCode({ clientName: 'Notes', redirect }) });
 */
export function authorizationCode(options: AuthorizationCodeOptions): OAuth {
  const { client, clientMetadataUrl, signInTimeoutMs = 300_000 } = options;
  if (client) assertRegistered(client);
  if (clientMetadataUrl !== undefined && !/^https:\/\/[^/?#]+\/[^?#]/.test(clientMetadataUrl)) {
    throw new TypeError('`clientMetadataUrl` must be an https:// URL with a path');
  }
  if (!(signInTimeoutMs > 0)) throw new RangeError(`signInTimeoutMs must be a positive number, not ${signInTimeoutMs}`);
  return createOAuth(options, new CodeFlow(options, signInTimeoutMs));
}

class CodeFlow implements Flow {
  readonly name: string;
  readonly issuer: string | undefined;
  readonly #options: AuthorizationCodeOptions;
  readonly #timeoutMs: number;

  constructor(options: AuthorizationCodeOptions, timeoutMs: number) {
    const { client, clientMetadataUrl, clientName } = options;
    this.name = `authorization_code ${client ? `${client.issuer} ${client.clientId}` : (clientMetadataUrl ?? clientName)}`;
    this.issuer = client?.issuer;
    this.#options = options;
    this.#timeoutMs = timeoutMs;
  }

  identity(registration: Registration | undefined): ClientIdentity {
    return registration ?? this.#options.client ?? { clientId: this.#options.clientMetadataUrl ?? '' };
  }

  async authorize(request: GrantRequest): Promise<Pick<Grant, 'tokens' | 'registration'>> {
    const over = new AbortController();
    const late = new AuthorizationError(`Nobody signed in within ${this.#timeoutMs} ms (signInTimeoutMs)`);
    const timer = setTimeout(() => over.abort(late), Math.min(this.#timeoutMs, LONGEST_TIMER));
    try {
      return await abortable([request.signal, over.signal], () => this.#signIn({ ...request, signal: over.signal }));
    } finally {
      clearTimeout(timer);
      over.abort();
    }
  }

  canRefresh({ tokens }: Grant): boolean {
    return tokens?.refreshToken !== undefined;
  }

  async refresh(source: TokenSource, { registration, tokens }: Grant): Promise<Tokens> {
    const used = tokens?.refreshToken ?? '';
    const next = await requestTokens(source, this.identity(registration), 'refresh_token', { refresh_token: used });
    return { ...next, refreshToken: next.refreshToken ?? used };
  }

  async #signIn(request: GrantRequest): Promise<Pick<Grant, 'tokens' | 'registration'>> {
    const { server, signal } = request;
    const url = authorizationUrl(request);
    const redirect = await this.#redirect(request);
    const registration = await this.#register(request, redirect.uri);
    const identity = this.identity(registration);
    const state = oauth.generateRandomState();
    const verifier = oauth.generateRandomCodeVerifier();
    url.searchParams.set('client_id', identity.clientId);
    url.searchParams.set('redirect_uri', redirect.uri);
    url.searchParams.set('state', state);
    url.searchParams.set('code_challenge', await oauth.calculatePKCECodeChallenge(verifier));

    signal.throwIfAborted();
    const callback = new URL(await redirect.visit(url, signal), redirect.uri);
    const client = { client_id: identity.clientId };
    const answer = await runStep('The sign-in', () => oauth.validateAuthResponse(server, client, callback, state));
    const code = answer.get('code');
    if (!code) throw new AuthorizationError('The sign-in failed: the browser came back without a code');
    const proof = { code, code_verifier: verifier, redirect_uri: redirect.uri };
    return { registration, tokens: await requestTokens(request, identity, 'authorization_code', proof) };
  }

  async #redirect({ previous, signal }: GrantRequest): Promise<Redirect> {
    const { redirect: given } = this.#options;
    const lastUri = previous?.registration?.redirectUri;
    const redirect = typeof given === 'function' ? await given({ lastUri, signal }) : given;
    const url = URL.canParse(redirect.uri) && new URL(redirect.uri);
    if (url && (url.protocol === 'https:' || isLoopback(url))) return redirect;
    throw new TypeError(`A redirect's \`uri\` must be an https:// or a loopback URL, not ${quote(redirect.uri)}`);
  }

  /** Registers only where the client has no other identity, in the specification's order. */
  async #register({ network, server, previous }: GrantRequest, redirectUri: string): Promise<Registration | undefined> {
    const { client, clientMetadataUrl, clientName } = this.#options;
    if (client || (clientMetadataUrl && server.client_id_metadata_document_supported === true)) return undefined;
    const earlier = previous?.registration;
    return earlier && isUsable(earlier, redirectUri) ? earlier : register(network, server, clientName, redirectUri);
  }
}

/** The parts of an authorization request that do not depend on who the client is. */
function authorizationUrl({ network, server, resource, scopes }: GrantRequest): URL {
  if (!server.authorization_endpoint || !server.code_challenge_methods_supported?.includes('S256')) {
    throw new AuthorizationError(`${quote(server.issuer)} does not offer sign-in with PKCE (S256), which MCP requires`);
  }
  // Alone, `offline_access` would replace the scopes that the issuer grants by default.
  const wantsOffline = scopes.length > 0 && server.scopes_supported?.includes('offline_access');
  const parameters = {
    response_type: 'code',
    code_challenge_method: 'S256',
    resource,
    ...scopeParameter(wantsOffline ? [...new Set([...scopes, 'offline_access'])] : scopes),
    // OpenID Connect ignores `offline_access` without this.
    ...(wantsOffline && { prompt: 'consent' }),
  };
  const url = network.check(server.authorization_endpoint);
  for (const [name, value] of Object.entries(parameters)) url.searchParams.set(name, value);
  return url;
}
