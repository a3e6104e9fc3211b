import { chmodSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { listen, plinth, project, start } from '../../packages/cli/src/plinth.fixture.js';
import { browse, startSite } from '../../packages/client/src/oauth/site.fixture.js';

const SIGN_IN_URL = /^http:\S+\n/m;

function user(variables: Record<string, string> = {}) {
  const { cwd } = project({ browser: '#!/bin/sh\nprintf "%s\\n" "$@" > opened' });
  chmodSync(join(cwd, 'browser'), 0o700);
  const folder = join(cwd, 'plinth/tokens');
  const tokenFiles = () => readdirSync(folder).map((name) => join(folder, name));
  return { cwd, env: { XDG_STATE_HOME: cwd, BROWSER: join(cwd, 'browser'), ...variables }, tokenFiles };
}

test('signs in through the browser, keeps the tokens private, refreshes them once, and signs out', async () => {
  const { url, provider } = await startSite();
  const ann = user();
  const first = start(['call', url, 'read'], ann);
  const shown = await first.next('stderr', SIGN_IN_URL);
  await expect.poll(() => readFileSync(join(ann.cwd, 'opened'), 'utf8')).toBe(shown);
  await browse(shown);
  expect(await first.done).toMatchObject({ stdout: 'ann\n', code: 0 });

  const [file = ''] = ann.tokenFiles();
  const text = readFileSync(file, 'utf8');
  expect({
    format: JSON.parse(text).plinthTokens,
    fileMode: statSync(file).mode & 0o777,
    folderMode: statSync(dirname(file)).mode & 0o777,
  }).toEqual({ format: 1, fileMode: 0o600, folderMode: 0o700 });

  writeFileSync(file, text.replace(/(renewAt\\":)[\d.]+/, '$11'));
  const together = await Promise.all([plinth(['call', url, 'read'], ann), plinth(['call', url, 'read'], ann)]);
  expect(together.map(({ stdout }) => stdout)).toEqual(['ann\n', 'ann\n']);
  expect(provider.grants).toEqual(['authorization_code', 'refresh_token']);

  expect(await plinth(['logout', url], ann)).toMatchObject({ stderr: 'Signed out.\n', code: 0 });
  expect({ files: ann.tokenFiles(), revoked: provider.revokedGrants }).toEqual({ files: [], revoked: 1 });
  const inCi = await plinth(['call', url, 'read'], { ...ann, env: { ...ann.env, CI: 'true' } });
  expect(inCi).toMatchObject({ stderr: expect.stringMatching(/opens no browser[\s\S]*--token/), code: 3 });
});

test("logout ends a server's sign-ins, whatever query their URLs had", async () => {
  const { url, provider } = await startSite();
  const ann = user({ BROWSER: 'none' });
  for (const query of ['?toolsets=all', '?toolsets=orders']) {
    const { next, done } = start(['call', url + query, 'read'], ann);
    await browse(await next('stderr', SIGN_IN_URL));
    await done;
  }
  expect(await plinth(['logout', url], ann)).toMatchObject({ stderr: 'Signed out.\n', code: 0 });
  expect({ files: ann.tokenFiles(), revoked: provider.revokedGrants }).toEqual({ files: [], revoked: 2 });
});

test('a registered client signs in, and reaches the server and its issuer, through HTTP_PROXY', async () => {
  const { url, issuer, provider } = await startSite([
    {
      client_id: 'ours',
      application_type: 'native',
      token_endpoint_auth_method: 'none',
      grant_types: ['authorization_code', 'refresh_token'],
      redirect_uris: ['http://127.0.0.1/callback'],
    },
  ]);
  const forwarded: unknown[] = [];
  const proxy = await listen((incoming, response) => {
    const { url: target = '', method, headers } = incoming;
    forwarded.push(target);
    const outgoing = request(target, { method, headers }, (reply) => {
      reply.pipe(response.writeHead(reply.statusCode ?? 502, reply.headers));
    });
    incoming.pipe(outgoing);
  });
  const ann = user({ HTTP_PROXY: new URL(proxy.url).host, BROWSER: 'none' });
  const command = ['call', url, 'read', '--oauth-client', 'ours'];
  const { next, done } = start(command, ann);
  await browse(await next('stderr', SIGN_IN_URL));
  expect(await done).toMatchObject({ stdout: 'ann\n' });
  expect(forwarded).toEqual(expect.arrayContaining([url, `${issuer}/token`]));

  forwarded.length = 0;
  const { stdout } = await plinth(command, { ...ann, env: { ...ann.env, no_proxy: '127.0.0.1' } });
  expect({ stdout, forwarded }).toEqual({ stdout: 'ann\n', forwarded: [] });

  await plinth(['logout', url], ann);
  expect(forwarded).toContain(`${issuer}/token/revocation`);
  expect(provider.revokedGrants).toBe(1);
});

test('logout --all revokes what it can, deletes everything, and names the rest', async () => {
  const [working, down, unable] = [await startSite(), await startSite(), await startSite([], { canRevoke: false })];
  const ann = user({ BROWSER: 'none' });
  for (const { url } of [working, down, unable]) {
    const { next, done } = start(['call', url, 'read'], ann);
    await browse(await next('stderr', SIGN_IN_URL));
    await done;
  }
  writeFileSync(join(ann.cwd, 'plinth/tokens/later.json'), '{ "plinthTokens": 2 }');
  down.provider.isDown = true;

  const { stderr, code } = await plinth(['logout', '--all'], ann);
  expect(stderr).toContain(`${new URL(unable.url).host} cannot revoke tokens`);
  expect(stderr).toContain(`${new URL(down.url).host}: The revocation failed: HTTP 503`);
  expect(stderr).toContain('later.json has format 2');
  expect({ code, revoked: working.provider.revokedGrants, kept: readdirSync(join(ann.cwd, 'plinth')) }).toEqual({
    code: 3,
    revoked: 1,
    kept: [],
  });
});
