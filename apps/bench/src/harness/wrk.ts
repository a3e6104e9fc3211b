import { execFile } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { encode, type Load, operationsOf } from './load.js';

/** How many requests every load keeps in flight. */
export const inFlight = 32;

const script = fileURLToPath(new URL('../../load.lua', import.meta.url));

function requestFile(url: URL, load: Load): string {
  const records = operationsOf(load).map((operation, index) => {
    const { headers, body } = encode(operation, index);
    const lines = Object.entries({ host: url.host, ...headers }).map(([name, value]) => `${name}: ${value}\r\n`);
    const secondRound = operation.answers ? encode(operation, index, '@STATE@').body : '';
    return `POST ${url.pathname}${url.search} HTTP/1.1\r\n${lines.join('')}\0${body}\0${secondRound}\0`;
  });
  return records.join('');
}

/** Loads an HTTP server for whole seconds. Gives operations a second and p99 in milliseconds; throws on any error. */
export async function wrk(url: URL, load: Load, seconds: number): Promise<{ rate: number; p99: number }> {
  const folder = await mkdtemp(join(tmpdir(), 'plinth-bench-'));
  try {
    const requests = join(folder, 'requests');
    await writeFile(requests, requestFile(url, load));
    const options = ['-t1', `-c${inFlight}`, `-d${seconds}s`, '--timeout', '30s', '-s', script];
    const { stdout, stderr } = await promisify(execFile)('wrk', [...options, url.href, '--', requests, load.marker]);
    const [, counts, failure] = /^RESULT ((?:\d+ ){5})(.*)/ms.exec(stdout) ?? [];
    if (!counts) throw new Error(`wrk gave no result:\n${stdout}${stderr}`);
    const [completed = 0, failed, broken, microseconds = 0, p99 = 0] = counts.split(' ').map(Number);
    if (failed) throw new Error(`${failed} error replies under load, such as: ${failure}`);
    if (broken) throw new Error(`${broken} connections broke or timed out under load`);
    return { rate: completed / (microseconds / 1e6), p99: p99 / 1000 };
  } finally {
    await rm(folder, { recursive: true });
  }
}
