import { configDefaults, defineConfig } from 'vitest/config';

export default defineConfig(({ mode }) => ({
  test: {
    include: [mode === 'crash' ? 'test/crash/*.test.ts' : 'test/**/*.test.ts'],
    // The crash run takes minutes and wants the machine to itself, so it has a command of its own.
    exclude: [...configDefaults.exclude, ...(mode === 'crash' ? [] : ['test/crash/**'])],
    // These only catch a hang, so they leave room for a machine that is many times slower than usual.
    testTimeout: 600_000,
    hookTimeout: 120_000,
    // Much of a test over the wire is waiting, so two workers pay even on two cores.
    maxWorkers: 2,
  },
}));
