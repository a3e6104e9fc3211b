import { listOf, type Node, nodeOf, textOf } from '../document/node.js';
import type { References } from '../document/references.js';
import type { Keywords } from './keywords.js';

/** Writes OpenAPI's discriminators in plain JSON Schema: as a choice of subtypes that each say their own name. */
export class Discriminators {
  readonly #references: References;
  readonly #merged: (source: unknown) => Keywords;
  #subtypes: Map<Node, Node[]> | undefined;
  #names: Map<unknown, string> | undefined;

  constructor(references: References, merged: (source: unknown) => Keywords) {
    this.#references = references;
    this.#merged = merged;
  }

  /** Gives `keywords` with the choices of the discriminator in `source`, if there is one. */
  apply(source: Node, keywords: Keywords): Keywords {
    const field = textOf(source.discriminator) ?? textOf(nodeOf(source.discriminator).propertyName);
    if (field === undefined) return keywords;
    const { mapping, defaultMapping } = nodeOf(source.discriminator);
    const mapped = Object.entries(nodeOf(mapping)).map(([value, ref]) => ({ value, type: this.#typeAt(String(ref)) }));

    const named = (branch: unknown): unknown => {
      const type = this.#references.follow(branch);
      const values = mapped.filter((entry) => entry.type === type).map(({ value }) => value);
      const name = values.length > 0 ? undefined : this.#impliedName(type, field);
      if (name !== undefined) values.push(name);
      if (values.length === 0 || defaultMapping !== undefined) return branch;
      return { allOf: [branch, { properties: { [field]: { enum: values } }, required: [field] }] };
    };
    if (keywords.anyOf) return { ...keywords, anyOf: keywords.anyOf.map(named) };

    const subtypes = new Set([...mapped.flatMap(({ type }) => type ?? []), ...this.#descendantsOf(source)]);
    if (subtypes.size === 0) return keywords;
    // The base type stays a choice, since a document need not list every subtype.
    const { description } = keywords;
    const base = { allOf: [source, {}] };
    subtypes.delete(source);
    return { ...(description !== undefined && { description }), anyOf: [...[...subtypes].map(named), base] };
  }

  #typeAt(ref: string): Node | undefined {
    const type = this.#references.followIfPossible(this.#references.schemas[ref] ?? { $ref: ref });
    return Object.keys(type).length > 0 ? type : undefined;
  }

  /** A subtype goes by the name of its schema, unless its own field says otherwise. */
  #impliedName(type: Node, field: string): string | undefined {
    this.#names ??= new Map(Object.entries(this.#references.schemas).map(([name, schema]) => [schema, name]));
    const name = textOf(type['x-ms-discriminator-value'] ?? type['x-discriminator-value']) ?? this.#names.get(type);
    const choices = this.#merged(this.#merged(type).properties?.[field]).enum;
    return choices && !choices.includes(name) ? undefined : name;
  }

  #descendantsOf(base: Node): Set<Node> {
    this.#subtypes ??= this.#indexSubtypes();
    const found = new Set(this.#subtypes.get(base));
    for (const type of found) for (const subtype of this.#subtypes.get(type) ?? []) found.add(subtype);
    return found;
  }

  #indexSubtypes(): Map<Node, Node[]> {
    const subtypes = new Map<Node, Node[]>();
    for (const type of Object.values(this.#references.schemas).map(nodeOf)) {
      for (const parent of listOf(type.allOf).map((part) => this.#references.followIfPossible(part))) {
        if (!subtypes.has(parent)) subtypes.set(parent, []);
        subtypes.get(parent)?.push(type);
      }
    }
    return subtypes;
  }
}
