import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['browsers/*.test.ts'],
    reporters: 'verbose',
    testTimeout: 300_000,
    hookTimeout: 120_000,
  },
});
