import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{packages,apps}/*/src/**/*.test.ts', 'tests/**/*.test.ts'],
    // Built packages load as they do for users: once, by Node itself.
    server: { deps: { external: [/\/(packages|apps)\/[^/]+\/dist\//] } },
    // A fresh process for each file would spend a third of the time on imports.
    isolate: false,
    maxWorkers: '100%',
    // The default of one second is too short for a busy machine.
    expect: { poll: { timeout: 20_000 } },
    testTimeout: 30_000,
    hookTimeout: 60_000,
  },
});
