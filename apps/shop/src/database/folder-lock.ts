import { closeSync, mkdirSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { tryLock } from 'fs-native-extensions';
import { StartupError } from '../startup-error.js';

/**
 * Claims a folder, creating it if need be, and returns the function that releases it. The operating system drops the
 * lock when the process dies, so unlike a pid file it is never stale.
 */
export function lockFolder(folder: string): () => void {
  // The folder holds the admin token and customers' addresses.
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const fd = openSync(join(folder, 'lock'), 'a');
  if (tryLock(fd)) return () => closeSync(fd);
  closeSync(fd);
  throw new StartupError(
    `Another shop is using ${folder}. Stop it, choose another SHOP_DATA_DIR, or set DATABASE_URL to share PostgreSQL.`,
  );
}
