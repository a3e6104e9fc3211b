import { expect, test } from 'vitest';
import type { Folder } from './folder.js';
import { callServer, checkout, codeBlocks, emptyFolder, toolCall } from './user.js';

const sections = checkout.read('docs/frameworks.md').split(/^## /m);

/** A CommonJS project with a framework in it, after the commands and files of that framework's section. */
async function followRecipe(heading: string, framework: string): Promise<Folder> {
  const project = emptyFolder();
  project.write('package.json', { private: true });
  await project.run(`npm install ${framework}`);
  for (const code of codeBlocks(sections.find((section) => section.startsWith(`${heading}\n`)) as string)) {
    const file = code.match(/^\/\/ (\S+)\n/)?.[1];
    if (file) project.write(file, code);
    else await project.run(code);
  }
  return project;
}

test.concurrent('a Next.js route is built and answers', async () => {
  const project = await followRecipe('Next.js', 'next@16 react react-dom typescript@5 @types/react @types/node@20');
  const next = 'NEXT_TELEMETRY_DISABLED=1 npx next';
  await project.run(`${next} build`);
  expect(await callServer(project, `${next} start -H 127.0.0.1`, '/mcp', 'add', { a: 2, b: 3 })).toEqual({ sum: 5 });
});

test.concurrent('a NestJS module compiles to CommonJS, answers, and passes its Jest test', async () => {
  const nest = ['common', 'core', 'platform-express', 'testing'].map((name) => `@nestjs/${name}@12`).join(' ');
  const tools = 'jest@30 typescript@5 @types/jest @types/express @types/node@20';
  const project = await followRecipe('NestJS', `${nest} reflect-metadata rxjs ${tools}`);
  const decorators = { experimentalDecorators: true, emitDecoratorMetadata: true };
  project.write('tsconfig.json', {
    compilerOptions: {
      module: 'nodenext',
      target: 'es2023',
      strict: true,
      skipLibCheck: true,
      outDir: 'dist',
      ...decorators,
    },
    include: ['src'],
  });
  await project.run('npx tsc');
  expect(project.read('dist/mcp.module.js')).toContain('require("@plinth-mcp/server")');
  expect(await callServer(project, 'node dist/main.js', '/mcp', 'add', { a: 2, b: 3 })).toEqual({ sum: 5 });
  expect(await project.run('npx jest --no-color 2>&1')).toMatch(/Tests: +1 passed/);
});

test.concurrent("a Lambda bundle answers a function URL's event", async () => {
  const project = await followRecipe('AWS Lambda', 'lambda-local@2');
  const host = 'function.example.com';
  const request = toolCall(`https://${host}/mcp`, 'add', { a: 2, b: 3 });
  project.write('event.json', {
    version: '2.0',
    routeKey: '$default',
    rawPath: '/mcp',
    rawQueryString: '',
    headers: { host, ...Object.fromEntries(request.headers) },
    requestContext: { domainName: host, http: { method: 'POST', path: '/mcp', sourceIp: '192.0.2.1' } },
    body: await request.text(),
    isBase64Encoded: false,
  });
  project.write(
    'invoke.mjs',
    `import lambda from 'lambda-local';
     import event from './event.json' with { type: 'json' };
     import * as lambdaFunc from './dist/index.mjs';
     console.log(JSON.stringify(await lambda.execute({ event, lambdaFunc, timeoutMs: 60_000, verboseLevel: 0 })));`,
  );
  const { statusCode, body } = JSON.parse(await project.run(`PUBLIC_URL=https://${host} node invoke.mjs`));
  expect({ statusCode, ...JSON.parse(body) }).toMatchObject({
    statusCode: 200,
    result: { structuredContent: { sum: 5 } },
  });
});
