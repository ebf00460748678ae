import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { kernels } from './scripts/kernels.ts';
import { plainImports } from './scripts/plain-imports.ts';

export default defineConfig({
  plugins: [kernels(), plainImports()],
  test: {
    include: ['src/**/*.test.ts', 'scripts/*.test.ts'],
    // It only ends a test that hangs. A busy machine must stay far from it.
    testTimeout: 300_000,
    expect: { poll: { timeout: 60_000, interval: 10 } },
    // The command reaches no other host, and reading extra certificates would add a third to each of its runs.
    env: { NODE_EXTRA_CA_CERTS: '' },
    // The code under test keeps no state between files, and stays compiled this way.
    isolate: false,
    // By default one core is left idle, which on two cores doubles the time.
    maxWorkers: availableParallelism(),
  },
});
