import { missingClientCapability, ProtocolError } from '@plinth-mcp/envelope';
import { after, attempt, missingCapabilities } from '@plinth-mcp/envelope/unstable';
import type { Answer, Question } from '@plinth-mcp/registry';
import { listProblems } from '@plinth-mcp/schema';
import { copyJson } from '../toolkit/copy-json.js';
import { differenceOf } from './computed-values.js';
import { fingerprint } from './fingerprint.js';
import type { HandlerStep } from './handler-step.js';
import { type PinnedValues, pinValues, withPinnedValues } from './pin-values.js';
import { toWireQuestion, type WireQuestion, withComplaint } from './questions.js';
import { requireSamePast } from './remember.js';
import { type Round, waitIfSafe } from './round.js';

interface AskEntry {
  /** The question's fingerprint. An answer counts only for the very question that was sent. */
  readonly question: string;
  readonly answer?: unknown;
  /** What the form's schema computed for the answer. */
  readonly computed?: PinnedValues | undefined;
}

/** `call.ask`. The handler gets what `toValue` makes of the answer. */
export function ask(
  round: Round,
  key: string,
  question: Question,
  toValue?: (answer: Answer<unknown>) => unknown,
): Promise<unknown> {
  if (round.hasCalledNext)
    throw new TypeError('`aroundHandler` can ask only before `next`: the handler would run twice');
  return round.step('ask', key, (step, entryKey) =>
    attempt(
      () => {
        const wire = toWireQuestion(question);
        return after(fingerprint(wire.request), (sent) => answerOrStop(round, step, entryKey, wire, sent));
      },
      (answer) => (toValue ? toValue(answer as Answer<unknown>) : answer),
      (error) => {
        // What the client did wrong, or cannot do, is not for the handler to catch.
        if (error instanceof ProtocolError) return round.fail(step, error);
        throw error;
      },
    ),
  );
}

function answerOrStop(
  round: Round,
  step: HandlerStep,
  entryKey: string,
  wire: WireQuestion,
  question: string,
): unknown {
  const { flow, request } = round;
  const wireKey = flow.wireKey(step.key);
  const stored = flow.read<AskEntry>(entryKey);
  const earlier = stored?.question === question ? stored : undefined;
  const refusal = stored && !earlier ? requireSamePast(round, step) : undefined;
  if (refusal) return refusal;

  const { responses } = flow.shared;
  const mayAnswer = earlier !== undefined || (flow.isNew && request.capability?.answersWithoutState);
  const answer = earlier?.answer ?? (mayAnswer && Object.hasOwn(responses, wireKey) ? responses[wireKey] : undefined);
  const read = answer === undefined ? undefined : wire.read(copyJson(answer), `params.inputResponses.${wireKey}`);
  return after(read, (checked) => {
    if (checked && !checked.problems)
      return accept(round, entryKey, earlier ?? { question }, wire, answer, checked.value);
    const missing = missingCapabilities(request.exchange.capabilities, wire.needs);
    if (missing) throw missingClientCapability(missing);
    flow.write(entryKey, { question } satisfies AskEntry);
    const complaint = checked && listProblems(checked.problems, request.runtime.limits.problems);
    return round.stopFor(step, [[wireKey, complaint ? withComplaint(wire.request, complaint) : wire.request]]);
  });
}

/** Keeps an answer, and gives it as the first round that had it did. */
function accept(round: Round, entryKey: string, entry: AskEntry, wire: WireQuestion, answer: unknown, value: unknown) {
  const { request, flow } = round;
  const sent = { action: Object(answer).action, value: Object(answer).content };
  if (entry.computed) return withPinnedValues(request, entry.computed, value, sent);
  if (entry.answer !== undefined) return value;
  const pinning = wire.computesValues ? pinValues(request, { difference: differenceOf(value, sent) }) : undefined;
  return after(pinning, (computed) => {
    flow.write(entryKey, { question: entry.question, answer, computed } satisfies AskEntry);
    // A task keeps the answer itself, but a run after a crash would compute other values for it.
    return after(computed && waitIfSafe(flow.save(entryKey), round), () => value);
  });
}
