import Database from 'better-sqlite3';
import { expect, onTestFinished, test, vi } from 'vitest';
import { HOUR } from '../../src/lib/time/units.js';
import { sqliteFile } from '../../src/store/opening/address.js';
import { scratchSqlite } from '../support/scratch.js';
import { startEconomy } from '../support/tables.js';
import { latest, openWorld } from '../support/world.js';

/** Walks through a table that grows with history. `t0` and `j0` are Prisma's names for a related table. */
const WALK = /SCAN (main\.)?(Game|Result|Subscription|Member|Event|Board|[tj]\d)\b|\(endedAt<\?\)/;

/** After a restart everyone is unread and every game has a bookmark, so this would be a walk through all for each game. */
const WALK_FOR_EACH = /SUBQUERY.*\((unread|key)=\?\)/;

test('playing, restarting, looking up and purging never walk through every game or player', async () => {
  const prepare = vi.spyOn(Object.getPrototypeOf(new Database(':memory:')), 'prepare');
  const world = await openWorld({ databaseUrl: scratchSqlite() });
  const table = await startEconomy(world, world.people(5), { rounds: 1 });
  const [ana, bo] = table.people;
  await table.press(ana, 'Build');
  await world.write(bo, 'steal ana');
  await world.write(bo, 'Hello, all', world.channel);
  await world.restart(HOUR);
  // Not `timeUp`, whose check for stale messages reads every game.
  world.jump((await table.deadline()) + 1000 - world.now());
  await world.settle();
  for (const command of ['me', 'results me', 'results game', 'results server', 'status', 'privacy data'])
    await world.command(bo, command);
  const more = await world.click(bo, latest(world.channel.messages, '[Rematch]'), 'More');
  await world.click(bo, more.message, 'Notify me');
  await world.command(ana, 'economy', {}, world.guild.addChannel('next'));
  await world.command(bo, 'status');
  await world.click(bo, (await world.command(bo, 'privacy forget')).message, 'Forget me');
  await world.command(bo, 'help', {}, bo.dm);
  const asked = new Set(prepare.mock.calls.map(([sql]) => sql).filter((sql) => /^(SELECT|UPDATE|DELETE)/.test(sql)));

  const sqlite = new Database(sqliteFile(world.databaseUrl), { readonly: true });
  onTestFinished(() => void sqlite.close());
  const plans = [...asked].map((sql) => {
    const steps = sqlite.prepare(`EXPLAIN QUERY PLAN ${sql}`).all((sql.match(/\?/g) ?? []).map(() => null));
    return `${steps.map(({ detail }) => detail).join(', ')}\n${sql}`;
  });
  expect(plans.length).toBeGreaterThan(40);
  expect(plans.filter((plan) => WALK.test(plan) || WALK_FOR_EACH.test(plan))).toEqual([]);
});
