import type { Fields } from '@plinth-mcp/envelope';
import type { Parsed, Sent } from '../schema/schema.js';

type OrFields<T> = unknown extends T ? Fields : T;

/** The arguments as a handler gets them, for an `input` schema or none. */
export type ParsedArguments<S> = S extends object ? OrFields<Parsed<S>> : Record<never, never>;

/** The arguments as a caller sends them, for an `input` schema or none. */
export type SentArguments<S> = S extends object ? OrFields<Sent<S>> : Record<string, never>;
