import type * as TypeBox from 'typebox/schema';
import { isObject, type Matches, memberSchemas, type SchemaNode, type Subschema } from '../json/node.js';
import { resolvePointer } from '../json/pointer.js';
import { holdsSchemas, IN_PLACE, mapSubschemas, someSubschema } from '../json/walk.js';
import { BOUNDS } from './keywords.js';

/** The part of TypeBox that Plinth uses. */
export type Library = Pick<typeof TypeBox, 'Check' | 'Compile'>;

type Test = (value: unknown) => boolean;

const ASSERTIONS = new Set(['type', 'const', 'enum', 'required', 'dependentRequired', 'format', ...BOUNDS]);
/** TypeBox nests one expression for each choice, and the stack of JavaScript's parser holds only so many. */
const MAX_INLINE_CHOICES = 50;

/**
 * Says whether values satisfy the parts of one normalised schema. TypeBox does the checking. Where its own keyword is
 * slow or wrong for some input, the keyword is handed over as a refinement, which is TypeBox's hook for custom checks.
 */
export class Validator {
  readonly root: SchemaNode;
  readonly matches: Matches;
  readonly #library: Library;
  readonly #allowsExtras: boolean;
  readonly #tests = new Map<SchemaNode, Test>();
  #verdicts = new Map<SchemaNode, Map<unknown, boolean>>();

  /** With `allowsExtras`, undeclared fields are no fault, as in a result from which they will be removed. */
  constructor(library: Library, root: SchemaNode, matches: Matches, allowsExtras = false) {
    this.#library = library;
    this.root = root;
    this.matches = matches;
    this.#allowsExtras = allowsExtras;
  }

  /** Whether a value satisfies a part of the schema, which is compiled on first use. */
  accepts(node: Subschema, value: unknown): boolean {
    if (!isObject(node)) return node;
    let test = this.#tests.get(node);
    if (!test) {
      test = this.#compile(this.#translate(node, false));
      this.#tests.set(node, test);
    }
    return test(value);
  }

  /** Whether a value satisfies some keywords that are no part of the schema. */
  acceptsOnce(keywords: SchemaNode, value: unknown): boolean {
    return this.#library.Check(this.#translate(keywords, false) as object, value);
  }

  /** Forgets the verdicts on one value's parts. Call it between values. */
  reset(): void {
    if (this.#verdicts.size > 0) this.#verdicts = new Map();
  }

  #compile(schema: object): Test {
    const { Check, Compile } = this.#library;
    try {
      const compiled = Compile(schema);
      if (compiled.IsAccelerated()) return (value) => compiled.Check(value);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
    }
    // There is no `eval`, or the schema is too large for one function.
    return (value) => Check(schema, value);
  }

  /** `isTracked` says that an outer `unevaluated*` keyword needs TypeBox to see which members this schema covers. */
  #translate(source: SchemaNode, isTracked: boolean): SchemaNode {
    const tracks = isTracked || hasUnevaluated(source);
    const node = this.#allowsExtras ? allowingExtras(source) : source;
    const kept = Object.entries(node).filter(([keyword]) => ASSERTIONS.has(keyword) || holdsSchemas(keyword));
    const { $defs, ...known }: SchemaNode = Object.fromEntries(kept);
    const tests = this.#takeOver(node, known, tracks);
    const translated = mapSubschemas(known, (child, step) => {
      if (tracks && IN_PLACE.has(step.keyword)) return this.#translate(child, true);
      // Such a schema has its references written out, which would not end if one of them leads back here.
      return hasUnevaluated(child) ? refined({}, [this.#reference(child)]) : this.#translate(child, false);
    });

    const target = node.$ref === undefined ? undefined : resolvePointer(this.root, node.$ref);
    if (target && tracks) translated.allOf = [...(translated.allOf ?? []), this.#translate(target, true)];
    else if (target) tests.push(this.#reference(target));
    return refined(translated, tests);
  }

  /** Gives the tests that replace TypeBox's own, and removes their keywords from `known`. */
  #takeOver(node: SchemaNode, known: SchemaNode, tracks: boolean): Test[] {
    const tests: Test[] = [];
    const { pattern, required = [] } = node;
    // TypeBox would use JavaScript's engine.
    if (pattern !== undefined) tests.push((value) => typeof value !== 'string' || this.matches(pattern, value));
    // TypeBox compares hashes, which are equal for `[[1], 2]` and `[[1, 2]]`.
    if (node.uniqueItems === true) tests.push((value) => !Array.isArray(value) || isUnique(value));
    // TypeBox takes any scheme, `javascript:` included.
    if (node.format === 'url')
      tests.push((value) => typeof value !== 'string' || /^(https?|ftp):\/\/\S+$/i.test(value));
    if (node.enum && (node.enum.length > MAX_INLINE_CHOICES || node.enum.some((one) => typeof one === 'object'))) {
      const choices = new Set(node.enum.map(canonical));
      tests.push((value) => choices.has(canonical(value)));
      delete known.enum;
    }
    // TypeBox would use JavaScript's engine for the keys, and takes what every object inherits for a field.
    const isInherited = (name: string) => name in Object.prototype;
    if (!tracks && (node.patternProperties || [...Object.keys(node.properties ?? {}), ...required].some(isInherited))) {
      const acceptsField = ([key, field]: [string, unknown]) =>
        memberSchemas(node, key, this.matches).every((member) => this.accepts(member, field));
      tests.push(
        (value) =>
          !isObject(value) ||
          (required.every((name) => Object.hasOwn(value, name)) && Object.entries(value).every(acceptsField)),
      );
      for (const keyword of ['properties', 'patternProperties', 'additionalProperties', 'required'])
        delete known[keyword];
    } else if (!tracks && node.additionalProperties === false) {
      // Without `eval`, TypeBox would build a regular expression of the names for each object.
      const names = new Set(Object.keys(node.properties ?? {}));
      tests.push((value) => !isObject(value) || Object.keys(value).every((key) => names.has(key)));
      delete known.additionalProperties;
    }
    return tests;
  }

  /** Remembers verdicts. Each branch of a recursive union would otherwise check the same parts again, at each level. */
  #reference(target: SchemaNode): Test {
    if (!hasReference(target)) return (value) => this.accepts(target, value);
    return (value) => {
      if (typeof value !== 'object') return this.accepts(target, value);
      const verdicts = this.#verdicts.get(target) ?? new Map<unknown, boolean>();
      this.#verdicts.set(target, verdicts);
      const verdict = verdicts.get(value) ?? this.accepts(target, value);
      verdicts.set(value, verdict);
      return verdict;
    };
  }
}

/** Whether a schema has a keyword that depends on which members its other parts cover. */
export function hasUnevaluated(node: SchemaNode): boolean {
  return (node.unevaluatedProperties ?? node.unevaluatedItems) !== undefined;
}

function refined(node: SchemaNode, tests: readonly Test[]): SchemaNode {
  return tests.length > 0 ? { ...node, '~refine': tests.map((check) => ({ check, error: () => '' })) } : node;
}

function hasReference(schema: SchemaNode): boolean {
  return someSubschema(schema, (node) => node.$ref !== undefined);
}

function allowingExtras(source: SchemaNode): SchemaNode {
  const { oneOf, ...node } = source;
  if (node.additionalProperties === false) delete node.additionalProperties;
  if (node.unevaluatedProperties === false) delete node.unevaluatedProperties;
  // Branches that only their undeclared fields set apart now overlap.
  if (oneOf) node.allOf = [...(node.allOf ?? []), { anyOf: oneOf }];
  return node;
}

function isUnique(items: readonly unknown[]): boolean {
  return new Set(items.map(canonical)).size === items.length;
}

/** Text that is the same for equal JSON values, whatever the order of their keys. */
function canonical(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonical)}]`;
  if (!isObject(value)) return JSON.stringify(value);
  const keys = Object.keys(value).sort();
  return `{${keys.map((key) => `${JSON.stringify(key)}:${canonical(value[key])}`)}}`;
}
