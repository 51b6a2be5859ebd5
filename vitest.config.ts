import { defineConfig } from 'vitest/config';

const common = {
  // These only catch a hang. The few tests that play many whole games name a longer one.
  testTimeout: 60_000,
  hookTimeout: 30_000,
  maxWorkers: 2,
  restoreMocks: true,
  // Games make much short-lived data, which a larger young heap collects less often.
  execArgv: ['--min-semi-space-size=64', '--max-semi-space-size=128'],
};

/** They add a game or a role to the bot's own, so they need modules of their own. */
const ISOLATED = ['test/games/third-game.test.ts', 'test/games/new-role.test.ts'];

// Loading and warming up discord.js, Prisma and the bot costs seconds, so a worker does it once for all its files.
// A test must therefore leave no state behind in a module.
const projects = [
  {
    test: {
      ...common,
      name: 'shared',
      isolate: false,
      include: ['test/**/*.test.ts'],
      exclude: ['test/crash/**', ...ISOLATED],
    },
  },
  { test: { ...common, name: 'isolated', include: ISOLATED } },
];

// The crash run takes minutes and wants the machine to itself, so it has a command of its own.
export default defineConfig(({ mode }) => ({
  test: mode === 'crash' ? { ...common, include: ['test/crash/*.test.ts'] } : { maxWorkers: 2, projects },
}));
