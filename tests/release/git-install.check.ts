import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { Folder } from './folder.js';
import { followTutorial } from './tutorial.js';
import { callServer, checkout, emptyFolder, exampleOf, PACKAGES } from './user.js';

test("the documented command installs every package from git, for the README's server and the tutorial", async () => {
  const command = checkout.read('docs/releasing.md').match(/^npx .*<git URL>.*$/m);
  expect(command, 'the command in docs/releasing.md').not.toBeNull();

  const tools = emptyFolder();
  tools.write('pnpm', '#!/bin/sh\necho "This user has no pnpm" >&2\nexit 127\n');
  await tools.run('chmod +x pnpm');
  // For this user, the packages are in no registry.
  const emptyRegistry = createServer((_request, response) => response.writeHead(404).end()).listen(0, '127.0.0.1');
  onTestFinished(() => void emptyRegistry.close());
  await once(emptyRegistry, 'listening');
  const scope = `@plinth-mcp:registry=http://127.0.0.1:${(emptyRegistry.address() as AddressInfo).port}/`;
  tools.write('npmrc', `${readFileSync(`${tools.env.HOME}/.npmrc`, 'utf8')}${scope}\n`);
  const project = new Folder(`${emptyFolder().path}/my project`, {
    ...tools.env,
    npm_config_userconfig: `${tools.path}/npmrc`,
    PATH: `${tools.path}:${tools.env.PATH}`,
  });
  await expect(project.run('npm view @plinth-mcp/cli')).rejects.toThrow('404');
  await project.run(String(command).replace('<git URL>', '"$1"'), `git+${pathToFileURL(checkout.path)}`);

  const { packages } = JSON.parse(project.read('package-lock.json'));
  const sources = Object.keys(packages)
    .filter((path) => path.includes('@plinth-mcp/'))
    .map((path) => packages[path].resolved);
  expect(sources).toEqual(PACKAGES.map((name) => expect.stringContaining(`file:vendor/plinth-mcp-${name}-`)));

  project.write('server.js', exampleOf('README.md'));
  expect(await callServer(project, 'node server.js', '/mcp', 'add', { a: 2, b: 3 })).toEqual({ sum: 5 });

  await followTutorial(project);
});
