import { type Token, ToolError, token } from '@plinth-mcp/registry';
import { type AppSettings, checkApp, createSecret, type RemoteApps, remoteApps } from '@plinth-mcp/remote';
import { eq } from 'drizzle-orm';
import { publishChanges } from '../database/change-feed.js';
import type { ShopDatabase } from '../database/database.js';
import { one } from '../database/one.js';
import { installedApps } from './tables.js';

/** Stands for the AppDirectory in `needs`. */
export const Apps: Token<AppDirectory> = token('apps');

/** Installs and removes remote apps. Every process hears of a change through the change feed. */
export class AppDirectory {
  /** Serves the installed apps. */
  readonly loader: RemoteApps;
  readonly #database: ShopDatabase;
  readonly #settings: AppSettings;
  #reload: (() => Promise<void>) | undefined;

  constructor(database: ShopDatabase, settings: AppSettings) {
    this.#database = database;
    this.#settings = settings;
    this.loader = remoteApps({
      ...settings,
      source: () => this.#all(),
      watch: (reload) => {
        this.#reload = reload;
        return database.changes.subscribe('app', { onChange: reload, onGap: reload });
      },
    });
  }

  /** Installs an app, or replaces its manifest. Unless `secret` is given, an app keeps the one that it has. */
  async install(manifest: unknown, secret: string | undefined): Promise<{ prefix: string; secret: string }> {
    const row = { manifest: JSON.stringify(manifest), secret: secret ?? createSecret() };
    const { app, problems } = checkApp(row, this.#settings);
    if (problems) throw new ToolError(`The app was not installed:\n${problems.map((line) => `- ${line}`).join('\n')}`);
    const { prefix } = app;
    const stored = await this.#database.db.transaction(async (tx) => {
      await publishChanges(tx, 'app', [prefix]);
      return tx
        .insert(installedApps)
        .values({ ...row, prefix })
        .onConflictDoUpdate({ target: installedApps.prefix, set: { manifest: row.manifest, secret } })
        .returning();
    });
    // The caller's next request may reach this process before the change feed does.
    await this.#reload?.();
    return { prefix, secret: one(stored).secret };
  }

  /** Whether there was such an app. */
  async remove(prefix: string): Promise<boolean> {
    const removed = await this.#database.db.transaction(async (tx) => {
      await publishChanges(tx, 'app', [prefix]);
      return tx.delete(installedApps).where(eq(installedApps.prefix, prefix)).returning();
    });
    await this.#reload?.();
    return removed.length > 0;
  }

  /** Every app, with what keeps it from being served. */
  async list(): Promise<{ prefix: string; url: string; problems: readonly string[] }[]> {
    const refused = this.loader.refused();
    return (await this.#all()).map(({ prefix, manifest }) => {
      const { name, tenant, url } = JSON.parse(manifest);
      return {
        prefix,
        url,
        problems: refused.find((app) => app.name === name && app.tenant === tenant)?.problems ?? [],
      };
    });
  }

  #all(): Promise<(typeof installedApps.$inferSelect)[]> {
    return this.#database.db.select().from(installedApps).orderBy(installedApps.installedAt, installedApps.prefix);
  }
}
