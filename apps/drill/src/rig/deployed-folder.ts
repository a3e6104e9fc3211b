import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readdirSync, realpathSync, renameSync } from 'node:fs';
import { join, relative } from 'node:path';
import { promisify } from 'node:util';
import { scratchFolder } from './scratch-folder.js';

const OWN_SOURCE = /^(src|view|deploy)\/|^(dist|.*\/@plinth-mcp\/[^/]+)\/(src\/|.*\.(test|fixture)\.)/;

/** Makes the folder as the Dockerfile does, moves it as an image would, and checks that it stands alone. */
export async function deployShop(): Promise<string> {
  const { cwd } = scratchFolder('deployed');
  const command = ['--filter=@plinth-mcp/shop', 'deploy', '--prod', join(cwd, 'made')];
  await promisify(execFile)('pnpm', command, { cwd: new URL('../../../..', import.meta.url) });
  const folder = join(realpathSync(cwd), 'shop');
  renameSync(join(cwd, 'made'), folder);
  for (const path of filesIn(folder)) {
    assert.ok(realpathSync(path).startsWith(folder), `${path} leads out of the deployed folder`);
    assert.doesNotMatch(relative(folder, path), OWN_SOURCE, `${path} should not be deployed`);
  }
  return folder;
}

function filesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    return entry.isDirectory() ? filesIn(path) : path;
  });
}
