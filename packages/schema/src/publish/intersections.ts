import { branchesOf, distinct, fieldsByName, hasType, isObject, type SchemaNode } from '../json/node.js';
import { dereference } from './inline-references.js';

/**
 * Merges an `allOf` of objects into one object, or a union of them. Left apart, each closed member would refuse the
 * fields of the others.
 */
export function mergeIntersection(node: SchemaNode, root: SchemaNode): SchemaNode {
  if (!node.allOf) return node;
  const { allOf, required = [], ...beside } = node;
  const merged = merge(required.length > 0 ? [...allOf, { type: 'object', required }] : allOf, root, []);
  return merged ? { ...merged, ...beside } : node;
}

function merge(parts: SchemaNode[], root: SchemaNode, underWay: string[]): SchemaNode | undefined {
  const signature = JSON.stringify(parts);
  if (underWay.includes(signature)) return undefined;
  const inner = [...underWay, signature];
  const members = parts.flatMap((part) => membersOf(part, root));

  const union = members.find(branchesOf);
  if (union) {
    const others = members.filter((member) => member !== union);
    // A branch such as `null` cannot be met together with an object.
    const isObjectOnly = others.some((member) => member.type === 'object');
    const possible = branchesOf(union)?.filter((branch) => !isObjectOnly || hasType(branch, {}));
    const anyOf = possible?.map((branch) => merge([...others, branch], root, inner));
    return anyOf?.length && anyOf.every((branch) => branch !== undefined) ? { anyOf } : undefined;
  }

  const both = (nodes: SchemaNode[]): SchemaNode => {
    const allOf = distinct(nodes.filter((node) => Object.keys(node).length > 0));
    return allOf.length > 1 ? (merge(allOf, root, inner) ?? { allOf }) : (allOf[0] ?? {});
  };
  const merged: SchemaNode = Object.assign({}, ...members);
  if (members.every((member) => member.type === 'array' && !member.prefixItems)) {
    return { ...merged, items: both(members.map((member) => member.items).filter(isObject)) };
  }
  if (!members.every((member) => member.type === 'object')) return undefined;

  merged.properties = Object.fromEntries([...fieldsByName(members)].map(([name, fields]) => [name, both(fields)]));
  const required = new Set(members.flatMap((member) => member.required ?? []));
  if (required.size > 0) merged.required = [...required];
  const open = members.map((member) => member.additionalProperties).filter(Boolean);
  if (open.length > 0) merged.additionalProperties = both(open.filter(isObject));
  return merged;
}

function membersOf(part: SchemaNode, root: SchemaNode): SchemaNode[] {
  const member = dereference(part, root);
  return member.allOf && !member.type ? member.allOf.flatMap((inner) => membersOf(inner, root)) : [member];
}
