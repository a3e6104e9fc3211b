import assert from 'node:assert/strict';
import { type Repricings, TASKS_AT } from './load/repricings.js';
import type { Rig, ShopProcess } from './rig/rig.js';
import { until } from './until.js';

/** Something that happens to the deployment while a crowd is shopping. */
export interface Act {
  readonly name: string;
  /** If true, some call must break, or the fault has missed the load. If false, none may. */
  readonly breaksCalls: boolean;
  play(rig: Rig, repricings: Repricings): Promise<void>;
}

/** Waits until a process has answered a request that came through nginx from now on. */
async function inRotation({ nginx }: Rig, { address, program }: ShopProcess): Promise<void> {
  const before = (await nginx.routes()).length;
  const hasAnswered = async () => (await nginx.routes()).slice(before).some((route) => route.at(-1) === address);
  await until(`nginx to use ${program.name}`, hasAnswered, 200);
}

/** Whether a process has written an order and not yet committed it. */
async function isPlacingOrder({ postgres }: Rig, { program }: ShopProcess): Promise<boolean> {
  const { rowCount } = await postgres.pool.query(
    `select from pg_locks join pg_stat_activity using (pid)
     where application_name = $1 and relation = 'order_lines'::regclass and mode = 'RowExclusiveLock'`,
    [program.name],
  );
  return Boolean(rowCount);
}

async function killInCheckout(rig: Rig, victim: ShopProcess): Promise<void> {
  // Paused while the database is asked, so that the answer still holds when it dies.
  await until('a checkout to interrupt', async () => {
    victim.program.signal('SIGSTOP');
    const isCaught = await isPlacingOrder(rig, victim);
    if (!isCaught) victim.program.signal('SIGCONT');
    return isCaught;
  });
  assert.equal(await victim.program.stop('SIGKILL'), 'SIGKILL');
}

const kill: Act = {
  name: 'SIGKILL in a checkout and a task',
  breaksCalls: true,
  async play(rig, repricings) {
    const [victim] = rig.shops;
    await repricings.interrupt(TASKS_AT.kill, victim, () => killInCheckout(rig, victim));
    await victim.program.start();
    await inRotation(rig, victim);
  },
};

const restartInTurn: Act = {
  name: 'Graceful restarts of the others',
  breaksCalls: false,
  async play(rig) {
    for (const { program, address } of rig.shops.slice(1)) {
      const before = (await rig.nginx.routes()).length;
      assert.equal(await program.stop('SIGTERM'), 0, `${program.name} did not end cleanly`);
      await program.start();
      const routes = (await rig.nginx.routes()).slice(before);
      const wasMissed = routes.some((route) => route.slice(0, -1).includes(address));
      assert.ok(wasMissed, `No request came for ${program.name} while it was down`);
    }
  },
};

const crashPostgres: Act = {
  name: 'Crash and restart of PostgreSQL',
  breaksCalls: true,
  async play({ postgres: { program }, shops }, repricings) {
    // An immediate shutdown writes no checkpoint, so orders must come back from the log.
    await repricings.interrupt(TASKS_AT.crash, shops[0], () => program.stop('SIGQUIT'));
    await program.start();
    assert.match(program.output, /automatic recovery in progress/);
  },
};

const calm: Act = {
  name: 'No fault, and nothing restarted',
  breaksCalls: false,
  async play(rig) {
    for (const shop of rig.shops) await inRotation(rig, shop);
  },
};

/** The drill, in order. The last act shows that every process has recovered by itself. */
export const acts: readonly Act[] = [kill, restartInTurn, crashPostgres, calm];
