import { branchesOf, type SchemaNode } from '../json/node.js';
import { BranchFit } from './branch-fit.js';
import { DeclaredFields } from './declared-fields.js';
import { matcher } from './patterns.js';

/**
 * The fields of a schema that a library generated. No validator is at hand for those, so the branch of a union is an
 * estimate: the `closest` one, or the `first` that fits if undeclared fields are overlooked.
 */
export function generatedFields(root: SchemaNode, branch: 'closest' | 'first' = 'closest'): DeclaredFields {
  const matches = matcher();
  const fit = new BranchFit(root, matches);
  function choose(node: SchemaNode, value: unknown): SchemaNode[] {
    const branches = branchesOf(node) ?? [];
    const chosen = branch === 'first' ? fit.firstLoose(branches, value) : fit.closest(branches, value)[0];
    // A value that fits no branch is compared with the first, so that it counts as mistyped.
    return chosen ? [chosen] : branches.slice(0, 1);
  }
  return new DeclaredFields(root, { closed: 'if-stated', choose, matches });
}
