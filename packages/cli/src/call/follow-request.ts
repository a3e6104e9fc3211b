import type { Answerer, RequestOptions } from '@plinth-mcp/client';
import { ExitCode, Failure, interrupted } from '../failure.js';
import { err, isInteractive } from '../terminal/screen.js';
import { shortList } from '../terminal/wording.js';
import type { Invocation } from './invocation.js';
import { ProgressLine } from './progress-line.js';
import { unanswered } from './scripted-answers.js';

/** Sends a request, and handles its progress, questions and task. Ctrl-C and `--timeout` cancel it. */
export async function followRequest<Result>(
  { answers, options: { timeout } }: Pick<Invocation, 'answers' | 'options'>,
  send: (options: RequestOptions) => Promise<Result>,
): Promise<Result> {
  const line = new ProgressLine();
  const controller = new AbortController();
  const cancel = () => controller.abort(interrupted());
  const giveUp = () => controller.abort(new Failure(ExitCode.Server, `Cancelled after ${timeout} s (--timeout).`));
  const timer = timeout === undefined ? undefined : setTimeout(giveUp, timeout * 1000);
  const unused = new Set(answers.keys());

  const answer = async (...[{ method, params }, { key, signal }]: Parameters<Answerer>) => {
    line.clear();
    if (method !== 'elicitation/create')
      throw new Failure(ExitCode.Unanswered, `The server asks for ${method}, which plinth cannot give.`);
    const scripted = answers.get(key);
    if (scripted && unused.delete(key)) return scripted;
    if (scripted || !isInteractive()) throw unanswered(key, params, scripted !== undefined);
    return (await import('./ask-in-terminal.js')).askInTerminal(params, signal);
  };

  // Not `once`: under npx or npm run, one Ctrl-C can arrive twice.
  process.on('SIGINT', cancel).on('SIGTERM', cancel);
  try {
    const result = await send({
      signal: controller.signal,
      onProgress: (progress) => line.progress(progress),
      onTask: (task) => line.task(task),
      // Through the signal, a question without an answer also cancels the task that waits for it.
      answers: (question, context) =>
        answer(question, context).catch((error) => {
          controller.abort(error);
          throw error;
        }),
    });
    line.clear();
    if (unused.size > 0) err.warn(`The server did not ask: ${shortList([...unused])}`);
    return result;
  } finally {
    line.clear();
    clearTimeout(timer);
    if (!controller.signal.aborted) process.off('SIGINT', cancel).off('SIGTERM', cancel);
  }
}
