// Replay, in short.
//
// A handler that asks a question runs once for each round, from its first line. The journal (flow.ts) holds what
// earlier rounds have settled: answers, the results of steps, and the values that validation computed. It travels in
// `requestState`, or stays with whoever dispatched the request, such as a task.
//
// A question without an answer never settles, so the handler simply stops there and no `catch` or `finally` sees it.
// The round then waits for the steps that are still running (step-tracker.ts), runs deferred clean-ups, disposes of its
// services and replies with the open questions. What is left of the handler is never resumed, and a fence
// (services/fence.ts) keeps any stray work away from the services.
//
// A step is remembered only if its work stays done. One that used a transactional service is rolled back with it, and
// so runs again in the next round (remember.ts). So does one that threw, unless another has taken its place
// (failed-steps.ts). Remembered steps finish in their first order (replay-queue.ts).

import type { InputRequest, Result } from '@plinth-mcp/envelope';
import type { Logger } from '@plinth-mcp/envelope/contract';
import { after, isPromise, type MaybePromise, toProtocolError } from '@plinth-mcp/envelope/unstable';
import { type Outcome, type Token, token } from '@plinth-mcp/registry';
import type { Journal } from '../api/journal.js';
import type { RequestContext } from '../request/context.js';
import type { Next } from '../request/run-steps.js';
import type { RequestService, ServiceOwner } from '../services/request-service.js';
import { ServiceScope } from '../services/service-scope.js';
import { never } from '../toolkit/never.js';
import { pinArguments } from './arguments.js';
import { currentStep, runAsStep } from './current-step.js';
import { Flow } from './flow.js';
import { HandlerStep, type StepKind } from './handler-step.js';
import { encryptState } from './request-state.js';
import { conclude, decideEnd, outcomeOf, type RoundEnd, settleTime } from './round-end.js';
import { StepTracker } from './step-tracker.js';

/** What a called tool knows of the handler that called it. */
export interface Caller {
  readonly round: Round;
  readonly step: HandlerStep;
  /** Hears of each round of the called tool that has request services. */
  onServices(round: Round): void;
}

/** Set on the request of a tool that another calls. */
export const CallingRound: Token<Caller> = token('calling round');

type CleanUp = (outcome: Outcome) => unknown;

/** One run of a handler, or of a hook around it. Whatever it may not need is made on first use. */
export class Round implements ServiceOwner {
  readonly request: RequestContext;
  /** Set once the round can take no more steps. */
  outcome: Outcome | undefined;
  /** Present if the round has request services. */
  scope: ServiceScope | undefined;
  /** Whether the hook whose round this is has let the handler run. */
  hasCalledNext = false;
  #steps: StepTracker | undefined;
  #stepsByKey: Map<string, HandlerStep> | undefined;
  #questions: Map<string, InputRequest> | undefined;
  #suspension: ((journal: Journal) => MaybePromise<Result>) | undefined;
  /** An error that fails the request, whatever the handler catches. */
  #failure: { readonly error: unknown } | undefined;
  #handlerEnd: RoundEnd | undefined;
  #cleanUps: CleanUp[] | undefined;
  #onStop: ((end?: RoundEnd) => void) | undefined;
  #abortTimer: ReturnType<typeof setTimeout> | undefined;

  /** `outer` is the round of the hook around this one. They share one journal, and so one set of keys. */
  constructor(request: RequestContext, outer?: Round) {
    this.request = request;
    if (outer) this.#stepsByKey = new Map(outer.#stepsByKey);
  }

  get logger(): Logger {
    return this.request.logger;
  }

  get flow(): Flow {
    return Flow.of(this.request);
  }

  get caller(): Caller | undefined {
    return this.request.parent && this.request.locals.get(CallingRound);
  }

  /** The nearest request services: its own, or those of the tools that led to it. */
  get nearestScope(): ServiceScope | undefined {
    return this.scope ?? this.caller?.round.nearestScope;
  }

  /** Whether some part of the handler is waiting for the next round, or the round has ended. */
  get isStopped(): boolean {
    return this.outcome !== undefined || this.#steps?.isStopped === true;
  }

  get steps(): StepTracker {
    this.#steps ??= new StepTracker(this.caller?.step, () => this.#onStop?.());
    return this.#steps;
  }

  /** Runs `body` until it settles or stops, and then ends the round. */
  run(body: Next<this>): MaybePromise<Result> {
    let returned: MaybePromise<Result>;
    try {
      returned = body(this);
    } catch (error) {
      this.#handlerEnd = { error };
      return this.#end();
    }
    if (isPromise(returned)) return this.#endAfter(returned);
    this.#handlerEnd = { result: returned };
    return this.#end();
  }

  /** Runs a step of the handler under a key, which no other step of this round may have. */
  step<T>(kind: StepKind, key: string, work: (step: HandlerStep, entryKey: string) => MaybePromise<T>): Promise<T> {
    if (typeof key !== 'string') throw new TypeError(`call.${kind} takes a key first: a string that names this step`);
    const entryKey = `${kind} ${key}`;
    if (this.#cleanUps && currentStep() === this.#cleanUps)
      throw new TypeError(`A deferred clean-up cannot use call.${kind}: its round has ended. Use a service directly.`);
    if (this.outcome === 'complete')
      this.logger.warn(`"${entryKey}" came after its handler had returned, and was not run`);
    if (this.outcome) return never();
    this.#stepsByKey ??= new Map();
    const stepsByKey = this.#stepsByKey;
    const earlier = stepsByKey.get(entryKey);
    if (earlier && !earlier.canBeRetried) {
      throw new TypeError(`The key of "${entryKey}" is used twice in one run. In a loop, put the index in the key.`);
    }
    return this.steps.start(kind, key, (step) => {
      step.flow = this.flow;
      if (earlier) step.retry(earlier);
      stepsByKey.set(entryKey, step);
      return work(step, entryKey);
    });
  }

  /** This round's latest step under a key of the journal. */
  stepAt(entryKey: string): HandlerStep | undefined {
    return this.#stepsByKey?.get(entryKey);
  }

  /** Resolves once the steps that have been started have finished or stopped. */
  whenIdle(): Promise<void> | undefined {
    return this.#steps?.whenIdle();
  }

  /** Stops a step until the client has answered these questions, by wire key. */
  stopFor(step: HandlerStep, questions: Iterable<readonly [string, InputRequest]>): Promise<never> {
    this.#questions ??= new Map();
    for (const [wireKey, question] of questions) this.#questions.set(wireKey, question);
    return this.steps.stop(step);
  }

  /** Stops a step, and fails the request in a way that the handler cannot catch. */
  fail(step: HandlerStep, error: unknown): Promise<never> {
    this.#failure ??= { error };
    return this.steps.stop(step);
  }

  suspend(finish: (journal: Journal) => MaybePromise<Result>): Promise<never> {
    this.#suspension ??= finish;
    return this.steps.stop();
  }

  defer(cleanUp: CleanUp): void {
    const { outcome } = this;
    if (typeof cleanUp !== 'function') throw new TypeError('call.defer takes a function');
    if (!this.#cleanUps && !this.scope) this.#endIfStuck();
    this.#cleanUps ??= [];
    if (!outcome) this.#cleanUps.push(cleanUp);
    // Stray work can take a lock after its round has ended.
    else void (async () => cleanUp(outcome))().catch((err) => this.logger.error({ err }, 'A deferred clean-up failed'));
  }

  openScope(): ServiceScope {
    if (!this.#cleanUps) this.#endIfStuck();
    this.scope = new ServiceScope(this.request, this, this.caller?.round.nearestScope);
    this.caller?.onServices(this);
    return this.scope;
  }

  noteUse(service: RequestService): void {
    this.steps.noteUse(service);
  }

  notePendingCall(service: RequestService, call: Promise<unknown>): void {
    this.steps.notePendingCall(service, call);
  }

  isInLiveHandler(): boolean {
    const step = currentStep();
    return step instanceof HandlerStep && step.tracker.isLive;
  }

  /** A handler that ignores its signal would otherwise keep its connection or its lock for ever. */
  #endIfStuck(): void {
    this.request.whenAborted((error) => {
      if (!this.outcome) this.#abortTimer = setTimeout(() => this.#onStop?.({ error }), settleTime(this.request));
    });
  }

  #endAfter(returned: PromiseLike<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      let hasBegun = false;
      const end = (handlerEnd?: RoundEnd) => {
        this.#handlerEnd ??= handlerEnd;
        if (hasBegun) return;
        hasBegun = true;
        try {
          resolve(this.#end());
        } catch (error) {
          reject(error);
        }
      };
      this.#onStop = end;
      returned.then(
        (result) => end({ result }),
        (error) => end({ error }),
      );
      if (this.#steps?.isStopped) end();
    });
  }

  #end(): MaybePromise<Result> {
    if (this.#steps || this.scope || this.#cleanUps) {
      return after(this.#steps?.close(settleTime(this.request)), (abandoned = []) => this.#wrapUp(abandoned));
    }
    const end = this.#handlerEnd as RoundEnd;
    this.outcome = outcomeOf(this.request, end);
    return conclude(end);
  }

  #wrapUp(abandoned: readonly HandlerStep[]): MaybePromise<Result> {
    const end = decideEnd(this.request, {
      handlerEnd: this.#failure ?? this.#handlerEnd,
      services: this.scope?.own ?? [],
      abandoned,
      pause: this.#steps?.isStopped ? () => this.#pause() : undefined,
    });
    this.outcome = outcomeOf(this.request, end);
    clearTimeout(this.#abortTimer);
    return after(this.scope || this.#cleanUps ? this.#cleanUp(end) : end, conclude);
  }

  /** Runs the deferred clean-ups and disposes of the services. One that fails changes how the round ends. */
  async #cleanUp(decided: RoundEnd): Promise<RoundEnd> {
    let end = decided;
    const deferred = this.#cleanUps ?? [];
    // Their list stands in for a step, so that `step` can tell them from stray work.
    const asDeferred = (cleanUp: CleanUp) => (outcome: Outcome) => runAsStep(deferred, () => cleanUp(outcome));
    const cleanUps = [...deferred.map(asDeferred).reverse(), (outcome: Outcome) => this.scope?.close(outcome)];
    for (const cleanUp of cleanUps) {
      try {
        await cleanUp(outcomeOf(this.request, end));
      } catch (error) {
        // The earlier error would be lost otherwise.
        if ('error' in end) toProtocolError(end.error, this.logger);
        end = { error };
      }
    }
    return end;
  }

  #pause(): MaybePromise<Result> {
    const { request, flow } = this;
    const { journal } = flow.shared;
    return after(pinArguments(request, flow), () => {
      // Questions that are already open come before a suspension.
      if (this.#suspension && !this.#questions) return this.#suspension(journal);
      const isStored = request.parent !== undefined || request.inProcess?.journal !== undefined;
      return after(isStored ? undefined : encryptState(request, journal), (requestState) => ({
        resultType: 'input_required',
        inputRequests: Object.fromEntries(this.#questions ?? []),
        requestState,
      }));
    });
  }
}

/**
 * What to await while entries of the journal are being saved. A handler that holds a transaction does not wait, since
 * the store may need the very connection that the transaction has.
 */
export function waitIfSafe(saving: unknown, round: Round | undefined): unknown {
  if (!isPromise(saving) || !round?.nearestScope?.holdsTransaction) return saving;
  saving.then(undefined, () => {});
  return undefined;
}
