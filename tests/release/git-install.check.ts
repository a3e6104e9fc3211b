import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { Folder } from './folder.js';
import { CORE, callServer, checkout, emptyFolder, exampleOf } from './user.js';

test("the documented command installs the core from git without pnpm, and the README's server runs", async () => {
  const command = checkout.read('docs/releasing.md').match(/^npx .*<git URL>.*$/m);
  expect(command, 'the command in docs/releasing.md').not.toBeNull();

  const tools = emptyFolder();
  tools.write('pnpm', '#!/bin/sh\necho "This user has no pnpm" >&2\nexit 127\n');
  await tools.run('chmod +x pnpm');
  const project = new Folder(`${emptyFolder().path}/my project`, {
    ...tools.env,
    PATH: `${tools.path}:${tools.env.PATH}`,
  });
  await project.run(String(command).replace('<git URL>', '"$1"'), `git+${pathToFileURL(checkout.path)}`);

  const { packages } = JSON.parse(project.read('package-lock.json'));
  const sources = Object.keys(packages)
    .filter((path) => path.includes('@plinth-mcp/'))
    .map((path) => packages[path].resolved);
  expect(sources).toEqual(CORE.map((name) => expect.stringContaining(`file:vendor/plinth-mcp-${name}-`)));

  project.write('server.js', exampleOf('README.md'));
  expect(await callServer(project, 'node server.js', '/mcp', 'add', { a: 2, b: 3 })).toEqual({ sum: 5 });
});
