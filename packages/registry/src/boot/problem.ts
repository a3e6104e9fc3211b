/** The stable codes of the core's boot problems and warnings. Extensions add their own. */
export type ProblemCode =
  | 'unmatched-prefix'
  | 'claimed-twice'
  | 'unknown-server'
  | 'duplicate-name'
  | 'duplicate-path'
  | 'several-plugin-hosts'
  | 'missing-provider'
  | 'duplicate-provider'
  | 'cyclic-provider'
  | 'lifetime-mismatch'
  | 'unpublishable-schema'
  | 'invalid-template'
  | 'invalid-definition'
  | 'invalid-option'
  | 'scopes-without-auth'
  | 'missing-extension'
  | 'unassigned'
  | 'unknown-setting'
  | 'unportable-name';

/** Something that boot found wrong: `culprit` and `message` read as one sentence. */
export interface Problem {
  readonly code: ProblemCode | (string & {});
  readonly culprit: string;
  readonly message: string;
  readonly fix: string;
}

/** One report of everything that stops an app from starting, or a loader's capabilities from being served. */
export class BootError extends Error {
  override readonly name: string = 'BootError';
  declare readonly problems: readonly Problem[];

  constructor(problems: readonly Problem[]) {
    const entries = problems.map(
      ({ code, culprit, message, fix }) => `[${code}] ${culprit} ${message}.\n  Fix: ${fix}`,
    );
    super(`Found ${problems.length} ${problems.length === 1 ? 'problem' : 'problems'}:\n\n${entries.join('\n\n')}\n`);
    // Not enumerable, so that Node does not print the report a second time below the message.
    Object.defineProperty(this, 'problems', { value: problems });
  }
}

/** Names a capability in a report. */
export function culpritOf({ kind, name }: { readonly kind: string; readonly name: string }): string {
  return `${kind} ${JSON.stringify(name)}`;
}
