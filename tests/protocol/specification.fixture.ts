import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import { expect } from 'vitest';
import type { Loose } from '../transports/messages.fixture.js';

const folder = resolve(import.meta.dirname, '../..', process.env.PROTOCOL_DIR ?? '../shared/protocol');
if (!existsSync(join(folder, 'schema.json'))) {
  throw new Error(`${folder} has no schema.json. Set PROTOCOL_DIR to the specification's schema/2026-07-28 folder.`);
}

const readJson = (...path: string[]): Loose => JSON.parse(readFileSync(join(folder, ...path), 'utf8'));

const schema = readJson('schema.json');
const ajv = addFormats.default(new Ajv2020({ strict: false })).addSchema(schema, 'mcp');

/** The definitions that make up one of the schema's unions. */
export const membersOf = (union: string): string[] =>
  schema.$defs[union].anyOf.map(({ $ref }: Loose) => $ref.split('/').at(-1));

/** The members that the schema requires of a definition. */
export const requiredOf = (definition: string): string[] => schema.$defs[definition].required ?? [];

/** The published examples of a definition. There is at least one. */
export function examplesOf(definition: string): Loose[] {
  const files = readdirSync(join(folder, 'examples', definition));
  expect(files).not.toEqual([]);
  return files.map((file) => readJson('examples', definition, file));
}

/** What the schema finds wrong with a value. */
export const faultsOf = (definition: string, value: unknown) =>
  ajv.validate(`mcp#/$defs/${definition}`, value) ? [] : ajv.errors;
