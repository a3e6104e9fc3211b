import { contenders, type Settings } from './row.js';

export const settings: Settings = { contenders, seconds: 1, rounds: 1, stockPeers: false };
