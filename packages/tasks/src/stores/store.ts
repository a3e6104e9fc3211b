import type { Server } from '@plinth-mcp/server';
import type { MaybePromise } from '@plinth-mcp/server/extension';

/** A task as a store keeps it. What `state` says is none of the store's business. */
export interface TaskRecord {
  /** A UUID in lower case. */
  readonly id: string;
  /** 1 at first, and one more with each write. */
  readonly version: number;
  /** In milliseconds since the epoch. From then on the store should delete it. */
  readonly expiresAt: number;
  /** JSON text. */
  readonly state: string;
}

/** What happens together with a write, or not at all. */
export interface WriteEffects {
  /** JSON text to add to the task's log. */
  readonly append?: string;
  /** Queues a delivery whose `turn` is the version written. */
  readonly enqueue?: boolean;
  /** The task has ended, so its log can go. */
  readonly dropLog?: boolean;
  /** With a task's first write: its tenant, or else its principal, for a store that shares out its room. */
  readonly account?: string | undefined;
  /** The task is about to run for the first time: a store that is short of room can still refuse it. */
  readonly isStart?: boolean;
}

/** A queued task in the hands of one worker. If that worker dies or its store closes, it is delivered again. */
export interface Delivery {
  readonly taskId: string;
  readonly turn: number;
  /** Higher each time that the same turn is delivered. */
  readonly attempt: number;
  /** The task and its log at one moment since it was queued. A store that gives them saves the worker two reads. */
  readonly stored?: { readonly record: TaskRecord | undefined; readonly log: readonly string[] };
  /** Takes it off the queue, unless it has been delivered again since. */
  finish(): Promise<void>;
  /** Gives it back for any worker to take, unless it has been delivered again since. */
  release(): Promise<void>;
}

/** The tasks of one server, and their queue. A `ProtocolError` from it is final; other errors are tried again. */
export interface TaskStore {
  /** Writes durably if the stored version is the one before, or there is none and this is 1. Says whether it did. */
  write(record: TaskRecord, effects: WriteEffects): Promise<boolean>;
  read(id: string): Promise<TaskRecord | undefined>;
  /** What has been appended, oldest first. */
  readLog(id: string): Promise<readonly string[]>;
  /** The versions of those tasks that exist. */
  versions(ids: readonly string[]): Promise<ReadonlyMap<string, number>>;
  /** Takes up to `count` deliveries without waiting for any, oldest first. */
  take(count: number): Promise<readonly Delivery[]>;
  /**
   * For a store on one connection that handlers share: whether every write has to wait for a transaction that is open
   * now. A handler then does not wait for its writes, since that transaction may be its own.
   */
  isBlocked?(): boolean;
  close(): Promise<void>;
}

/** Opens a server's store when the app starts. Stores share tasks only if their servers have the same `identity`. */
export type TaskBackend = (server: Server) => MaybePromise<TaskStore>;
