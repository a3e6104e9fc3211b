import type { $ZodType } from 'zod/v4/core';
import { SchemaError } from '../schema-error.js';

/** The lowest version in this package's range for zod. */
const LOWEST = { major: 4, minor: 6, patch: 7 };
const UPGRADE = `Upgrade that copy of zod to ${Object.values(LOWEST).join('.')} or later. \`npm ls zod\` shows where it comes from.`;

/** Whether this package can read a schema. It would drop an older zod's descriptions, or check its values wrongly. */
export function isSupportedVersion(schema: $ZodType): boolean {
  if (!schema._zod) return false;
  const { major, minor, patch } = schema._zod.version;
  return (major - LOWEST.major || minor - LOWEST.minor || patch - LOWEST.patch) >= 0;
}

/** Throws for a schema that an older zod made. */
export function assertSupportedVersion(schema: $ZodType): void {
  if (isSupportedVersion(schema)) return;
  if (!schema._zod) throw new SchemaError('a part of the schema was made with zod 3, or not with zod', UPGRADE);
  const { major, minor, patch } = schema._zod.version;
  throw new SchemaError(`the schema, or a part of it, was made with zod ${major}.${minor}.${patch}`, UPGRADE);
}
