import {
  type CompleteResult,
  type DiscoverResult,
  ErrorCode,
  type GetPromptResult,
  type JsonObject,
  MetaKey,
  type PromptListing,
  type ReadResourceResult,
  type ResourceListing,
  type Result,
  type TemplateListing,
  type ToolListing,
} from '@plinth-mcp/envelope';
import * as shapes from '@plinth-mcp/envelope/schemas';
import type { CompleteParams, SubscriptionFilter } from '@plinth-mcp/envelope/unstable';
import type { Connection } from './connection.js';
import {
  type CallParameters,
  nameOf,
  type OutputOf,
  outputSchemaOf,
  type Reference,
  type ToolResult,
} from './definitions.js';
import { invalidReply, ServerError, ToolCallError } from './errors.js';
import { TaskFollower } from './flow/follow-task.js';
import { type List, readList } from './flow/paging.js';
import { finalResult, runRounds } from './flow/rounds.js';
import { type Subscription, subscribe } from './flow/subscription.js';
import { taskShape } from './flow/task.js';
import type { RequestHeaders } from './http/request-headers.js';
import { type RequestOptions, type Settings, withOptions } from './options.js';
import { Requester } from './requester.js';
import { readOutput, readText } from './tool-output.js';

const WHOLE_RESULTS = { meta: { [MetaKey.wholeResults]: true } };

/** A client of one MCP server. There is no handshake: the first request is the first contact. */
export class Client implements AsyncDisposable {
  readonly #requester: Requester;
  readonly #settings: Settings;
  readonly #headers: RequestHeaders | undefined;

  constructor(connection: Connection, settings: Settings, headers?: RequestHeaders) {
    this.#requester = new Requester(connection);
    this.#settings = settings;
    this.#headers = headers;
  }

  /** Reads an extension's list with a client's settings. The package exports only the type, so users do not see this. */
  static list<Entry>(client: Client, list: List<string, Entry>, options?: RequestOptions): Promise<Entry[]> {
    return client.#list(list, options);
  }

  /** Sends any method, and gives its result as it came: questions and tasks are left to the caller. */
  async request(method: string, params: JsonObject = {}, options?: RequestOptions): Promise<Result> {
    const settings = this.#with(options);
    return method === 'tools/call' ? this.#call(params, settings) : this.#requester.send(method, params, settings);
  }

  /** The server's versions, capabilities and instructions. */
  async discover(options?: RequestOptions): Promise<DiscoverResult> {
    return finalResult(shapes.discoverResult, await this.request('server/discover', {}, options));
  }

  /** Every tool. Over HTTP, one with a forbidden `x-mcp-header` is left out with a warning. */
  async listTools(options?: RequestOptions): Promise<ToolListing[]> {
    const tools = await this.#list(
      { method: 'tools/list', member: 'tools', page: shapes.toolsPage, entry: shapes.toolListing },
      options,
    );
    return this.#headers?.learn(tools, this.#settings.onWarning) ?? tools;
  }

  /** Every prompt. */
  listPrompts(options?: RequestOptions): Promise<PromptListing[]> {
    return this.#list(
      { method: 'prompts/list', member: 'prompts', page: shapes.promptsPage, entry: shapes.promptListing },
      options,
    );
  }

  /** Every resource. */
  listResources(options?: RequestOptions): Promise<ResourceListing[]> {
    return this.#list(
      { method: 'resources/list', member: 'resources', page: shapes.resourcesPage, entry: shapes.resourceListing },
      options,
    );
  }

  /** Every resource template. */
  listResourceTemplates(options?: RequestOptions): Promise<TemplateListing[]> {
    const { templatesPage: page, templateListing: entry } = shapes;
    return this.#list({ method: 'resources/templates/list', member: 'resourceTemplates', page, entry }, options);
  }

  /** Calls a tool, answering its questions and following its task. A failure of the tool is a result with `isError`. */
  async callTool<Tool extends Reference<'tool'>>(
    tool: Tool,
    ...[args, options]: CallParameters<Tool>
  ): Promise<ToolResult<OutputOf<Tool>>> {
    const output = outputSchemaOf(tool);
    // What a server gives a model in place of a large or a late result would not fit `output`.
    const settings = withOptions(output ? this.#with(WHOLE_RESULTS) : this.#settings, options);
    const params = { name: nameOf(tool), arguments: args ?? {} };
    let result = await runRounds(this.#requester, settings, (retry) =>
      this.#call(retry ? { ...params, ...retry } : params, settings),
    );
    if (result.resultType === 'task') {
      const seed = taskShape.parse(result, 'result', invalidReply);
      result = await new TaskFollower(this.#requester, settings, seed.taskId).follow(seed);
    }
    const final = finalResult(shapes.callToolResult, result);
    const read =
      output && !final.isError
        ? { ...final, structuredContent: await readOutput(output, final.structuredContent) }
        : final;
    return read as ToolResult<OutputOf<Tool>>;
  }

  /** Calls a tool for its structured value, or else its text. A result with `isError` is thrown as a `ToolCallError`. */
  async run<Tool extends Reference<'tool'>>(tool: Tool, ...rest: CallParameters<Tool>): Promise<OutputOf<Tool>> {
    const result = await this.callTool(tool, ...rest);
    if (result.isError) throw new ToolCallError(result);
    return result.structuredContent === undefined ? (readText(result) as OutputOf<Tool>) : result.structuredContent;
  }

  /** Follows a task that was started earlier, by this client or another, to its result. */
  async followTask(taskId: string, options?: RequestOptions): Promise<ToolResult> {
    const result = await new TaskFollower(this.#requester, this.#with(options), taskId).follow();
    return finalResult(shapes.callToolResult, result) as ToolResult;
  }

  /** Gets a prompt's messages, answering its questions. */
  getPrompt<Prompt extends Reference<'prompt'>>(
    prompt: Prompt,
    ...[args, options]: CallParameters<Prompt>
  ): Promise<GetPromptResult> {
    return this.#ask('prompts/get', { name: nameOf(prompt), arguments: args }, shapes.getPromptResult, options);
  }

  /** Reads a resource, answering its questions. */
  readResource(resource: string | { readonly uri: string }, options?: RequestOptions): Promise<ReadResourceResult> {
    const uri = typeof resource === 'string' ? resource : resource.uri;
    return this.#ask('resources/read', { uri }, shapes.readResourceResult, options);
  }

  /** Suggestions for one argument of a prompt or a resource template. */
  async complete(params: CompleteParams, options?: RequestOptions): Promise<CompleteResult['completion']> {
    const result = await this.request('completion/complete', { ...params }, options);
    return finalResult(shapes.completeResult, result).completion;
  }

  /** Listens for changes. No change after this resolves is missed while the subscription lasts. */
  async listen(filter: SubscriptionFilter, options?: RequestOptions): Promise<Subscription> {
    return subscribe(this.#requester, this.#with(options), filter);
  }

  /** Cancels what is in flight, and releases the connections or the process. Tasks go on running. */
  close(): Promise<void> {
    return this.#requester.close();
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  #with(options: RequestOptions | undefined): Settings {
    return withOptions(this.#settings, options);
  }

  async #list<Member extends string, Entry>(list: List<Member, Entry>, options?: RequestOptions): Promise<Entry[]> {
    return readList(this.#requester, this.#with(options), list);
  }

  async #ask<T>(method: string, params: JsonObject, shape: shapes.Shape<T>, options?: RequestOptions): Promise<T> {
    const settings = this.#with(options);
    const send = (retry?: JsonObject) => this.#requester.send(method, { ...params, ...retry }, settings);
    return finalResult(shape, await runRounds(this.#requester, settings, send));
  }

  /** A header mismatch comes before the tool runs, and means that its schema is new to us. */
  async #call(params: JsonObject, settings: Settings): Promise<Result> {
    try {
      return await this.#requester.send('tools/call', params, settings);
    } catch (error) {
      if (!(this.#headers && error instanceof ServerError && error.code === ErrorCode.HeaderMismatch)) throw error;
      await this.listTools({ ...settings, onProgress: undefined });
      return this.#requester.send('tools/call', params, settings);
    }
  }
}
