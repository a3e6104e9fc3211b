import type { Dispatcher } from 'undici';
import { usageError } from '../failure.js';

/** A dispatcher that obeys `HTTP_PROXY`, `HTTPS_PROXY` and `NO_PROXY`, if either proxy is set. */
export async function proxyAgent(env: NodeJS.ProcessEnv): Promise<Dispatcher | undefined> {
  const [httpProxy, httpsProxy] = [proxyIn(env, 'HTTP_PROXY'), proxyIn(env, 'HTTPS_PROXY')];
  if (!httpProxy && !httpsProxy) return undefined;
  const { EnvHttpProxyAgent } = await import('undici');
  // Many proxies open tunnels only for TLS.
  return new EnvHttpProxyAgent({ httpProxy, httpsProxy, noProxy: variable(env, 'NO_PROXY'), proxyTunnel: false });
}

function variable(env: NodeJS.ProcessEnv, name: string): string {
  return env[name.toLowerCase()] || env[name] || '';
}

function proxyIn(env: NodeJS.ProcessEnv, name: string): string {
  const value = variable(env, name).trim();
  const url = value === '' || value.includes('://') ? value : `http://${value}`;
  if (url === '' || (/^(https?|socks5?):/i.test(url) && URL.canParse(url))) return url;
  // The value may hold a password, so it is not repeated.
  throw usageError(`${name} is not the URL of a proxy, such as http://proxy.example.com:8080.`);
}
