/** What one round of a request leaves for the next: its answers and `once` results. It is JSON, to store as it is. */
export interface Journal {
  readonly flowId: string;
  readonly entries: Record<string, unknown>;
}

/** The journal of a request that has had no round yet. */
export function createJournal(flowId: string = crypto.randomUUID()): Journal {
  return { flowId, entries: {} };
}
