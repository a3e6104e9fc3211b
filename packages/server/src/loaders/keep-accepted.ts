import type { Problem } from '@plinth-mcp/registry/unstable';

/**
 * The candidates that a loader's `check` accepts. A check costs as much as the set is large, so a group that fails is
 * halved until its bad members are found. `check` gets a group, and the candidates that have been kept before it.
 */
export function keepAccepted<T>(
  candidates: readonly T[],
  check: (group: readonly T[], kept: readonly T[]) => readonly Problem[],
  refuse: (candidate: T, problems: readonly Problem[]) => void,
): T[] {
  let kept: T[] = [];

  function tryGroup(group: readonly T[]): void {
    const problems = check(group, kept);
    if (problems.length === 0) kept = [...kept, ...group];
    else if (group.length === 1) refuse(group[0] as T, problems);
    else {
      tryGroup(group.slice(0, group.length >> 1));
      tryGroup(group.slice(group.length >> 1));
    }
  }

  if (candidates.length > 0) tryGroup(candidates);
  return kept;
}
