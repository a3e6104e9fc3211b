import type { TaskBackend } from '../stores/store.js';
import { LIFECYCLE } from './lifecycle.js';
import { RECOVERY } from './recovery.js';
import { Rig } from './rig.js';
import { STORAGE } from './storage.js';

/** One thing that every back end must do. `run` rejects if it does not. */
export interface ContractCase {
  readonly name: string;
  run(): Promise<void>;
}

/** The cases to hand to any test runner. They can run at once; each opens several stores, as several processes would. */
export function backendContract(backend: TaskBackend): ContractCase[] {
  return Object.entries({ ...STORAGE, ...LIFECYCLE, ...RECOVERY }).map(([name, prove]) => ({
    name,
    async run() {
      const rig = new Rig(backend);
      await prove(rig).finally(() => rig.close());
    },
  }));
}
