import type { SchemaNode } from '../json/node.js';
import { pointerKeys, resolvePointer } from '../json/pointer.js';
import { fieldAt, mapSubschemas, walkSchema } from '../json/walk.js';
import { type Path, problemAt } from '../problems.js';
import { SchemaError } from '../schema-error.js';

/** The error for a `$ref` that leads out of its schema, or to nothing. */
export function unresolvedReference(ref: string, path: Path): SchemaError {
  const cause = ref.startsWith('#') ? 'points to nothing' : 'points outside the schema, and is never fetched';
  return new SchemaError(
    problemAt(path, `$ref "${ref}" ${cause}`),
    'Put the subschema in the root $defs and refer to it as "#/$defs/<name>".',
  );
}

/** Inlines every `$ref`, since many clients follow none. Recursive ones stay, and point into the root `$defs`. */
export function inlineReferences(document: SchemaNode): SchemaNode {
  const { $defs, definitions, ...root } = document;
  const names = new Map<string, string>();
  const kept: [string, SchemaNode][] = [];
  const inner = new Map<string, string[]>();
  const recursive = new Map<string, boolean>();
  const targetOf = (ref: string) => (ref === '#' ? root : resolvePointer(document, ref));

  function resolve(ref: string, path: Path): SchemaNode {
    const target = targetOf(ref);
    if (!target) throw unresolvedReference(ref, path);
    return target;
  }

  function referencesWithin(ref: string): string[] {
    const known = inner.get(ref);
    if (known) return known;
    const found: string[] = [];
    walkSchema(targetOf(ref) ?? {}, ({ $ref }) => {
      if (typeof $ref === 'string') found.push($ref);
    });
    inner.set(ref, found);
    return found;
  }

  function isRecursive(ref: string): boolean {
    if (!recursive.has(ref)) {
      const reached = new Set(referencesWithin(ref));
      for (const next of reached) for (const further of referencesWithin(next)) reached.add(further);
      recursive.set(ref, reached.has(ref));
    }
    return recursive.get(ref) === true;
  }

  function keep(ref: string, path: Path): string {
    let name = names.get(ref);
    if (name === undefined) {
      name = (pointerKeys(ref).at(-1) ?? 'root').replace(/^__/, '').replace(/[^\w.-]/g, '_');
      while ([...names.values()].includes(name)) name += '_';
      names.set(ref, name);
      kept.push([name, inline(resolve(ref, path), path)]);
    }
    return `#/$defs/${name}`;
  }

  function inline(node: SchemaNode, path: Path): SchemaNode {
    const copy = mapSubschemas(node, (child, step) => inline(child, [...path, ...fieldAt([step])]));
    if (typeof copy.$ref !== 'string') return copy;
    const { $ref, ...beside } = copy;
    if (isRecursive($ref)) return { ...beside, $ref: keep($ref, path) };
    return { ...inline(resolve($ref, path), path), ...beside };
  }

  const inlined = inline(root, []);
  if (kept.length === 0) return inlined;
  const withDefs = { ...inlined, $defs: Object.fromEntries(kept) };
  return dereference(withDefs, withDefs);
}

/** Replaces a schema's own `$ref` with what it points to. */
export function dereference(node: SchemaNode, root: SchemaNode): SchemaNode {
  if (node.$ref === undefined) return node;
  const { $ref, ...beside } = node;
  return { ...resolvePointer(root, $ref), ...beside };
}
