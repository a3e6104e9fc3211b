import type { Db } from 'pg-boss';
import type { TaskRecord, WriteEffects } from './store.js';

const PURGE_BATCH = 1000;

/** A record, and what happens together with it. */
export interface Write {
  readonly record: TaskRecord;
  readonly effects: WriteEffects;
}

/** What `readWith` adds to a job. Without a task, its columns are null. */
export interface TaskColumns extends Omit<TaskRecord, 'id'> {
  readonly log: readonly string[];
}

/** The rows of one server's tasks. JSON is kept as text, because `jsonb` refuses NULs and lone surrogates. */
export class TaskTables {
  readonly #db: Db;
  readonly #schema: string;
  readonly #queue: string;

  constructor(db: Db, schema: string, queue: string) {
    this.#db = db;
    this.#schema = schema;
    this.#queue = queue;
  }

  /** `create schema if not exists` fails in a race, and for a role that may not create one even if it exists. */
  async createSchema(): Promise<void> {
    const schema = this.#schema;
    await this.#db.executeSql(`do $$ begin
      if not exists (select from pg_namespace where nspname = '${schema}') then create schema ${schema}; end if;
    exception when duplicate_schema or unique_violation then null;
    end $$`);
  }

  async create(): Promise<void> {
    const schema = this.#schema;
    // The check keeps a starting process from locking tables that others are using.
    await this.#db.executeSql(`do $$ begin
      perform pg_advisory_xact_lock(hashtext('${schema}.task'));
      if exists (select from pg_tables where schemaname = '${schema}' and tablename = 'task') then return; end if;
      create table ${schema}.task (
        id uuid primary key, queue text not null, version integer not null, expires_at bigint not null, state text not null
      );
      create index on ${schema}.task (expires_at);
      create table ${schema}.task_log (
        task_id uuid references ${schema}.task on delete cascade, version integer, entry text not null,
        primary key (task_id, version)
      );
    end $$`);
  }

  /** Says for each write whether it was made. Of several for one task, the first that fits its version is. */
  async write(writes: readonly Write[], db: Db = this.#db): Promise<boolean[]> {
    const schema = this.#schema;
    const given = writes.map(({ record, effects: { append, dropLog } }, place) => ({
      ...record,
      append,
      dropLog,
      place,
    }));
    const { rows } = await db.executeSql(
      `with given as (
          select * from json_to_recordset($1::text::json) as given (
            id uuid, version integer, "expiresAt" bigint, state text, append text, "dropLog" boolean, place integer
          )
        ),
        earliest as (select distinct on (id, version) * from given order by id, version, place),
        created as (
          insert into ${schema}.task select id, $2, version, "expiresAt", state from earliest where version = 1
          on conflict do nothing returning id, version
        ),
        changed as (
          update ${schema}.task set version = earliest.version, expires_at = "expiresAt", state = earliest.state
          from earliest
          where task.id = any($3::uuid[]) and task.id = earliest.id and queue = $2 and task.version = earliest.version - 1
          returning task.id, task.version
        ),
        written as (select * from earliest natural join (table created union all table changed) as made),
        appended as (insert into ${schema}.task_log select id, version, append from written where append is not null),
        dropped as (delete from ${schema}.task_log where task_id = any(array(select id from written where "dropLog")))
      select place from written`,
      [JSON.stringify(given), this.#queue, writes.map(({ record }) => record.id)],
    );
    const written = new Set(rows.map((row) => row.place));
    return writes.map((_, place) => written.has(place));
  }

  /** Stores new tasks within pg-boss's statement that queues them. Rejects, with nothing done, if one of them exists. */
  insertWith(writes: readonly Write[], insertJobs: string, values: unknown[] = []): Promise<{ rows: unknown[] }> {
    const schema = this.#schema;
    const given = writes.map(({ record, effects }) => ({ ...record, append: effects.append }));
    return this.#db.executeSql(
      `with queued as (${insertJobs}),
        given as (
          select * from json_to_recordset($${values.length + 1}::text::json)
          as given (id uuid, version integer, "expiresAt" bigint, state text, append text)
        ),
        created as (insert into ${schema}.task select id, $${values.length + 2}, version, "expiresAt", state from given)
      insert into ${schema}.task_log select id, version, append from given where append is not null`,
      [...values, JSON.stringify(given), this.#queue],
    );
  }

  /** Runs pg-boss's statement that fetches jobs, and adds to each the columns of its task and its log. */
  readWith(fetchJobs: string, values: unknown[] = []): Promise<{ rows: unknown[] }> {
    const schema = this.#schema;
    return this.#db.executeSql(
      `with job as (${fetchJobs})
      select job.id, data, "retryCount", version, expires_at::float8 as "expiresAt", state,
        to_json(array(select entry from ${schema}.task_log where task_id = task.id order by version)) as log
      from job left join lateral (
        select * from ${schema}.task where id = (data->>'taskId')::uuid and queue = $${values.length + 1} limit 1
      ) as task on true`,
      [...values, this.#queue],
    );
  }

  async read(ids: readonly string[]): Promise<(TaskRecord | undefined)[]> {
    const { rows } = await this.#db.executeSql(
      `select id, version, expires_at::float8 as "expiresAt", state from ${this.#schema}.task
       where id = any($1::uuid[]) and queue = $2`,
      [ids, this.#queue],
    );
    const records = new Map(rows.map((row) => [row.id, row]));
    return ids.map((id) => records.get(id));
  }

  async readLogs(ids: readonly string[]): Promise<string[][]> {
    const text = `select task_id, entry from ${this.#schema}.task_log where task_id = any($1::uuid[]) order by version`;
    const logs = new Map(ids.map((id): [string, string[]] => [id, []]));
    for (const row of (await this.#db.executeSql(text, [ids])).rows) logs.get(row.task_id)?.push(row.entry);
    return ids.map((id) => logs.get(id) as string[]);
  }

  async versions(ids: readonly string[]): Promise<Map<string, number>> {
    const text = `select id, version from ${this.#schema}.task where id = any($1::uuid[])`;
    return new Map((await this.#db.executeSql(text, [ids])).rows.map((row) => [row.id, row.version]));
  }

  /** The jobs of pg-boss whose workers have missed their heartbeats. */
  async silentJobs(): Promise<{ id: string; retryCount: number }[]> {
    const text = `select id, retry_count as "retryCount" from ${this.#schema}.job
      where name = $1 and state = 'active' and heartbeat_on + heartbeat_seconds * interval '1s' < now()`;
    return (await this.#db.executeSql(text, [this.#queue])).rows;
  }

  /** Deletes expired tasks of every server, so that none outlives a server that was renamed or removed. */
  async purge(): Promise<void> {
    const text = `delete from ${this.#schema}.task where id = any(array(
      select id from ${this.#schema}.task where expires_at <= $1 limit ${PURGE_BATCH} for update skip locked
    )) returning id`;
    while ((await this.#db.executeSql(text, [Date.now()])).rows.length === PURGE_BATCH);
  }
}
