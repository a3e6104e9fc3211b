import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { serveHttp } from '@plinth-mcp/transport/node';
import { afterAll, expect, test, vi } from 'vitest';
import demoApp, { TOKEN } from '../demo-app.fixture.js';
import { DEMO, moduleWith, plinth, project, start } from '../plinth.fixture.js';

vi.spyOn(console, 'error').mockImplementation(() => {});
const logged = vi.spyOn(console, 'log').mockImplementation(() => {});
const app = await demoApp();
const serving = await serveHttp(app, { port: 0, signals: false });
const { open = '', admin = '' } = serving.urls;
afterAll(() => Promise.all([serving.close(), app.close()]));

test('lays typed flags over JSON from a file that PowerShell wrote', async () => {
  const folder = project({ 'args.json': Buffer.from('\ufeff{\r\n"text": "Grüße", "count": 1,\r\n}', 'utf16le') });
  const flags = ['--count', '-2', '--dry-run', '--json', '--', '--server', 'mine'];
  const { stdout } = await plinth(['call', open, 'echo', '--args', '@args.json', ...flags], folder);
  expect(JSON.parse(stdout).structuredContent).toEqual({ text: 'Grüße', count: -2, dryRun: true, server: 'mine' });
});

test("takes JSON from stdin, and a tool's error is exit code 1", async () => {
  const ended = await plinth(['call', open, 'echo', '--args', '-'], { input: '{"count": "x"}' });
  expect(ended).toEqual({ stdout: '', stderr: expect.stringMatching(/gave an error[\s\S]*count/), code: 1 });
});

test("refuses a flag that is both plinth's and the tool's", async () => {
  const ended = await plinth(['call', DEMO, 'echo', '--server', 'open']);
  expect(ended).toMatchObject({ stderr: expect.stringContaining("the tool's after --"), code: 2 });
});

test('says how to call a tool that is not listed', async () => {
  const ended = await plinth(['call', open, 'unlisted', '--tag', 'c']);
  expect(ended).toMatchObject({ stderr: expect.stringMatching(/lists no tool.*--args.*\?toolsets=all/s), code: 2 });
});

test("finds the module's server that has the tool, and sends the token", async () => {
  expect(await plinth(['call', DEMO, 'who'], { env: { PLINTH_TOKEN: TOKEN } })).toMatchObject({ stdout: 'ada\n' });
});

test('says what a refusal needs', async () => {
  const ended = await plinth(['call', admin, 'who', '-H', 'Authorization: Bearer wrong']);
  expect(ended).toMatchObject({ stderr: expect.stringMatching(/HTTP 401[\s\S]*--token/), code: 3 });
});

test('takes a scripted answer, and without one shows the option to add', async () => {
  const unanswered = await plinth(['call', open, 'book']);
  expect(unanswered.stderr).toContain(`--answer 'stay={"guests": <integer>, "room": <single | double>`);
  expect(unanswered.code).toBe(4);
  const value = { guests: 2, room: 'double', breakfast: false };
  const { stdout } = await plinth(['call', open, 'book', '--answer', `stay=${JSON.stringify(value)}`]);
  expect(JSON.parse(stdout)).toEqual({ action: 'accept', value });
});

test('follows a task to its result', async () => {
  const ended = await plinth(['call', open, 'wait_in_background', '--ms', '50']);
  expect(ended).toEqual({ stdout: 'Waited\n', stderr: expect.stringContaining('Following task'), code: 0 });
});

test.each([
  ['wait', 60_001, /25% +Waiting/],
  ['wait_in_background', 60_002, /Following task[\s\S]*(working|Waiting)/],
])('Ctrl-C cancels %s on the server', async (tool, ms, progress) => {
  const { child, next, done } = start(['call', open, tool, '--ms', `${ms}`]);
  await next('stderr', progress);
  await expect.poll(() => logged.mock.calls).toContainEqual([`began the wait of ${ms}`]);
  child.kill('SIGINT');
  expect(await done).toMatchObject({ stdout: '', code: 130 });
  await expect.poll(() => logged.mock.calls).toContainEqual([`aborted the wait of ${ms}`]);
});

test.each([['call', 'rude'], ['call', 'rude', '--fail'], ['inspect'], ['inspect', 'rude', '--json']])(
  "a server's text cannot drive the terminal (%#)",
  async (command, ...rest) => {
    const { stdout, stderr } = await plinth([command, open, ...rest]);
    expect(stdout + stderr).toContain('\\u001b[2J');
    expect((stdout + stderr).replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
  },
);

test('reads a resource from the server that has it, saves bytes exactly, and gets a prompt', async () => {
  const folder = project();
  const [page, prompt] = await Promise.all([
    plinth(['read', DEMO, 'docs://start']),
    plinth(['prompt', open, 'greet', '--first-name', '007']),
    plinth(['read', open, 'files://logo', '--output', 'logo.bin'], folder),
  ]);
  expect({ page: page.stdout, prompt: prompt.stdout, logo: [...readFileSync(join(folder.cwd, 'logo.bin'))] }).toEqual({
    page: '# start\n',
    prompt: '[user]\nHello, 007\n',
    logo: [0, 255, 27],
  });
});

test('calls a stdio command, which gets the environment but not .env', async () => {
  const source = `
    import { serveStdio } from '@plinth-mcp/transport/stdio';
    const run = () => ({ args: process.argv.slice(2), real: process.env.REAL, secret: process.env.SECRET });
    serveStdio((await make({ capabilities: [defineTool({ name: 'show', run })] })).servers.default);`;
  const folder = project({ 'my server.mjs': moduleWith(source), '.env': 'SECRET=1' });
  const target = `stdio:"${process.execPath}" 'my server.mjs' $REAL;`;
  const { stdout } = await plinth(['call', target, 'show'], { ...folder, env: { REAL: 'yes' } });
  expect(JSON.parse(stdout)).toEqual({ args: ['$REAL;'], real: 'yes' });
});

test('--as is a principal of a bridged module, and is held to its scopes', async () => {
  const source = `
    import { bridge } from '@plinth-mcp/bridge';
    import { serveHttp } from '@plinth-mcp/transport/node';
    const who = defineTool({ name: 'who', scopes: ['read'], run: (_, call) => call.principal });
    await serveHttp(bridge(await make({ capabilities: [who], server: { auth: () => undefined } })), { port: 0 });`;
  const folder = project({ 'app.mjs': moduleWith(source) });
  const ada = { id: 'ada', tenant: 'acme', scopes: ['read'], claims: { role: 'owner' } };
  const callAs = (principal: string) => plinth(['call', 'app.mjs', 'who', '--as', principal], folder);
  const [allowed, refused, misspelt] = await Promise.all([
    callAs(JSON.stringify(ada)),
    callAs('bob'),
    callAs('{"id": "ada", "scope": "read"}'),
  ]);
  expect(JSON.parse(allowed.stdout)).toEqual(ada);
  expect(refused).toMatchObject({ stderr: expect.stringContaining('HTTP 403'), code: 3 });
  expect(misspelt).toMatchObject({ stderr: expect.stringContaining('unknown "scope"'), code: 2 });
});
