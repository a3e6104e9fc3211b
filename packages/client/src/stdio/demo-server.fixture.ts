import { serveStdio } from '@plinth-mcp/transport/stdio';
import { createDemoApp } from '../demo-app.fixture.js';

serveStdio((await createDemoApp()).servers.default);
