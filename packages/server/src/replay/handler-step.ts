import type { Change } from '@plinth-mcp/registry';
import type { RequestService } from '../services/request-service.js';
import type { Flow } from './flow.js';
import type { StepTracker } from './step-tracker.js';

/** What a handler can do that has an entry in the journal. */
export type StepKind = 'ask' | 'once' | 'callTool' | 'relay';

/** One use of `ask`, `once` or `callTool` in one round. The handler itself is the root of their tree. */
export class HandlerStep {
  readonly tracker: StepTracker;
  readonly kind: StepKind | 'handler';
  readonly key: string;
  readonly parent: HandlerStep | undefined;
  /** The steps inside it that have not finished. */
  readonly children: Set<HandlerStep> = new Set();
  /** The steps that cannot finish before this one does. */
  readonly waiters: Set<HandlerStep> = new Set();
  /** The request services that it has used, itself or through a step inside it. */
  readonly used: Set<RequestService> = new Set();
  /** What it has published, itself or through a step inside it. */
  readonly changes: Change[] = [];
  /** How many steps of the round had failed when it began. */
  readonly failuresBefore: number;
  /** How many steps had finished by then that the next round will run again. */
  readonly repeatsBefore: number;
  /** How many questions had been answered by then. */
  readonly answersBefore: number;
  /** The part of the journal that has its entries. The handler itself has none. */
  flow: Flow | undefined;
  /** How many tries under its key came before it in this round. */
  attempt = 0;
  /** Whether a question has been answered since the last of those tries began. */
  followsAnswer = false;
  state: 'running' | 'stopped' | 'finished' = 'running';
  /** Present if it did not finish at once. */
  promise: Promise<unknown> | undefined;
  /** Whether a later step has taken its key. */
  isRetried = false;
  /** Whether it only throws what it threw in an earlier round. */
  repeatsFailure = false;
  failure: { readonly error: unknown; readonly order: number | undefined } | undefined;

  constructor(tracker: StepTracker, kind: HandlerStep['kind'], key: string, parent: HandlerStep | undefined) {
    this.tracker = tracker;
    this.kind = kind;
    this.key = key;
    this.parent = parent;
    this.failuresBefore = tracker.failures.count;
    this.repeatsBefore = tracker.repeats.length;
    this.answersBefore = tracker.answerCount;
    parent?.children.add(this);
  }

  /** Its key in the journal. */
  get entryKey(): string {
    return `${this.kind} ${this.key}`;
  }

  /** Whether its key may be used again, by a retry of it or of a step around it. */
  get canBeRetried(): boolean {
    if (this.state !== 'finished') return false;
    for (let step: HandlerStep | undefined = this; step?.tracker === this.tracker; step = step.parent) {
      if (step.failure) return true;
    }
    return false;
  }

  /** Whether a question would undo some of its work. */
  get mayBeUndone(): boolean {
    return [...this.used].some(({ mayUndo }) => mayUndo);
  }

  /** How messages refer to it. */
  get name(): string {
    return `${this.kind}(${JSON.stringify(this.key)})`;
  }

  /** Makes it the next try of an earlier step. */
  retry(earlier: HandlerStep): void {
    earlier.isRetried = true;
    this.attempt = earlier.attempt + 1;
    this.followsAnswer = this.answersBefore > earlier.answersBefore;
  }
}
