/**
 * What the worker can do. A job takes plain data, gives plain data, and never touches the database. Each is loaded when
 * first asked for, so a deal that waits for its role cards does not wait for the games' rules to load too.
 */
const jobs = {
  picture: async () => (await import('../drawing/figure.js')).drawFigure,
  recap: async () => (await import('./game.js')).recap,
  debrief: async () => (await import('./game.js')).debrief,
  script: async () => (await import('./game.js')).script,
  seasonTable: async () => (await import('./season-card.js')).seasonTable,
  seasonSheet: async () => (await import('./sheets.js')).seasonSheet,
  gameSheets: async () => (await import('./sheets.js')).gameSheets,
};

export type Jobs = { [Name in keyof typeof jobs]: Awaited<ReturnType<(typeof jobs)[Name]>> };

export interface Task {
  name: keyof Jobs;
  args: unknown[];
}

export type Outcome = { result: unknown } | { error: unknown };

export async function perform({ name, args }: Task): Promise<unknown> {
  return Reflect.apply(await jobs[name](), undefined, args);
}
