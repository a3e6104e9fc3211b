import { ErrorCode, ProtocolError } from '@plinth-mcp/envelope';
import {
  type Call,
  type Capability,
  definePrompt,
  defineResource,
  defineResourceTemplate,
  defineTool,
  type Guard,
  type JsonSchema,
  jsonSchema,
  type Reply,
  relayResult,
  ToolError,
  type Trait,
  type VariableValues,
} from '@plinth-mcp/registry';
import { type Checked, customSchema, listProblems } from '@plinth-mcp/schema';
import type { AppClient } from './app-client.js';
import { AppFailure } from './app-failure.js';
import type { Operation } from './app-request.js';
import type { AppFacts } from './manifest/app-facts.js';
import type { Declared, ManifestPrompt, ManifestResource, ManifestTool } from './manifest/shape.js';
import { promptReply, resourceReply, toolReply } from './replies.js';
import type { AppSchemas } from './schema/app-schemas.js';
import { argumentChecks } from './schema/arguments.js';

/** An app, with the means to call it. */
export interface ConnectedApp extends AppFacts {
  readonly client: AppClient;
  readonly traits: readonly Trait[];
  readonly schemas: AppSchemas;
}

/** The definitions that stand in for an app's tools, prompts and resources. */
export function capabilitiesOf(app: ConnectedApp): Capability[] {
  const { tools = [], prompts = [], resources = [] } = app.manifest;
  return [
    ...tools.map((tool) => toolOf(app, tool)),
    ...prompts.map((prompt) => promptOf(app, prompt)),
    ...resources.map((resource) => resourceOf(app, resource)),
  ];
}

function toolOf(app: ConnectedApp, tool: ManifestTool): Capability {
  const { name, inputSchema, outputSchema, annotations } = tool;
  const checks = inputSchema && argumentChecks(app, name, inputSchema);

  function accept(json: unknown): Reply<never> {
    const reply = toolReply(json, app.baseUri);
    if (outputSchema && !reply.isError) requireOutput(app, outputSchema, reply.structuredContent);
    return relayResult(reply);
  }

  return defineTool({
    ...settingsOf(app, tool),
    annotations,
    traits: app.traits,
    input: checks?.input,
    // `accept` has checked it, where a fault is the app's and not an internal error of the host.
    output: outputSchema && customSchema({ json: app.schemas.published(outputSchema), check: (value) => ({ value }) }),
    run(args, call) {
      checks?.checkLargeArguments(args, call.principal);
      return ask(app, { type: 'tool.call', name, arguments: args }, call, accept);
    },
  });
}

function requireOutput({ schemas }: ConnectedApp, schema: JsonSchema, value: unknown): void {
  if (value === undefined) throw new AppFailure('sent no structuredContent for its outputSchema');
  let checked: Checked;
  try {
    checked = schemas.check(schema, value, 'app');
  } catch (cause) {
    throw new AppFailure(`answered, but ${(cause as AppFailure).message}`, { cause });
  }
  if (!checked.problems) return;
  const problems = listProblems(checked.problems, 5).slice(0, 1000);
  throw new AppFailure(`sent a result that breaks its outputSchema:\n${problems}`);
}

function promptOf(app: ConnectedApp, prompt: ManifestPrompt): Capability {
  const { name, arguments: list = [] } = prompt;
  const input = jsonSchema({
    type: 'object',
    properties: Object.fromEntries(
      list.map(({ name, title, description }) => [name, { type: 'string', title, description }]),
    ),
    required: list.filter(({ required }) => required).map(({ name }) => name),
    additionalProperties: false,
  });
  return definePrompt({
    ...settingsOf(app, prompt),
    input,
    get(args, call) {
      const operation = { type: 'prompt.get', name, arguments: args as Record<string, string> } as const;
      return ask(app, operation, call, (json) => promptReply(json, app.baseUri));
    },
  });
}

function resourceOf(app: ConnectedApp, resource: ManifestResource): Capability {
  const { name, path, mimeType } = resource;
  const settings = { ...settingsOf(app, resource), mimeType };
  const uri = app.baseUri + path;
  const read = (variables: VariableValues, call: Call) =>
    ask(app, { type: 'resource.read', name, variables }, call, resourceReply);
  return /[{}]/.test(path)
    ? defineResourceTemplate({ ...settings, uriTemplate: uri, read })
    : defineResource({ ...settings, uri, read: (call) => read({}, call) });
}

function settingsOf({ manifest, prefix, tenant }: ConnectedApp, { name, title, description, scopes = [] }: Declared) {
  const guard: Guard | undefined = tenant === undefined ? undefined : ({ principal }) => principal?.tenant === tenant;
  return {
    name: prefix + name,
    title,
    description,
    guard,
    scopes: [...new Set([...(manifest.scopes ?? []), ...scopes])],
  };
}

async function ask<T>(app: ConnectedApp, operation: Operation, call: Call, accept: (json: unknown) => T): Promise<T> {
  const { principal, flowId } = call;
  const caller = principal && { id: principal.id, tenant: principal.tenant };
  try {
    app.schemas.budget.requireTime('app');
    return accept(await app.client.send({ ...operation, caller, baseUri: app.baseUri, idempotencyKey: flowId }, call));
  } catch (error) {
    if (!(error instanceof AppFailure)) throw error;
    const message = error.sentenceAbout(app.manifest.name);
    call.logger.warn({ app: app.id, err: error.cause }, message);
    throw operation.type === 'tool.call' ? new ToolError(message) : new ProtocolError(ErrorCode.InternalError, message);
  }
}
