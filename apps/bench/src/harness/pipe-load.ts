import { encode, type Load, operationsOf } from './load.js';
import { unlessStuck } from './send.js';
import type { ServerProcess } from './server-process.js';
import { inFlight } from './wrk.js';

/** Loads a stdio server, sending one request for each reply. Gives operations a second; throws on any error. */
export function pipeLoad(server: ServerProcess, load: Load, seconds: number): Promise<{ rate: number }> {
  const { stdin, stdout } = server.child;
  const lines = operationsOf(load).map((operation, index) => Buffer.from(`${encode(operation, index).body}\n`));
  let sent = 0;
  let received = 0;
  let unfinished = '';
  const write = (count: number) =>
    stdin.write(Buffer.concat(Array.from({ length: count }, () => lines[sent++ % lines.length] as Buffer)));

  const start = performance.now();
  const finished = new Promise<{ rate: number }>((resolve, reject) => {
    stdout.on('data', function count(chunk: Buffer) {
      const replies = (unfinished + chunk.toString('latin1')).split('\n');
      unfinished = replies.pop() ?? '';
      received += replies.length;
      const elapsed = (performance.now() - start) / 1000;
      // Before the replies are looked at, so that the server does not wait for the harness.
      if (elapsed < seconds) write(replies.length);
      const failure = replies.find((reply) => !reply.includes(load.marker));
      if (failure === undefined && received < sent) return;
      stdout.off('data', count);
      if (failure === undefined) resolve({ rate: received / elapsed });
      else reject(new Error(`An error reply under load: ${failure.slice(0, 300)}`));
    });
  });
  write(inFlight);
  return unlessStuck(server, finished, seconds);
}
