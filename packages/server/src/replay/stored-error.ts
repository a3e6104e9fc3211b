import { ProtocolError } from '@plinth-mcp/envelope';
import { ToolError } from '@plinth-mcp/registry';

/** The classes that a copy can have. Each comes before the one that it extends. */
const CLASSES = new Map(Object.entries({ ToolError, ProtocolError, TypeError, RangeError, SyntaxError, Error }));
const LONGEST_TEXT = 1000;
const MOST_CAUSES = 3;

/** What the journal keeps of a thrown value. */
export interface StoredError {
  /** Absent for a value that is no error. */
  readonly base?: string | undefined;
  /** The fields of an object that hold text, numbers or booleans, or else the value itself. */
  readonly value?: unknown;
  readonly cause?: StoredError;
}

const isScalar = (value: unknown) => ['string', 'number', 'boolean'].includes(typeof value);
const shortened = (value: unknown) => (typeof value === 'string' ? value.slice(0, LONGEST_TEXT) : value);

/** Keeps enough of a thrown value for a `catch` to tell it from others. */
export function storeError(thrown: unknown, causesLeft: number = MOST_CAUSES): StoredError {
  if (typeof thrown !== 'object' || thrown === null) return isScalar(thrown) ? { value: shortened(thrown) } : {};
  const { name, message, code, cause } = thrown as Error & { code?: unknown };
  const fields = Object.entries({ ...thrown, name, message, code }).filter(([, value]) => isScalar(value));
  return {
    base: [...CLASSES].find(([, type]) => thrown instanceof type)?.[0],
    value: Object.fromEntries(fields.map(([key, value]) => [key, shortened(value)])),
    cause: cause !== undefined && causesLeft > 0 ? storeError(cause, causesLeft - 1) : undefined,
  };
}

/** A copy of what was thrown. */
export function restoreError({ base, value, cause }: StoredError): unknown {
  if (typeof value !== 'object') return value;
  const copy = base ? Object.setPrototypeOf(new Error(), (CLASSES.get(base) ?? Error).prototype) : {};
  return Object.assign(copy, value, cause && { cause: restoreError(cause) });
}
