import * as z from 'zod';
import { invalidParams, type ProtocolError } from '../errors.js';

/** The schema of one part of a message. It is built on first use, so that unused ones cost nothing at import. */
export interface Shape<T> {
  /** The zod schema, for building larger ones. */
  readonly schema: z.ZodType<T>;
  /** Whether a value has this shape. Members that the shape does not know are allowed. */
  is(value: unknown): value is T;
  /** Returns the value itself, or throws an error that names the wrong member under `path`. */
  parse(value: unknown, path: string, refuse?: (problem: string) => ProtocolError | Error): T;
}

// Generating a validator costs about as much as running the interpreter this many times.
const USES_BEFORE_COMPILING = 50;
// Otherwise zod keeps an issue for each of a million bad items.
const FIRST_ISSUE: z.core.ParseContextInternal<z.core.$ZodIssue> = { abortEarly: true };

/** Makes a `Shape` from a schema that has no defaults or transforms. */
export function shape<T>(build: () => z.ZodType<T>): Shape<T> {
  let schema: z.ZodType<T> | undefined;
  let validator: z.ZodType<T> | undefined;
  let uses = 0;
  const self: Shape<T> = {
    get schema() {
      schema ??= build();
      return schema;
    },
    is(value): value is T {
      if (!validator && ++uses > USES_BEFORE_COMPILING) validator = z.compile(self.schema);
      return z.validate(validator ?? self.schema, value);
    },
    parse(value, path, refuse = invalidParams) {
      if (self.is(value)) return value;
      const issue = self.schema.safeParse(value, FIRST_ISSUE).error?.issues[0];
      throw refuse(
        `${z.core.toDotPath([...path.split('.'), ...(issue?.path ?? [])]).slice(0, 300)}: ${issue?.message}`,
      );
    },
  };
  return self;
}

/** Any JSON object, without a visit to its members. */
export function anyObject(): z.ZodType<Readonly<Record<string, unknown>>> {
  return z.object({});
}

/** An object whose members all fit one schema. Unlike `z.record`, it can stop at the first that does not. */
export function objectOf<T>(member: z.ZodType<T>): z.ZodType<Readonly<Record<string, T>>> {
  return z.object({}).catchall(member);
}
