import { serveHttp } from '@plinth-mcp/transport/node';
import { createFixture } from './fixture/app.js';

const { url } = await serveHttp(await createFixture(), { port: Number(process.env.PORT ?? 3000) });
console.log(url);
