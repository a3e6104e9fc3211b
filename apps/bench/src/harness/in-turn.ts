import type { Settings } from './row.js';

// Code needs this long under load until V8 has optimised it and the heap has grown.
const WARM_UP_SECONDS = 5;

/** One of the things that a row compares. */
export interface Subject<Sample> {
  label: string;
  sample(): Promise<Sample>;
}

/** Samples the subjects in turn, so that a slow spell hits all alike. The `warmUps` before the rounds do not count. */
export async function inTurn<Sample>(
  subjects: Subject<Sample>[],
  rounds: number,
  warmUps = 1,
): Promise<Record<string, Sample[]>> {
  const samples: Record<string, Sample[]> = {};
  for (let round = 1 - warmUps; round <= rounds; round++) {
    for (const { label, sample } of subjects) {
      const taken = await sample().catch((cause: Error) => {
        throw new Error(`${label}: ${cause.message}`, { cause });
      });
      if (round > 0) samples[label] = [...(samples[label] ?? []), taken];
    }
  }
  return samples;
}

/** `inTurn` for subjects that are under load for `seconds` at a time. It warms them up until their rates are steady. */
export function ratesInTurn<Sample>(
  subjects: Subject<Sample>[],
  { rounds, seconds }: Settings,
): Promise<Record<string, Sample[]>> {
  return inTurn(subjects, rounds, Math.ceil(WARM_UP_SECONDS / seconds));
}
