import { isJsonObject } from '@plinth-mcp/envelope';
import { listOf, type Node, nodeOf } from '../document/node.js';
import type { References } from '../document/references.js';
import { Discriminators } from './discriminators.js';
import { type Keywords, ownKeywords } from './keywords.js';
import { merge, orNull } from './merge.js';

const ANYTHING: Keywords = {};

/**
 * Reads a document's schemas one level at a time, and each only once. A large document's schemas all refer to each
 * other, so whoever asks decides how deep to go.
 */
export class Schemas {
  readonly #references: References;
  readonly #discriminators: Discriminators;
  readonly #mergedSchemas = new Map<Node, Keywords>();
  readonly #forRequests = new Map<Node, Keywords>();
  readonly #names = new Map<Keywords, string>();

  constructor(references: References) {
    this.#references = references;
    this.#discriminators = new Discriminators(references, (source) => this.#merged(source));
  }

  /** A schema as a request must satisfy it: without read-only fields, and with the choices of its discriminator. */
  read(source: unknown): Keywords {
    return readOnce(source, this.#forRequests, (node) => this.#forRequest(node));
  }

  /** The name that the document has for a schema. */
  nameOf(keywords: Keywords): string | undefined {
    return this.#names.get(keywords);
  }

  /** A schema with its `$ref` and `allOf` merged into it. */
  #merged(source: unknown): Keywords {
    return readOnce(source, this.#mergedSchemas, (node) => {
      const parents = this.#parentsOf(node).map((parent) => this.#inherited(parent));
      const keywords = [...parents, ownKeywords(node)].reduce(merge);
      return isNullable(node) ? orNull(keywords) : keywords;
    });
  }

  #forRequest(source: Node): Keywords {
    const [parent, ...more] = this.#parentsOf(source);
    const own = parent !== undefined && more.length === 0 && !source.discriminator ? ownKeywords(source) : undefined;
    if (!own || !Object.keys(own).every(isAnnotation)) {
      return this.#discriminators.apply(source, this.#withoutReadOnly(this.#merged(source)));
    }
    // It is another name for its parent, not a subtype, so it has all the parent's choices.
    const target = this.read(parent);
    const described = Object.keys(own).length > 0 ? { ...target, ...own } : target;
    const keywords = isNullable(source) ? orNull(described) : described;
    const name = this.#names.get(target) ?? (source.$ref as string | undefined)?.split('/').pop();
    if (name && keywords !== ANYTHING) this.#names.set(keywords, name);
    return keywords;
  }

  #parentsOf({ $ref, allOf }: Node): readonly unknown[] {
    return typeof $ref === 'string' ? [this.#references.target($ref), ...listOf(allOf)] : listOf(allOf);
  }

  /** A subtype does not inherit its parent's list of subtypes. */
  #inherited(parent: unknown): Keywords {
    const { anyOf, ...rest } = this.#merged(parent);
    const self = this.#references.follow(parent);
    const isSubtype = (branch: unknown) =>
      listOf(this.#references.follow(branch).allOf).some((part) => this.#references.follow(part) === self);
    return anyOf?.some(isSubtype) ? rest : this.#merged(parent);
  }

  #withoutReadOnly(keywords: Keywords): Keywords {
    const fields = Object.entries(keywords.properties ?? {});
    const isReadOnly = (schema: unknown) => nodeOf(schema).readOnly === true || this.#merged(schema).readOnly;
    const hidden = fields.filter(([, schema]) => schema === false || isReadOnly(schema)).map(([name]) => name);
    return hidden.length > 0 ? withoutFields(keywords, hidden) : keywords;
  }
}

function readOnce(source: unknown, known: Map<Node, Keywords>, read: (node: Node) => Keywords): Keywords {
  if (!isJsonObject(source)) return ANYTHING;
  let keywords = known.get(source);
  if (keywords) return keywords;
  // A schema that is its own ancestor inherits nothing more from itself.
  known.set(source, ANYTHING);
  try {
    keywords = read(source);
  } catch (error) {
    known.delete(source);
    throw error;
  }
  known.set(source, keywords);
  return keywords;
}

/** An object's schema, less some of its fields. */
export function withoutFields(keywords: Keywords, names: readonly string[]): Keywords {
  const { properties = {}, required = [] } = keywords;
  return {
    ...keywords,
    properties: Object.fromEntries(Object.entries(properties).filter(([name]) => !names.includes(name))),
    required: required.filter((name) => !names.includes(name)),
  };
}

const isNullable = (source: Node) => source.nullable === true || source['x-nullable'] === true;
const isAnnotation = (keyword: string) => ['description', 'default', 'deprecated', 'readOnly', 'xml'].includes(keyword);
