import { createFetchHandler } from '@plinth-mcp/transport/fetch';
import { serveFetch } from '../serve-fetch.js';
import { app } from './app.js';

serveFetch(createFetchHandler(app));
