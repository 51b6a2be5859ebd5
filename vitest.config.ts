import { configDefaults, defineConfig } from 'vitest/config';

export default defineConfig(({ mode }) => ({
  test: {
    include: [mode === 'crash' ? 'test/crash/*.test.ts' : 'test/**/*.test.ts'],
    // The crash run takes minutes and wants the machine to itself, so it has a command of its own.
    exclude: [...configDefaults.exclude, ...(mode === 'crash' ? [] : ['test/crash/**'])],
    testTimeout: 120_000,
    hookTimeout: 60_000,
    // Much of a test over the wire is waiting, so two workers pay even on two cores.
    maxWorkers: 2,
  },
}));
