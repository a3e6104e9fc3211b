import { sql } from 'drizzle-orm';
import type { Db, Engine } from './engine.js';

const CHANNEL = 'shop_changes';

/** The kinds of thing that can change. The key is a product's SKU or an app's prefix. */
export type Topic = 'product' | 'app';

/** Hears of changes to one topic. */
export interface ChangeListener {
  onChange(key: string): void;
  /** Changes may have been missed while the database was out of reach. */
  onGap?(): void;
}

/** Changes made by any process that shares the database. */
export interface ChangeFeed {
  /** Returns the function that ends the subscription. */
  subscribe(topic: Topic, listener: ChangeListener): () => void;
}

/** Announces changes to every process. Inside a transaction they go out if and when it commits. */
export async function publishChanges(db: Db, topic: Topic, keys: readonly string[]): Promise<void> {
  const payloads = keys.map((key) => `${topic}:${key}`);
  await db.execute(sql`select pg_notify(${CHANNEL}, payload) from unnest(${sql.param(payloads)}::text[]) as payload`);
}

/** Starts to listen. One connection serves all subscribers in this process. */
export async function openChangeFeed(engine: Engine): Promise<ChangeFeed> {
  const subscriptions = new Set<{ prefix: string; listener: ChangeListener }>();
  await engine.listen(CHANNEL, {
    onMessage(payload) {
      for (const { prefix, listener } of subscriptions) {
        if (payload.startsWith(prefix)) listener.onChange(payload.slice(prefix.length));
      }
    },
    onGap() {
      for (const { listener } of subscriptions) listener.onGap?.();
    },
  });
  return {
    subscribe(topic, listener) {
      const subscription = { prefix: `${topic}:`, listener };
      subscriptions.add(subscription);
      return () => void subscriptions.delete(subscription);
    },
  };
}
