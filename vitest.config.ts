import { configDefaults, defineConfig } from 'vitest/config';

export default defineConfig(({ mode }) => ({
  test: {
    include: [mode === 'crash' ? 'test/crash/*.test.ts' : 'test/**/*.test.ts'],
    // The crash run takes minutes and wants the machine to itself, so it has a command of its own.
    exclude: [...configDefaults.exclude, ...(mode === 'crash' ? [] : ['test/crash/**'])],
    // These only catch a hang. The few tests that play many whole games name a longer one.
    testTimeout: 60_000,
    hookTimeout: 30_000,
    maxWorkers: 2,
    // Loading and warming up discord.js, Prisma and the bot costs seconds, so a worker does it once for all its files.
    // A test must therefore leave no state behind in a module.
    isolate: false,
    restoreMocks: true,
  },
}));
