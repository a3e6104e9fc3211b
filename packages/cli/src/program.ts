import { Command, Option } from 'commander';
import type { ExitCode } from './failure.js';
import { version } from './manifest.js';
import {
  bootTimeout,
  collect,
  dotenv,
  port,
  seconds,
  withArguments,
  withDocumentOptions,
  withRequestOptions,
  withTargetOptions,
} from './options.js';

const MODULES = `
A file is a module, an OpenAPI document or an mcpServers configuration.
A module is TypeScript or JavaScript that exports an app (as default or "app"),
a promise of one or a function that returns one, or that serves an app itself.`;

const BRIDGE = 'also serve clients of older MCP revisions';

const EXIT_CODES = `
Exit codes:
  0    success
  1    the tool gave an error, the check failed, or the snapshot differs
  2    the command line, or a file that it names, is wrong
  3    the module did not boot, or the server was unreachable or refused
  4    a question had no answer
  130  cancelled with Ctrl-C`;

function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  plinth ${line}`).join('\n')}`;
}

/** The commands and their help. Each one loads its code only when it runs. */
export function createProgram(finish: (code: ExitCode) => void): Command {
  const program = new Command('plinth')
    .description('Create, run, inspect and call MCP servers.')
    .version(version)
    .exitOverride()
    .enablePositionalOptions()
    .showHelpAfterError('Add --help to see the usage and examples.')
    .addHelpText(
      'after',
      `${examples('new my-server', 'dev src/app.ts', 'call src/app.ts add --a 1 --b 2')}\n${EXIT_CODES}`,
    );

  withDocumentOptions(program.command('new'))
    .description('create a project with a server and a test')
    .argument('[folder]', 'a new or empty folder')
    .addOption(new Option('--servers <count>', 'one server, or a public and an admin one').choices(['1', '2']))
    .option('--bridge', BRIDGE)
    .option('--no-bridge', 'serve only the current revision (default)')
    .addOption(new Option('--openapi <document>', 'make the tools from this OpenAPI document').conflicts('servers'))
    .option('--name <name>', "the package's name (default: the folder's)")
    .option('-y, --yes', 'take the defaults and ask nothing')
    .option('--json', 'print JSON')
    .addHelpText(
      'after',
      examples('new', 'new my-server --servers 2', 'new my-api --openapi openapi.yaml --only tag=orders'),
    )
    .action(async (folder, options) => finish(await (await import('./new/new.js')).newProject(folder, options)));

  withDocumentOptions(program.command('dev'))
    .description('serve a file, reload it and log requests')
    .argument('<file>', 'a module, a document or a configuration')
    .option('-p, --port <port>', "default: the module's own, PORT or 3000", port)
    .option('--bridge', BRIDGE)
    .option('-H, --header <name: value>', "send a header to a document's API; can be repeated", collect)
    .option('--token <token>', "send a bearer token to a document's API")
    .option('--json', 'print each request as a line of JSON')
    .addOption(dotenv())
    .addOption(bootTimeout())
    .addHelpText(
      'after',
      `${MODULES}\n${examples('dev src/app.ts', 'dev server.ts --port 4000', 'dev openapi.yaml --only tag=orders --token "$TOKEN"', 'dev .vscode/mcp.json --bridge')}`,
    )
    .action(async (module, options) => finish(await (await import('./dev/dev.js')).dev(module, options)));

  withTargetOptions(program.command('inspect'))
    .description('show what is served, where and why')
    .argument('[name]', "show this capability's schemas")
    .option('--timeout <seconds>', 'how long a server may take to answer', seconds, 30)
    .option('--check', 'fail if a capability is unassigned or a loader has failed')
    .option('--snapshot <file>', 'record the public surface')
    .addOption(new Option('--against <file>', 'fail on any difference from a snapshot').conflicts('snapshot'))
    .addHelpText(
      'after',
      `${MODULES}\n${examples(
        'inspect src/app.ts',
        'inspect src/app.ts add',
        'inspect http://127.0.0.1:3000/mcp --json',
        'inspect src/app.ts --snapshot surface.json',
        'inspect src/app.ts --check --against surface.json',
      )}`,
    )
    .action(async (target, name, options) =>
      finish(await (await import('./inspect/inspect.js')).inspect(target, name, options)),
    );

  withArguments(program.command('call'))
    .description('call a tool')
    .usage('[options] <target> <tool> [--<argument> <value>...]')
    .argument('[tool]', 'leave it out to see the tools and their flags')
    .addHelpText(
      'after',
      `
Any other flag is an argument of the tool, typed by its input schema. Repeat a
flag for a list; give JSON for an object. After --, every flag is the tool's.
${examples(
  'call src/app.ts add --a 1 --b 2',
  `call http://127.0.0.1:3000/mcp add --args '{"a": 1, "b": 2}' --json`,
  "call 'stdio:node server.js' add --a 1 --b 2",
  'call src/app.ts import_orders --args @orders.json --token "$TOKEN"',
  `call src/app.ts refund --id 7 --answer 'confirm={"approve": true}'`,
)}`,
    )
    .action(async (_target, _tool, _options, command) => finish(await (await import('./call/call.js')).call(command)));

  withRequestOptions(program.command('read'))
    .description('read a resource')
    .argument('[uri]', 'leave it out to see the resources and templates')
    .addOption(new Option('-o, --output <file>', "save the resource's bytes").conflicts('json'))
    .addHelpText('after', examples('read src/app.ts docs://pages/start', 'read src/app.ts files://logo -o logo.png'))
    .action(async (target, uri, options) => finish(await (await import('./call/read.js')).read(target, uri, options)));

  withArguments(program.command('prompt'))
    .description('get a prompt')
    .usage('[options] <target> <prompt> [--<argument> <value>...]')
    .argument('[prompt]', 'leave it out to see the prompts and their flags')
    .addHelpText('after', examples('prompt src/app.ts review --language Go'))
    .action(async (_target, _name, _options, command) =>
      finish(await (await import('./call/prompt.js')).prompt(command)),
    );

  program
    .command('logout')
    .description('revoke and delete the tokens of a sign-in')
    .argument('[url]', "the server's URL")
    .option('--all', 'for every server')
    .action(async (url, options) => finish(await (await import('./sign-in/logout.js')).logout(url, options)));

  return program;
}
