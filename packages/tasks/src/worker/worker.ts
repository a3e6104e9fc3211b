import { AsyncLocalStorage } from 'node:async_hooks';
import type { Server } from '@plinth-mcp/server';
import { repeat } from '../repeat.js';
import type { Delivery, TaskStore } from '../stores/store.js';
import { fromRecord, isCommitting } from '../task.js';
import { nextTurn, sleep } from '../waits.js';
import { Lease } from './lease.js';
import { type DeliveryAction, run } from './run.js';

const PAUSE_MS = 500;
const COMMIT_MS = 15_000;

/** Takes one server's tasks off the queue and runs them. It looks for more whenever one is queued here or ends. */
export class Worker {
  readonly server: Server;
  isDraining = false;
  readonly #store: TaskStore;
  readonly #concurrency: number;
  readonly #runs = new Set<Promise<void>>();
  /** The deliveries that count against the concurrency: those whose handler is running or may yet run. */
  readonly #occupants = new Set<Delivery>();
  readonly #leases = new Map<string, Set<Lease>>();
  readonly #stopSyncing: () => Promise<void>;
  // Any request can wake the worker, and other callers' tasks must not inherit its trace or other ambient values.
  readonly #inOwnContext = AsyncLocalStorage.snapshot();
  #taking: Promise<void> | undefined;
  #isWanted = false;
  #isFailing = false;

  constructor(server: Server, store: TaskStore, settings: { concurrency: number; syncIntervalMs: number }) {
    this.server = server;
    this.#store = store;
    this.#concurrency = settings.concurrency;
    this.#stopSyncing = repeat(settings.syncIntervalMs, () => this.#sync());
  }

  /** Takes as many tasks as there is room for. */
  wake(): void {
    this.#isWanted = true;
    if (this.#taking || this.isDraining || this.#occupants.size >= this.#concurrency) return;
    this.#taking = this.#inOwnContext(() => this.#take()).then(() => {
      this.#taking = undefined;
      if (this.#isWanted) this.wake();
    });
  }

  /** Hears which version of a task is stored, if any, and aborts a run that has been overruled. */
  notice(id: string, version: number | undefined): void {
    for (const lease of this.#leases.get(id) ?? []) lease.notice(version);
  }

  /** Takes no more tasks. Those that run are calls in flight, which the app gives time to finish. */
  drain(): void {
    this.isDraining = true;
  }

  /** Hands over or fails what has not finished, and closes the store. */
  async stop(): Promise<void> {
    await this.#taking;
    for (const leases of this.#leases.values()) for (const lease of leases) lease.stop();
    await Promise.all([...this.#runs, this.#stopSyncing()]);
    await this.#store.close();
  }

  async #sync(): Promise<void> {
    this.wake();
    const ids = [...this.#leases.keys()];
    if (ids.length === 0) return;
    const versions = await this.#store.versions(ids).catch((error: unknown) => this.#report(error));
    if (versions) for (const id of ids) this.notice(id, versions.get(id));
  }

  async #take(): Promise<void> {
    try {
      await nextTurn();
      this.#isWanted = false;
      for (const delivery of await this.#store.take(this.#concurrency - this.#occupants.size)) {
        this.#occupants.add(delivery);
        const running = this.#handle(delivery).then(() => void this.#runs.delete(running));
        this.#runs.add(running);
      }
      this.#isFailing = false;
    } catch (error) {
      this.#report(error);
    }
  }

  async #handle(delivery: Delivery): Promise<void> {
    const action = await this.#run(delivery).catch(async (error: unknown): Promise<DeliveryAction> => {
      this.server.logger.error({ err: error, taskId: delivery.taskId }, 'A worker had to give a task back');
      await sleep(PAUSE_MS);
      return 'release';
    });
    const settled = delivery[action]().catch((error: unknown) => this.#report(error));
    this.#vacate(delivery);
    await settled;
    if (action === 'release') this.wake();
  }

  #vacate(delivery: Delivery): void {
    if (this.#occupants.delete(delivery)) this.wake();
  }

  async #run(delivery: Delivery): Promise<DeliveryAction> {
    const { taskId, turn, attempt, stored } = delivery;
    const task = fromRecord(stored ? stored.record : await this.#store.read(taskId));
    if (task?.phase.status !== 'working' || task.phase.turn !== turn) return 'finish';
    if (attempt <= (task.phase.attempt ?? -1)) return 'finish';
    // The earlier worker was alive a moment ago, and has been told that it may commit.
    if (isCommitting(task) && Date.now() < task.updatedAt + COMMIT_MS) return sleep(PAUSE_MS).then(() => 'release');
    // Steps logged after the task was read have changed its version too, so the lease would fail.
    const log = stored?.log ?? (await this.#store.readLog(taskId));
    if (this.isDraining) return 'release';

    const lease = new Lease(task, this.#store, this.server.logger);
    const leases = this.#leases.get(taskId) ?? new Set();
    this.#leases.set(taskId, leases.add(lease));
    try {
      return await run(lease, { attempt, log, onHandled: () => this.#vacate(delivery) }, this);
    } catch (error) {
      if (!lease.isLost) throw error;
      // The write that came between may be that of an earlier worker, so the next delivery has to look again.
      return 'release';
    } finally {
      leases.delete(lease);
      if (leases.size === 0) this.#leases.delete(taskId);
    }
  }

  #report(error: unknown): undefined {
    if (!this.#isFailing) this.server.logger.warn({ err: error }, 'The task store is out of reach');
    this.#isFailing = true;
  }
}
