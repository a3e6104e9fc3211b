import type { JsonObject, PromptListing, ResourceListing, TemplateListing, ToolListing } from '@plinth-mcp/envelope';
import type { ParamHeader } from '@plinth-mcp/envelope/unstable';
import {
  type CompiledSchema,
  compileInput,
  compileOutput,
  compilePromptInput,
  findParamHeaders,
  SchemaError,
} from '@plinth-mcp/schema';
import type { Capability } from '../definitions/capability.js';
import type { Completion, Completions } from '../definitions/completion.js';
import type { Prompt } from '../definitions/prompt.js';
import type { Resource, ResourceTemplate } from '../definitions/resource.js';
import type { Tool } from '../definitions/tool.js';
import { compileTemplate, type UriTemplate } from '../uri/template.js';
import { culpritOf, type Problem } from './problem.js';
import { promptArguments } from './prompt-arguments.js';

interface Base<Definition extends Capability, Listing> {
  readonly kind: Definition['kind'];
  readonly definition: Definition;
  /** What requests call it by, and lists sort it by: its name, URI or URI template. */
  readonly key: string;
  readonly listing: Listing;
  /** What works, but not with every client. */
  readonly warnings: readonly Problem[];
}

/** A tool, ready to serve. */
export interface CompiledTool extends Base<Tool, ToolListing> {
  readonly input: CompiledSchema;
  readonly output: CompiledSchema | undefined;
  readonly paramHeaders: readonly ParamHeader[];
}

/** A prompt, ready to serve. */
export interface CompiledPrompt extends Base<Prompt, PromptListing> {
  readonly input: CompiledSchema;
  readonly completions: ReadonlyMap<string, Completion | undefined>;
}

/** A fixed resource, ready to serve. */
export type CompiledResource = Base<Resource, ResourceListing>;

/** A resource template, ready to serve. */
export interface CompiledTemplate extends Base<ResourceTemplate, TemplateListing> {
  readonly template: UriTemplate;
  readonly completions: ReadonlyMap<string, Completion | undefined>;
}

/** A capability, ready to serve. */
export type Compiled = CompiledTool | CompiledPrompt | CompiledResource | CompiledTemplate;

const PORTABLE_ARGUMENT = /^[\w.-]{1,64}$/;

const compiledBefore = new WeakMap<Capability, Compiled>();

/** Does all of a capability's work that needs no request. Adds to `problems`, and gives nothing, if it cannot. */
export function compileCapability(definition: Capability, problems: Problem[]): Compiled | undefined {
  try {
    const compiled = compiledBefore.get(definition) ?? compile(definition);
    compiledBefore.set(definition, compiled);
    return compiled;
  } catch (error) {
    problems.push({
      code: definition.kind === 'template' ? 'invalid-template' : 'unpublishable-schema',
      culprit: culpritOf(definition),
      message: `cannot be published: ${(error as Error).message.replace(/\.$/, '')}`,
      fix: error instanceof SchemaError ? error.fix : 'Correct that part of the definition.',
    });
    return undefined;
  }
}

function compile(definition: Capability): Compiled {
  const { name, title, description, icons } = definition;
  const _meta = metaOf(definition);
  if (definition.kind === 'tool') {
    const input = compileInput(definition.input);
    const output = definition.output && compileOutput(definition.output);
    const { annotations } = definition;
    const listing = {
      name,
      title,
      description,
      icons,
      _meta,
      inputSchema: input.json,
      outputSchema: output?.json,
      annotations,
    };
    const paramHeaders = findParamHeaders(input.json);
    const warnings = nameWarnings(definition, input);
    return { kind: 'tool', definition, key: name, listing, warnings, input, output, paramHeaders };
  }
  const named = { name, title, description, icons, _meta };
  if (definition.kind === 'prompt') {
    const input = compilePromptInput(definition.input);
    const { listed, enums } = promptArguments(input.json);
    const names = listed.map((argument) => argument.name);
    const completions = completionsOf(names, { ...enums, ...definition.complete });
    const listing = { ...named, arguments: listed };
    return { kind: 'prompt', definition, key: name, listing, warnings: [], input, completions };
  }
  const readable = { ...named, mimeType: definition.mimeType, annotations: definition.annotations };
  if (definition.kind === 'resource') {
    const { uri, size } = definition;
    return { kind: 'resource', definition, key: uri, listing: { ...readable, uri, size }, warnings: [] };
  }
  const { uriTemplate } = definition;
  const template = compileTemplate(uriTemplate);
  const completions = completionsOf(template.variables, definition.complete ?? {});
  return {
    kind: 'template',
    definition,
    key: uriTemplate,
    listing: { ...readable, uriTemplate },
    warnings: [],
    template,
    completions,
  };
}

function nameWarnings(tool: Tool, input: CompiledSchema): Problem[] {
  const names = Object.keys(input.json.properties ?? {}).filter((name) => !PORTABLE_ARGUMENT.test(name));
  return names.map((name) => ({
    code: 'unportable-name',
    culprit: culpritOf(tool),
    message: `has the argument ${JSON.stringify(name)}, a name that some model APIs refuse`,
    fix: 'Use at most 64 letters, digits, underscores, dots and hyphens.',
  }));
}

function metaOf({ _meta, traits }: Capability): JsonObject | undefined {
  if (!_meta && !traits?.some(({ meta }) => meta)) return undefined;
  return JSON.parse(JSON.stringify(Object.assign({}, _meta, ...(traits ?? []).map(({ meta }) => meta))));
}

function completionsOf(names: readonly string[], given: Completions): Map<string, Completion | undefined> {
  const completions = new Map<string, Completion | undefined>(names.map((name) => [name, undefined]));
  for (const [name, completion] of Object.entries(given)) {
    if (!completions.has(name)) throw new TypeError(`\`complete\` names "${name}", which is not one of its arguments`);
    completions.set(name, completion);
  }
  return completions;
}
