import { createShop, type Shop } from './app.js';
import { openDatabase } from './database/database.js';
import { readSettings } from './settings.js';

/** The shop for `plinth inspect`: as the environment configures it, but on a database in memory. */
export default async function scratchShop(): Promise<Shop> {
  return createShop(readSettings(process.env), await openDatabase({}));
}
