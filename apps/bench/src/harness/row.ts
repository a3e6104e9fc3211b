/** The servers that the benchmark compares. */
export const contenders = ['plinth', 'floor', 'tmcp', 'sdk'] as const;

/** One of the servers that the benchmark compares. */
export type Contender = (typeof contenders)[number];

/** What the command line chose, for one row. */
export interface Settings {
  contenders: readonly Contender[];
  /** The length of each round. */
  seconds: number;
  rounds: number;
  stockPeers: boolean;
  /** Another built checkout, whose servers run beside this one's. */
  baseline?: string;
  /** The core that servers are pinned to. Tests leave them unpinned. */
  serverCore?: number;
  /** Where Plinth's servers write CPU profiles, if they should. */
  profileFolder?: string;
}

/** One figure divided by another, and the bound that it should keep. `to: 'best peer'` picks the stronger peer. */
export interface Ratio {
  of: string;
  to: string;
  atLeast?: number;
  atMost?: number;
}

/** One line of the report. */
export interface Result {
  title: string;
  unit: string;
  better: 'higher' | 'lower';
  /** The figure of each round, by contender or variant. */
  samples: Record<string, number[]>;
  ratios: Ratio[];
  /** Reasons to doubt the figures. */
  warnings?: string[];
}

/** A measurement that can be run alone. It throws if any answer is wrong. */
export interface Row {
  /** What the filter on the command line matches. */
  name: string;
  run(settings: Settings): Promise<Result[]>;
}

/** Plinth's ratios to the better peer and to the floor, each with the least that it should reach. */
export function versus(peer?: number, floor?: number): Ratio[] {
  return [
    { of: 'plinth', to: 'best peer', atLeast: peer },
    { of: 'plinth', to: 'floor', atLeast: floor },
  ];
}
