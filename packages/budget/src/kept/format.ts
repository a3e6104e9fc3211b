// The stored form of a result: small JSON records, so that a read loads only those that it needs.
//
//   header              Header
//   text:<name>         TextHeader. The document is named `whole`, and a long string in it by its offset
//   text:<name>:<n>     The nth chunk of that text
//   runs:<offset>       Runs, of the long array or object at that offset
//   keys:<offset>:<n>   The nth bucket of that object's keys. Each is `run * FINGERPRINTS + fingerprint`
import type { Source } from '@plinth-mcp/server/extension';
import type { ResultDocument } from '../document.js';
import type { Span } from '../json/scan.js';

/** Part of every key, so that processes with different formats can share a store. */
export const FORMAT_VERSION = 1;

/** The length of a chunk. A value is long if it is longer. */
export const CHUNK = 65_536;

/** The name of the document's own text. */
export const WHOLE = 'whole';

/** How many fingerprints there are to tell the keys of one bucket apart. */
export const FINGERPRINTS = 4096;

/** Whose a result is, and what it is. */
export interface Header {
  readonly server: string;
  readonly owner: string;
  /** The tool that gave it, and those which that tool called. If a definition is gone, so are its results. */
  readonly tools: readonly Source[];
  readonly expiresAt: number;
  /** The budget of a page. */
  readonly tokens: number;
  readonly format: ResultDocument['format'];
  readonly length: number;
  /** Where the JSON value stands in the text. */
  readonly root: Span;
}

/** Where a text's lines are. */
export interface TextHeader {
  readonly length: number;
  readonly lines: number;
  /** For each chunk, how many line feeds the text has up to its end. */
  readonly lineFeeds: readonly number[];
}

/** Neighbouring members that together are not long, or a single one that is. */
export interface Run extends Span {
  /** The index of the first. */
  readonly first: number;
  /** For a long member: where its value stands. */
  readonly value?: Span | undefined;
}

/** The members of a long array or object. */
export interface Runs {
  readonly runs: readonly Run[];
  /** How many buckets an object's keys are in. An array has none. */
  readonly buckets: number;
}

/** Where an object's key is filed. The hash is FNV-1a. */
export function placeOf(key: string, buckets: number): { bucket: number; fingerprint: number } {
  let hash = 0x811c9dc5;
  for (let at = 0; at < key.length; at++) hash = Math.imul(hash ^ key.charCodeAt(at), 0x01000193) >>> 0;
  return { bucket: Math.floor(hash / FINGERPRINTS) % buckets, fingerprint: hash % FINGERPRINTS };
}
