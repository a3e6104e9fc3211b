import type { Problem } from '@plinth-mcp/registry/unstable';

/**
 * The candidates that a loader's `check` accepts. A check costs as much as the set is large, so a group that fails is
 * halved until its bad members are found. `check` gets a set to try, and the group that is new in it.
 */
export function keepAccepted<T>(
  candidates: readonly T[],
  check: (set: readonly T[], group: readonly T[]) => readonly Problem[],
  refuse: (candidate: T, problems: readonly Problem[]) => void,
): T[] {
  let kept: T[] = [];

  function tryGroup(group: readonly T[]): void {
    const set = [...kept, ...group];
    const problems = check(set, group);
    if (problems.length === 0) kept = set;
    else if (group.length === 1) refuse(group[0] as T, problems);
    else {
      tryGroup(group.slice(0, group.length >> 1));
      tryGroup(group.slice(group.length >> 1));
    }
  }

  if (candidates.length > 0) tryGroup(candidates);
  return kept;
}
