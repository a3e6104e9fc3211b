import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    root: import.meta.dirname,
    include: ['src/*.interop.ts'],
    globalSetup: 'src/seed-shop.ts',
    server: { deps: { external: [/\/packages\/[^/]+\/dist\//] } },
    maxWorkers: 2,
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
