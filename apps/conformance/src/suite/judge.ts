/** One check, as the suite writes it to `checks.json`. */
export interface Check {
  readonly id: string;
  readonly status: string;
  readonly errorMessage?: string;
}

/** What a run of the suite comes to. */
export interface Verdict {
  readonly passed: number;
  readonly skipped: readonly string[];
  readonly faults: readonly string[];
}

const HARMLESS = new Set(['SUCCESS', 'INFO', 'SKIPPED']);

/** Stricter than the suite's exit code, which ignores warnings and the scenarios that it does not score. */
export function judge(expected: readonly string[], results: ReadonlyMap<string, readonly Check[]>): Verdict {
  const checks = [...results].flatMap(([scenario, all]) => all.map((check) => ({ scenario, ...check })));
  return {
    passed: checks.filter(({ status }) => status === 'SUCCESS').length,
    skipped: checks.filter(({ status }) => status === 'SKIPPED').map(({ scenario, id }) => `${scenario}: ${id}`),
    faults: [
      ...expected.filter((scenario) => !results.get(scenario)?.length).map((scenario) => `${scenario}: no results`),
      ...checks
        .filter(({ status }) => !HARMLESS.has(status))
        .map(({ scenario, id, status, errorMessage = '' }) => `${scenario}: ${status} ${id} ${errorMessage}`.trim()),
    ],
  };
}
