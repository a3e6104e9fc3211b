import { ErrorCode } from '@plinth-mcp/envelope';
import type { Command } from 'commander';
import { ExitCode } from '../failure.js';
import { withTarget } from '../target/with-target.js';
import { printableJson } from '../terminal/printable.js';
import { out } from '../terminal/screen.js';
import { argumentsFrom, printFlags } from './flags.js';
import { followRequest } from './follow-request.js';
import { checkClashes, notListed, readInvocation } from './invocation.js';
import { printResult } from './print-result.js';

const UNLISTED_HINT =
  'Flags work only for a listed tool. To call an unlisted one, give its arguments as JSON with --args.\n' +
  'A server with toolsets lists every tool if its URL has ?toolsets=all.';

/** Calls a tool and prints its result. Without a tool, it prints what could be called. */
export async function call(command: Command): Promise<ExitCode> {
  const invocation = await readInvocation(command, 'tool');
  const { target, name, options, flags, given } = invocation;
  return withTarget(target, options, { kind: 'tool', name }, async (client) => {
    const tools = await client.listTools();
    if (name === undefined) {
      if (options.json) out.print(printableJson(tools));
      else printFlags(tools, 'tools');
      return ExitCode.Ok;
    }
    const tool = tools.find((listed) => listed.name === name);
    // A server may serve a tool that it does not list, but then there is no schema to read flags by.
    if (!tool && flags.length > 0) throw notListed('tool', name, tools, UNLISTED_HINT);
    if (tool) checkClashes(invocation, tool);

    const args = tool ? argumentsFrom(flags, tool, given) : given;
    const result = await followRequest(invocation, (how) => client.callTool(name, args, how)).catch((error) => {
      throw !tool && error.code === ErrorCode.InvalidParams ? notListed('tool', name, tools) : error;
    });
    if (options.json) out.print(printableJson(result));
    else printResult(result);
    return result.isError ? ExitCode.Negative : ExitCode.Ok;
  });
}
