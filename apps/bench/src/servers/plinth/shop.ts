import { createShop, openDatabase, readSettings } from '@plinth-mcp/shop';
import { listen } from './listen.js';

const settings = readSettings(process.env);
await listen(await createShop(settings, await openDatabase(settings)));
