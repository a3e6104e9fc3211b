import { after, attempt, isPromise, LONGEST_TIMER, type MaybePromise } from '@plinth-mcp/envelope/unstable';
import type { Change } from '@plinth-mcp/registry';
import type { RequestService } from '../services/request-service.js';
import { never } from '../toolkit/never.js';
import { quietly } from '../toolkit/quietly.js';
import { currentStep, followsAwait, runAsStep } from './current-step.js';
import { FailureList } from './failure-list.js';
import { HandlerStep, type StepKind } from './handler-step.js';
import { passMicrotasks } from './pass-microtasks.js';
import { ReplayQueue } from './replay-queue.js';
import { SharedCalls } from './shared-calls.js';

/** A step's promise. It notes who awaits it, since a step can await a question that was asked outside it. */
class StepPromise<T> extends Promise<T> {
  onAwait: (() => void) | undefined;

  static override get [Symbol.species](): PromiseConstructor {
    return Promise;
  }

  // biome-ignore lint/suspicious/noThenProperty: it is a promise
  override then<A = T, B = never>(
    onValue?: ((value: T) => A | PromiseLike<A>) | null,
    onError?: ((error: unknown) => B | PromiseLike<B>) | null,
  ): Promise<A | B> {
    this.onAwait?.();
    return super.then(onValue, onError);
  }
}

const nextTurn = () => new Promise((resolve) => setTimeout(resolve));
const RECHECK_MS = 1000;

/** Knows which steps of a round are still running, and which have stopped to wait for the next round. */
export class StepTracker {
  readonly root: HandlerStep;
  /** Whether some part of the handler is waiting for the next round. */
  isStopped = false;
  readonly failures: FailureList;
  answerCount = 0;
  /** The entry keys of the finished steps that the next round will run again, by when they finished. */
  readonly repeats: string[] = [];
  readonly #onStop: () => void;
  readonly #running = new Set<HandlerStep>();
  readonly #onIdle = new Set<() => void>();
  readonly #sharedCalls = new SharedCalls();
  readonly #replayQueue = new ReplayQueue();
  #isWindingDown = false;
  #isClosed = false;

  /** `caller` is the step of another round that called this tool. */
  constructor(caller: HandlerStep | undefined, onStop: () => void) {
    this.failures = caller?.tracker.failures ?? new FailureList();
    this.root = new HandlerStep(this, 'handler', '', caller);
    this.#onStop = onStop;
  }

  /** Whether the handler is still on its way to a result. */
  get isLive(): boolean {
    return !this.#isClosed && !this.isStopped && this.root.parent?.tracker.isLive !== false;
  }

  /** Runs a step. Its promise never settles if the step stops, or if the round has closed by the time it finishes. */
  start<T>(kind: StepKind, key: string, work: (step: HandlerStep) => MaybePromise<T>): Promise<T> {
    const parent = this.#current();
    // Work that has not begun loses nothing by waiting for the next round, and a loop of steps would never end.
    const isPostponed = this.#isWindingDown && kind !== 'ask' && followsAwait() && !this.#running.has(parent);
    if (this.#isClosed || isPostponed) return this.stop(parent);

    const step = new HandlerStep(this, kind, key, parent);
    this.#running.add(step);
    const result = attempt(
      () => work(step),
      (value) => (this.#finish(step) ? value : never()),
      (error) => {
        // A failed step runs again in the next round. Until then, code that waits behind a question cannot catch it.
        if (this.isStopped && !step.repeatsFailure) return this.stop(step);
        step.failure = { error, order: this.orderOf(step) };
        this.failures.add(step);
        return this.#finish(step) ? Promise.reject(error) : never();
      },
    );
    if (!isPromise(result)) return Promise.resolve(result);
    const promise = quietly(new StepPromise<T>((resolve, reject) => result.then(resolve, reject))) as StepPromise<T>;
    promise.onAwait = () => (step.state === 'stopped' ? this.stop(this.#current()) : step.waiters.add(this.#current()));
    step.promise = promise;
    return promise;
  }

  /** Leaves a step, and all that waits for it, to the next round. */
  stop(step: HandlerStep = this.#current()): Promise<never> {
    if (this.#running.delete(step)) {
      step.state = 'stopped';
      for (const waiter of [step.parent, ...step.waiters]) this.stop(waiter);
      this.#checkIdle();
    }
    if (!this.isStopped && !this.#isClosed) {
      this.isStopped = true;
      this.#onStop();
    }
    return never();
  }

  /** Puts a use of one of this round's services down to the step that made it, or to every step if that is not known. */
  noteUse(service: RequestService): void {
    const chain: HandlerStep[] = [];
    let step = currentStep() as HandlerStep | undefined;
    for (; step && step !== this.root && step.state !== 'finished'; step = step.parent) chain.push(step);
    if (step === this.root) for (const user of [step, ...chain]) user.used.add(service);
    else markAll(this.root, service);
  }

  /** Hears of a call to one of this round's services that has not settled yet. */
  notePendingCall(service: RequestService, call: Promise<unknown>): void {
    if (this.#running.size > 0) this.#sharedCalls.add(service, call);
  }

  /** Runs a `once` step's own code, and counts it as a user of the services whose calls it has waited for. */
  follow(step: HandlerStep, work: () => unknown): unknown {
    const trackers = this.#withCallers();
    const callsBefore = trackers.map((tracker) => tracker.#sharedCalls.count);
    return runAsStep(step, () =>
      after(work(), (value) => {
        for (const [index, tracker] of trackers.entries()) {
          for (const service of tracker.#sharedCalls.servicesOf(callsBefore[index] ?? 0)) service.onUse();
        }
        return value;
      }),
    );
  }

  /** The place of a finishing step among the others. One that has neither waited nor overtaken another needs none. */
  orderOf(step: HandlerStep): number | undefined {
    return step.promise || this.#running.size > 1 ? this.#replayQueue.nextOrder() : undefined;
  }

  /** Resolves when a remembered step with this place may finish. */
  turnOf(order: number | undefined): Promise<void> | undefined {
    return order === undefined ? undefined : this.#replayQueue.turnOf(order);
  }

  /** Puts a change down to the steps that have published it. */
  noteChange(change: Change): void {
    for (let step: HandlerStep | undefined = this.#current(); step; step = step.parent) step.changes.push(change);
  }

  /** Resolves once no step is running, or after `ms`. */
  whenIdle(ms: number = LONGEST_TIMER): Promise<void> | undefined {
    if (this.#running.size === 0) return undefined;
    return new Promise((resolve) => {
      const wake = () => {
        clearTimeout(timer);
        this.#onIdle.delete(wake);
        resolve();
      };
      const timer = setTimeout(wake, Math.min(ms, LONGEST_TIMER));
      this.#onIdle.add(wake);
    });
  }

  /**
   * Lets the running steps finish, and starts no more. It gives up on a `once` step after `ms`, because one can be
   * waiting for a question in a way that does not show, for instance behind a lock. Gives those that it gave up on.
   */
  close(ms: number): MaybePromise<HandlerStep[]> {
    // Questions that are awaited together go out together.
    return after(this.isStopped ? passMicrotasks() : undefined, () =>
      after(this.#replayQueue.draining, () => (this.#running.size > 0 ? this.#closeWhenIdle(ms) : this.#closeNow())),
    );
  }

  async #closeWhenIdle(ms: number): Promise<HandlerStep[]> {
    const deadline = Date.now() + ms;
    while (this.#running.size > 0) {
      const left = deadline - Date.now();
      if (left <= 0 && ![...this.#running].some(({ kind }) => kind === 'callTool')) break;
      this.#isWindingDown = this.isStopped;
      await this.whenIdle(left > 0 ? left : RECHECK_MS);
      await nextTurn();
    }
    return this.#closeNow();
  }

  #closeNow(): HandlerStep[] {
    this.#isClosed = true;
    return [...this.#running];
  }

  #withCallers(): StepTracker[] {
    const caller = this.root.parent?.tracker;
    return caller ? [this, ...caller.#withCallers()] : [this];
  }

  #current(): HandlerStep {
    const step = currentStep() as HandlerStep | undefined;
    return step?.tracker === this && step.state !== 'finished' ? step : this.root;
  }

  /** Says whether the handler may go on. */
  #finish(step: HandlerStep): boolean {
    step.state = 'finished';
    if (step.kind === 'ask') this.answerCount++;
    step.parent?.children.delete(step);
    this.#running.delete(step);
    this.#checkIdle();
    return !this.#isClosed;
  }

  #checkIdle(): void {
    if (this.#running.size === 0) for (const wake of this.#onIdle) wake();
  }
}

function markAll(step: HandlerStep, service: RequestService): void {
  step.used.add(service);
  for (const child of step.children) markAll(child, service);
}
