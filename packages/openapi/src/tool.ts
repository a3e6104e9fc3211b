import type { JsonObject, ToolAnnotations } from '@plinth-mcp/envelope';
import { isSafeMethod, OutboundError, send, traceHeaders } from '@plinth-mcp/outbound';
import { type Call, defineTool, type JsonSchema, type Schema, type Tool, ToolError } from '@plinth-mcp/registry';
import { type Checked, type CompiledSchema, customSchema, plainSchema } from '@plinth-mcp/schema';
import { isPromise, type MaybePromise, wholeNumber } from '@plinth-mcp/server/extension';
import { shorten } from './document/node.js';
import type { Operation, ToolChanges } from './options.js';
import { decompressed } from './reply/content.js';
import { nextPageNote } from './reply/next-page.js';
import { resultOf, resultOfFailure } from './reply/result.js';
import { keepingQuery } from './request/redirects.js';
import { type RequestWriter, requestWriter, type Supplied } from './request/request.js';
import { mapLongIntegers } from './schema/long-integers.js';
import type { Signature } from './signature.js';
import type { Upstream } from './upstream.js';

/** What one tool is made of. */
export interface ToolParts {
  readonly operation: Operation;
  readonly signature: Signature;
  readonly settings: Omit<ToolChanges, 'fixed' | 'baseUrl'> & Pick<Tool, 'name' | 'needs'>;
  supply(call: Call): MaybePromise<Supplied>;
}

const LONGEST_DESCRIPTION = 2000;
const LONGEST_QUESTION = 2000;
const LONGEST_QUOTED_TEXT = 100;
/** The request's deadline has to come before the tool's, since only it can tell whether a write was confirmed. */
const GRACE_MS = 5000;
const USUAL_HEADERS = ['location', 'operation-location', 'retry-after', 'x-total-count'];

/** Makes the ordinary definition that stands for an operation. */
export function toolOf({ operation, signature, settings, supply }: ToolParts, upstream: Upstream): Tool {
  const { confirm, annotations, timeoutMs, ...rest } = settings;
  const { method } = operation;
  const { redirects } = upstream;
  const callMs = wholeNumber('timeoutMs', timeoutMs ?? upstream.limits.callMs);
  const limits = { ...upstream.limits, callMs };
  const shownHeaders = [...new Set([...USUAL_HEADERS, ...signature.replyHeaders])];
  let write: RequestWriter | undefined;

  async function run(args: JsonObject, call: Call): Promise<unknown> {
    if (confirm) await requireConsent(settings, args, call);
    const pending = supply(call);
    const supplied = isPromise(pending) ? await pending : pending;
    write ??= requestWriter(operation, signature, upstream.operations);
    const exact = mapLongIntegers(args, signature.inputSchema, BigInt) as JsonObject;
    const request = write(exact, supplied, traceHeaders(call.exchange.trace));
    const dispatcher = keepingQuery(upstream.dispatcher, request, supplied, signature);
    try {
      const sent = await send(request, { dispatcher, limits, redirects, call });
      const reply = sent.headers['content-encoding'] ? await decompressed(sent, limits.replyBytes) : sent;
      return resultOf(reply, {
        method,
        supplied,
        shownHeaders,
        noteOnNextPage: (link) => nextPageNote(link, args, signature),
      });
    } catch (error) {
      if (!(error instanceof OutboundError)) throw error;
      call.logger.warn({ err: error.cause, origin: request.origin }, `The API ${error.message}`);
      return resultOfFailure(error, method);
    }
  }

  return defineTool({
    description: descriptionOf(operation),
    ...rest,
    ...(timeoutMs !== undefined && { timeoutMs: timeoutMs + GRACE_MS }),
    annotations: { ...annotationsOf(method), ...annotations },
    input: lazyInput(signature.inputSchema),
    run: run as (args: unknown, call: Call) => Promise<unknown>,
  });
}

/** Most of a large API's tools are never called, so a schema is compiled by its first call. */
function lazyInput(json: JsonSchema): Schema {
  let compiled: CompiledSchema | undefined;
  return customSchema({
    json,
    deterministic: true,
    check(value) {
      compiled ??= plainSchema(json);
      // A long integer is checked as a short one of the same sign that ends in the same digits.
      const comparable = mapLongIntegers(value, json, (digits) => Number(digits.replace(/\d+(?=\d{14}$)/, '9')));
      const asGiven = (checked: Checked) => (checked.problems ? checked : { value });
      const checked = compiled.check(comparable);
      return checked instanceof Promise ? checked.then(asGiven) : asGiven(checked);
    },
  });
}

async function requireConsent({ name, confirm }: ToolParts['settings'], args: JsonObject, call: Call): Promise<void> {
  const question = typeof confirm === 'function' ? await confirm(args, call) : confirm;
  if (question === false) return;
  const message = typeof question === 'string' ? question : `Run ${name} with ${summaryOf(args)}?`;
  if (!(await call.confirm('confirm', message))) throw new ToolError('The user did not agree, so nothing was sent');
}

/** Long texts give way first, so that one of them cannot push an amount or a recipient out of the user's sight. */
function summaryOf(args: JsonObject): string {
  const whole = JSON.stringify(args);
  if (whole.length <= LONGEST_QUESTION) return whole;
  const brief = (_key: string, value: unknown) =>
    typeof value === 'string' ? shorten(value, LONGEST_QUOTED_TEXT) : value;
  return shorten(JSON.stringify(args, brief), LONGEST_QUESTION);
}

function descriptionOf({ summary = '', description = '', method, path, deprecated }: Operation): string {
  const text = description.startsWith(summary) ? description : `${summary}\n\n${description}`.trimEnd();
  return shorten((deprecated ? 'Deprecated. ' : '') + (text || `${method} ${path}`), LONGEST_DESCRIPTION);
}

function annotationsOf(method: string): ToolAnnotations {
  if (isSafeMethod(method)) return { readOnlyHint: true };
  // A POST can do anything, so it keeps the protocol's default of being destructive.
  return { readOnlyHint: false, destructiveHint: true, idempotentHint: method === 'PUT' || method === 'DELETE' };
}
