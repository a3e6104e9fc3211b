import type { CallToolResult, InputRequiredResult, JsonObject, Result } from '@plinth-mcp/envelope';
import { ToolError } from '@plinth-mcp/registry';
import type { RequestContext } from '../request/context.js';
import type { RequestService } from '../services/request-service.js';
import { throughJson } from '../toolkit/copy-json.js';
import { runAsStep } from './current-step.js';
import { repeatFailure, voidFailure } from './failed-steps.js';
import { fingerprint } from './fingerprint.js';
import { CurrentFlow, type Flow } from './flow.js';
import type { HandlerStep } from './handler-step.js';
import { type RememberedStep, remember, requireSamePast, skip } from './remember.js';
import { type Caller, CallingRound, type Round, waitIfSafe } from './round.js';
import { noteCalled } from './sources.js';
import { noteScopeRefusal } from './step-up.js';

interface CallEntry extends RememberedStep {
  /** The fingerprint of the tool's name and arguments. */
  readonly call: string;
  readonly result?: CallToolResult;
  /** Only in a call that began with the first format of the journal. */
  readonly flowId?: string;
}

// Far more than composition needs, and an end for tools that call each other in a circle.
const DEEPEST = 32;

const depthOf = ({ parent }: RequestContext): number => (parent ? depthOf(parent) + 1 : 0);

/** `call.callTool`. */
export function callTool(round: Round, key: string, name: string, args: JsonObject): Promise<CallToolResult> {
  async function run(step: HandlerStep, entryKey: string): Promise<CallToolResult> {
    if (depthOf(round.request) >= DEEPEST)
      throw new RangeError(`Calls of callTool are nested more than ${DEEPEST} deep`);
    const { flow } = round;
    const params = throughJson({ name, arguments: args });
    const call = await fingerprint(params);
    const stored = flow.read<CallEntry>(entryKey);
    const earlier = stored?.call === call ? stored : undefined;
    if (earlier?.result) {
      await skip(round, step, earlier);
      return throughJson(earlier.result);
    }
    const repeating = earlier && repeatFailure(round, step);
    if (repeating) return repeating;
    if (stored && !earlier) {
      await requireSamePast(round, step);
      voidFailure(flow, step);
      await waitIfSafe(flow.voidInner(key), round);
    }
    if (!earlier) flow.write(entryKey, { call } satisfies CallEntry);

    const inner = flow.inner(key, earlier?.flowId);
    const isDefined = round.request.runtime.inventory.catalogue.tool.byKey.has(name);
    const result = await new NestedCall(round, step, name).run(params, inner);
    if (result.resultType === 'input_required') {
      return round.stopFor(step, Object.entries((result as InputRequiredResult).inputRequests ?? {}));
    }
    if (!round.outcome) await waitIfSafe(noteCalled(round.request, { name, isDefined }), round);
    if (await remember(round, step, { call, result: throughJson(result) })) inner.dropEntries();
    return result as CallToolResult;
  }

  return round.step('callTool', key, (step, entryKey) => runAsStep(step, () => run(step, entryKey)));
}

/** One call of a tool by another, and what it means for the services that they share. */
class NestedCall implements Caller {
  readonly round: Round;
  readonly step: HandlerStep;
  readonly #tool: string;
  /** The called tool's latest round that has request services. */
  #inner: Round | undefined;

  constructor(round: Round, step: HandlerStep, tool: string) {
    this.round = round;
    this.step = step;
    this.#tool = tool;
  }

  onServices(round: Round): void {
    // Middleware is trying the tool again, on top of what its failed try has written.
    if (this.#inner?.outcome === 'failed') this.#spoil(this.step.used);
    this.#inner = round;
  }

  async run(params: JsonObject, flow: Flow): Promise<Result> {
    const { request } = this.round;
    const { exchange } = request;
    let result: Result;
    try {
      result = await request.runtime.dispatch('tools/call', params, {
        parent: request,
        principal: request.principal,
        // A handler can take only a finished result, so no extension may give it another kind.
        exchange: { ...exchange, capabilities: { ...exchange.capabilities, extensions: undefined } },
        // Node warns of a leak at the eleventh listener on one signal, and a handler may make many calls at once.
        signal: AbortSignal.any([request.signal]),
        onProgress: (progress) => request.progress.report(progress),
        locals: [
          [CurrentFlow, flow],
          [CallingRound, this],
        ],
      });
    } catch (error) {
      noteScopeRefusal(flow, error);
      // A tool that has missed its deadline may still be running, and use the services later.
      const joined = this.#inner?.scope?.joined ?? [];
      const isRunning = this.#inner !== undefined && this.#inner.outcome === undefined;
      this.#spoil(isRunning ? [...this.step.used, ...joined] : this.step.used);
      throw error;
    }
    if (result.isError || this.#inner?.outcome === 'failed') this.#spoil(this.step.used, result as CallToolResult);
    else if (result.resultType !== 'input_required') this.#checkRepeatable();
    return result;
  }

  #spoil(services: Iterable<RequestService>, result?: CallToolResult): void {
    const [first] = result?.isError ? result.content : [];
    const reason = first?.type === 'text' ? `: ${first.text}` : '';
    for (const service of services) {
      service.spoiledBy ??= new ToolError(`The call failed, because ${this.#tool} failed partway through${reason}`);
    }
  }

  /** A call that a question would undo is made again. That is right only if it has committed nothing by itself. */
  #checkRepeatable(): void {
    const inner = this.#inner;
    const committed = inner?.scope?.own.find(
      (service) => service.mayUndo && inner.steps.root.used.has(service) && !service.buildsOnTransaction,
    );
    if (!committed) return;
    for (const shared of this.step.used) {
      if (!shared.mayUndo) continue;
      shared.pauseProblem ??=
        `${this.step.name} committed work to the service "${committed.name}", and a question would undo its work in ` +
        `"${shared.name}". Add "${committed.name}" to the \`needs\` of the calling tool, so that both roll back.`;
    }
  }
}
