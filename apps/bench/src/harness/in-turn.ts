/** One of the things that a row compares. */
export interface Subject<Sample> {
  label: string;
  sample(): Promise<Sample>;
}

/** Samples each subject once to warm it up, then in turn for each round, so that a slow spell hits all alike. */
export async function inTurn<Sample>(subjects: Subject<Sample>[], rounds: number): Promise<Record<string, Sample[]>> {
  const samples: Record<string, Sample[]> = {};
  for (let round = 0; round <= rounds; round++) {
    for (const { label, sample } of subjects) {
      const taken = await sample().catch((cause: Error) => {
        throw new Error(`${label}: ${cause.message}`, { cause });
      });
      if (round > 0) samples[label] = [...(samples[label] ?? []), taken];
    }
  }
  return samples;
}
