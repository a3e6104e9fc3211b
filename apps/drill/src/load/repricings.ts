import assert from 'node:assert/strict';
import type { Rig, ShopProcess } from '../rig/rig.js';
import { until } from '../until.js';

/** How many tasks are started before each fault. Each lot is more than the processes run at once. */
export const TASKS_AT = { kill: 200, crash: 20 };
const TASKS = TASKS_AT.kill + TASKS_AT.crash;
/** More than the shop reprices in one transaction, so that a task has a middle. */
const PRODUCTS_PER_TASK = 260;
const [OLD_CENTS, PERCENT, NEW_CENTS] = [1000, 10, 1100];

/** Background tasks that each raise the prices of a range of their own, once. */
export class Repricings {
  readonly #rig: Rig;
  readonly #taskIds: string[] = [];
  #interrupted = 0;

  constructor(rig: Rig) {
    this.#rig = rig;
  }

  /** Creates their products. */
  async prepare(): Promise<void> {
    await this.#rig.postgres.pool.query(
      `insert into products (sku, name, description, price_cents, stock, terms)
       select 'RANGE-' || task || '-' || lpad(n::text, 3, '0'), '', '', $3, 0, '{}'
       from generate_series(1, $1::int) task, generate_series(1, $2::int) n`,
      [TASKS, PRODUCTS_PER_TASK, OLD_CENTS],
    );
    await this.#rig.postgres.pool.query('analyze products');
  }

  /** Starts tasks, and runs `fault` once `victim` has committed part of one. Locks keep it from finishing first. */
  async interrupt(count: number, victim: ShopProcess, fault: () => Promise<unknown>): Promise<void> {
    const { admin, postgres } = this.#rig;
    const gate = (await postgres.pool.connect()).on('error', () => {});
    await gate.query(`begin; select from products where sku like 'RANGE-%-${PRODUCTS_PER_TASK}' for update`);
    const first = this.#taskIds.length + 1;
    const started = Array.from({ length: count }, async (_, n) => {
      const args = { percent: PERCENT, skuPrefix: `RANGE-${first + n}-` };
      const { taskId } = await admin.request('tools/call', { name: 'reprice_catalogue', arguments: args });
      assert.ok(typeof taskId === 'string', 'reprice_catalogue made no task');
      this.#taskIds.push(taskId);
    });
    await Promise.all(started);
    this.#interrupted += await until(`${victim.program.name} to be halfway through a task`, async () => {
      const { rowCount } = await postgres.pool.query(
        `select from pg_stat_activity join repricings on repricings.xmax = backend_xid
         where application_name = $1 and wait_event_type = 'Lock' and repriced > 0`,
        [victim.program.name],
      );
      return rowCount;
    });
    await fault();
    // Ending the connection frees its locks, unless the fault has ended it already.
    gate.release(true);
  }

  /** Every task must complete, look the same from every process, and have changed each of its prices once. */
  async check(): Promise<string> {
    const { admin, shops, postgres } = this.#rig;
    for (const taskId of this.#taskIds) {
      for (const client of [admin, ...shops.map((shop) => shop.admin)]) {
        const { structuredContent } = await client.followTask(taskId, { signal: AbortSignal.timeout(90_000) });
        assert.deepEqual(structuredContent, { repriced: PRODUCTS_PER_TASK });
      }
    }
    const { rows } = await postgres.pool.query(
      `select price_cents as cents, count(*)::int as products from products where sku like 'RANGE-%' group by 1`,
    );
    assert.deepEqual(rows, [{ cents: NEW_CENTS, products: TASKS * PRODUCTS_PER_TASK }]);
    return `All ${this.#taskIds.length} tasks completed, at least ${this.#interrupted} after a fault halfway, and none was applied twice`;
  }
}
