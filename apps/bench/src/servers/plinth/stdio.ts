import { serveStdio } from '@plinth-mcp/transport/stdio';
import { app } from './app.js';

serveStdio(app.servers.default);
