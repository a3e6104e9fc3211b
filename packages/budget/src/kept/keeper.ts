import { identityOf } from '@plinth-mcp/envelope';
import { ToolError } from '@plinth-mcp/registry';
import type { Server, ServerRequest } from '@plinth-mcp/server';
import { type Source, servedTool } from '@plinth-mcp/server/extension';
import type { ResultDocument } from '../document.js';
import type { Storage } from '../storage/storage.js';
import { FORMAT_VERSION, type Header } from './format.js';
import { KeptResult } from './kept-result.js';
import { recordsOf } from './write.js';

const ID = /^[\da-f-]{36}$/;

const keyOf = (id: string) => `plinth-budget:v${FORMAT_VERSION}:${id}`;

/** One answer for every reason, so that it tells nobody of another caller's result. */
const notFound = () => new ToolError('No result is kept under this id. Results are kept for a limited time only.');

/** Keeps one server's large results, each for its caller alone. */
export class Keeper {
  readonly #server: Server;
  readonly #storage: Storage;
  readonly #ttlMs: number;

  constructor(server: Server, storage: Storage, ttlMs: number) {
    this.#server = server;
    this.#storage = storage;
    this.#ttlMs = ttlMs;
  }

  /** Gives nothing if the result cannot be kept: the tool has done its work, so the call must not fail. */
  async keep(
    request: ServerRequest,
    document: ResultDocument,
    facts: Pick<Header, 'tools' | 'tokens'>,
  ): Promise<{ id: string; expiresAt: number } | undefined> {
    const { principal } = request;
    const id = crypto.randomUUID();
    const expiresAt = Date.now() + this.#ttlMs;
    const header = { ...facts, server: this.#server.identity, owner: identityOf(principal), expiresAt };
    const texts = () => recordsOf(document, header);
    try {
      await this.#storage.put({ key: keyOf(id), owner: principal, expiresAt, texts });
      return { id, expiresAt };
    } catch (error) {
      request.logger.error({ err: error }, 'A large result could not be kept, so it was sent whole');
      return undefined;
    }
  }

  /** The result with this id, if it is the caller's and the caller may still use the tools that it came from. */
  async open(request: ServerRequest, id: string): Promise<KeptResult> {
    if (!ID.test(id)) throw notFound();
    const loading = new Map<string, Promise<unknown>>();
    const load = <T>(name: string) => {
      if (!loading.has(name)) loading.set(name, this.#load(request, id, name));
      return loading.get(name) as Promise<T>;
    };
    const header = await load<Header>('header');
    const isTheirs = header.server === this.#server.identity && header.owner === identityOf(request.principal);
    if (!isTheirs || header.expiresAt <= Date.now()) throw notFound();
    for (const source of header.tools) {
      if (!(await this.#mayUse(request, source))) throw notFound();
    }
    return new KeptResult(header, load);
  }

  async #load(request: ServerRequest, id: string, name: string): Promise<unknown> {
    const json = await this.#storage.get(keyOf(id), name).catch((error) => {
      request.logger.error({ err: error }, 'A kept result could not be read');
      throw new ToolError('The store of results did not answer. Try this read again.');
    });
    if (json === undefined) throw notFound();
    return JSON.parse(json);
  }

  async #mayUse(request: ServerRequest, { name, isDefined }: Source): Promise<boolean> {
    if (!isDefined) return request.authorize({ kind: 'tool', name });
    const tool = servedTool(this.#server, name);
    return tool !== undefined && request.authorize(tool);
  }
}
