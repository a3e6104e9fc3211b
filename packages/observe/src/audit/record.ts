import { isValidTraceId, trace } from '@opentelemetry/api';
import type { Exchange, RequestMessage } from '@plinth-mcp/envelope';
import type { Caller, HttpInfo, Refusal } from '@plinth-mcp/envelope/contract';
import type { Capability } from '@plinth-mcp/registry';
import type { ServerRequest } from '@plinth-mcp/server';
import { callerText } from '../caller-text.js';
import type { RequestOutcome } from '../outcome.js';
import { argumentsDigest, argumentsOf } from './digest.js';

/** One use of a capability, or one attempt. It is flat JSON, and holds no argument, URI or result. */
export interface AuditRecord {
  /** A UUID. A batch can reach a sink twice, and this tells the repeats. */
  readonly id: string;
  /** When the request began, in ISO 8601. */
  readonly time: string;
  readonly server: string;
  readonly transport: Caller['transport'];
  readonly method: string | undefined;
  /** Absent when the server has no such capability, or refused the request before looking. */
  readonly kind: Capability['kind'] | undefined;
  /** The definition's name, or else the name that the caller asked for. */
  readonly capability: string | undefined;
  /** The capability whose handler made this call. */
  readonly calledBy: string | undefined;
  readonly principal: string | undefined;
  readonly tenant: string | undefined;
  /** The OAuth client, from the principal's `client_id` or `azp` claim. */
  readonly clientId: string | undefined;
  /** What the client calls itself, which nothing checks. */
  readonly clientName: string | undefined;
  readonly clientVersion: string | undefined;
  readonly address: string | undefined;
  readonly traceId: string | undefined;
  /** Absent when the request was refused before its body was read. */
  readonly argumentsDigest: string | undefined;
  readonly outcome: RequestOutcome;
  /** The JSON-RPC error that the client got. */
  readonly errorCode: number | undefined;
  readonly durationMs: number;
}

/** A record whose request has not ended yet. */
export type OpenRecord = { -readonly [Key in keyof AuditRecord]: AuditRecord[Key] };

/** What all the records of one server are made with. */
export interface RecordSettings {
  readonly server: string;
  readonly key: string;
  readonly addressOf: (http: HttpInfo) => string | undefined;
}

/** The method of a refused request: from its body, or from its header if that is all that was read. */
export function methodOf({ request, http }: Pick<Refusal, 'request' | 'http'>): string | undefined {
  return request?.method ?? http?.headers['mcp-method'];
}

/** Writes down what a request asks for, before a handler can change its arguments. */
export function openRecord(
  { server, key, addressOf }: RecordSettings,
  { transport, principal, http, capability, parent }: Caller & Partial<Pick<ServerRequest, 'capability' | 'parent'>>,
  request: RequestMessage | undefined,
): OpenRecord {
  const method = methodOf({ request, http });
  const isNamed = method === 'tools/call' || method === 'prompts/get';
  const client = request?.exchange.client;
  return {
    id: crypto.randomUUID(),
    time: isoNow(),
    server,
    transport,
    method: callerText(method),
    kind: capability?.kind,
    capability: capability?.name ?? callerText(isNamed && (request ? request.params.name : http?.headers['mcp-name'])),
    calledBy: parent?.capability?.name,
    principal: callerText(principal?.id, 1000),
    tenant: callerText(principal?.tenant, 1000),
    clientId: callerText(principal?.claims?.client_id ?? principal?.claims?.azp),
    clientName: callerText(client?.name),
    clientVersion: callerText(client?.version),
    address: http && addressOf(http),
    traceId: traceIdOf(request?.exchange),
    argumentsDigest: request && argumentsDigest(key, argumentsOf(request)),
    outcome: 'refused',
    errorCode: undefined,
    durationMs: 0,
  };
}

function traceIdOf(exchange: Exchange | undefined): string | undefined {
  const sent = callerText(exchange?.trace.traceparent)?.slice(3, 35);
  if (sent && isValidTraceId(sent)) return sent;
  const active = trace.getActiveSpan()?.spanContext().traceId;
  return active && isValidTraceId(active) ? active : undefined;
}

let latest = { ms: 0, iso: '' };

/** Writing a time is a good part of a record's cost, and under load many records have the same one. */
function isoNow(): string {
  const ms = Date.now();
  if (ms !== latest.ms) latest = { ms, iso: new Date(ms).toISOString() };
  return latest.iso;
}
