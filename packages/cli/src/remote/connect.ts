import { type Client, type ClientOptions, connectHttp, connectStdio } from '@plinth-mcp/client';
import { parseArgsStringToArgv } from 'string-argv';
import { usageError } from '../failure.js';
import type { BootedApp } from '../host/messages.js';
import { readHeaders } from '../input/read-headers.js';
import { version } from '../manifest.js';
import type { TargetOptions } from '../options.js';
import { signInWhenAsked } from '../sign-in/sign-in-when-asked.js';
import { environmentFor } from '../target/environment.js';
import { isDataFile, kindOf, parseUrl, STDIO } from '../target/target.js';
import { printable } from '../terminal/printable.js';
import { err } from '../terminal/screen.js';
import { failureOf } from './failure-of.js';
import { proxyAgent } from './proxy-agent.js';

/** Where plinth itself serves a target. */
export interface LocalServer extends Pick<BootedApp, 'headers'> {
  readonly url: string;
}

/** Does some work with a client of a target, and turns what the server or the network did into a `Failure`. */
export async function withClient<T>(
  target: string,
  options: TargetOptions,
  work: (client: Client) => Promise<T>,
  local?: LocalServer,
): Promise<T> {
  const env = environmentFor(target, options.dotenv);
  const common: ClientOptions = {
    info: { name: 'plinth', version },
    timeoutMs: options.timeout === undefined ? Number.POSITIVE_INFINITY : options.timeout * 1000,
    onWarning: (message) => err.warn(message),
  };
  // With a document, --header and --token are sent to its API instead.
  const headers = isDataFile(target) ? {} : readHeaders(options.header, options.token ?? env.PLINTH_TOKEN);
  const dispatcher = kindOf(target) === 'url' ? await proxyAgent(env) : undefined;

  function connect(): Client {
    if (local) return connectHttp(local.url, { ...common, headers: { ...headers, ...local.headers } });
    if (kindOf(target) === 'command') return startCommand(target.slice(STDIO.length), env, common);
    const url = parseUrl(target);
    const auth = 'authorization' in headers ? undefined : signInWhenAsked(url, options, dispatcher);
    return connectHttp(url, { ...common, headers, auth, dispatcher });
  }

  const client = connect();
  try {
    return await work(client);
  } catch (error) {
    throw failureOf(error, { timeout: options.timeout, hasProxy: dispatcher !== undefined });
  } finally {
    await client.close();
    await dispatcher?.destroy();
  }
}

function startCommand(line: string, env: NodeJS.ProcessEnv, common: ClientOptions): Client {
  const [command, ...args] = parseArgsStringToArgv(line);
  if (!command) throw usageError(`A command follows ${STDIO}, and the whole is quoted: '${STDIO}node server.js'.`);
  return connectStdio(command, args, {
    ...common,
    env: { ...env, PLINTH_TOKEN: undefined },
    stderr: (text) => err.stream.write(printable(text)),
    exitMs: 1000,
  });
}
