import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/release/*.check.ts'],
    globalSetup: 'tests/release/publish.ts',
    reporters: 'verbose',
    maxWorkers: '100%',
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
