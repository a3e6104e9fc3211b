import { createApp } from '@plinth-mcp/server';
import { info } from '../../catalogue/size.js';
import { capabilities } from './capabilities.js';

/** Plinth with default settings. */
export const app = await createApp({ info, capabilities });
