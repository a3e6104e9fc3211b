import { isJsonObject, type JsonObject, quote } from '@plinth-mcp/envelope';
import { ToolError } from '@plinth-mcp/registry';
import type { ProxyOptions, UpstreamCapability } from '../options.js';
import { isSelected } from './selection.js';

// The protocol does not mark a tool that calls other tools, so it is known by its name and its parameters.
const GATEWAY_NAME = /(^|[^a-z])(call|run|execute|invoke|use)[\w-]*tool$/i;
const TARGET_PARAMETER = /^(name|tool|tool_?name)$/i;

/** Keeps the upstream's gateways, such as `call_write_tool`, from being a way around the operator's rules. */
export class Gateways {
  readonly #options: ProxyOptions;
  #listedTools: ReadonlySet<string> = new Set();

  constructor(options: ProxyOptions) {
    this.#options = options;
  }

  /** Takes in the operator's list. */
  update(capabilities: readonly UpstreamCapability[]): void {
    this.#listedTools = new Set(capabilities.filter(({ kind }) => kind === 'tool').map(({ name }) => name));
  }

  /** For a gateway, gives the check of its arguments, which throws if they name a tool that it may not call. */
  checkOf(listed: UpstreamCapability): ((args: JsonObject) => void) | undefined {
    if (listed.kind !== 'tool' || !GATEWAY_NAME.test(listed.name)) return undefined;
    const { properties } = listed.inputSchema;
    const parameters = Object.keys(isJsonObject(properties) ? properties : {});
    const targets = parameters.filter((parameter) => TARGET_PARAMETER.test(parameter));
    return (args) => {
      for (const name of targets.map((parameter) => args[parameter])) {
        if (name === undefined || (typeof name === 'string' && this.#mayCall(listed, name))) continue;
        throw new ToolError(
          `${quote(String(name))} cannot be called through this tool. If this server lists it, call it by the name in that list.`,
        );
      }
    };
  }

  #mayCall(gateway: UpstreamCapability, name: string): boolean {
    // A listed tool is either left out or has a definition here, with its own guards, limits and audit.
    if (this.#listedTools.has(name)) return false;
    const target: UpstreamCapability = { kind: 'tool', name, inputSchema: { type: 'object' } };
    if (!isSelected(target, this.#options)) return false;
    const { scopes = [], guard } = this.#options.customize?.(target) ?? {};
    const met = this.#options.customize?.(gateway) ?? {};
    return (guard === undefined || guard === met.guard) && scopes.every((scope) => met.scopes?.includes(scope));
  }
}
