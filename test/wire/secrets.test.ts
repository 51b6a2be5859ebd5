import { afterEach, expect, test, vi } from 'vitest';
import { HOUR, MINUTE } from '../../src/lib/time/units.js';
import { leakCouncil, leakSilence, rigged, sightingsOf } from '../support/secrets.js';
import { startCartel, startEconomy } from '../support/tables.js';
import { labels, latest, openWorld } from '../support/world.js';

/*
 * The many pairs are in test/match/secrets.test.ts. One of each game is played here, for what only Discord shows:
 * commands, autocomplete, files, closed DMs and the edits that really go out. Ana is a player whom none of the secrets
 * involve, and Zed only watches.
 */

afterEach(() => vi.restoreAllMocks());

/** A new command that anyone may run goes here. */
const COMMANDS = ['status', 'me', 'host peek', 'host panel', 'privacy data'];

async function snoop(world, table, viewers, attempts) {
  for (const viewer of viewers) {
    for (const path of COMMANDS) await viewer.command(world.channel, path);
    for (const path of ['vote', 'host remove'])
      await viewer.autocomplete(world.channel, path, { player: '' }, 'player');
    await table.panel(viewer);
    for (const text of attempts) await world.write(viewer, text);
  }
}

/** Bo leaves at dawn in both games: bankrupt as the Council in the first, and caught as a member in the second. */
async function* playCartel(second: boolean) {
  // The deck is two members, the Council and four entrepreneurs.
  const world = await openWorld({ random: rigged(second ? [6, 0, 3, 4, 2, 5, 1] : [6, 2, 0, 1, 3, 4, 5]) });
  const people = world.people(7);
  const [ana, bo, cy, di, ed, flo, gus] = people;
  const [zed, narrator, substitute] = ['Zed', 'Narrator', 'Sub'].map((name) => world.person(name));
  (second ? ed : cy).closeDms(second ? 50007 : 50278);
  const table = await startCartel(world, people, { narrator });
  const look = (...attempts) => snoop(world, table, [ana, zed], attempts);
  const seen = () => [ana, zed].map((viewer) => sightingsOf(world, viewer));
  const member = table.members.at(-1);

  await world.fillIn(member, await table.panel(member), 'Write to the cartel', `Psst from ${member.name}`);
  await (second ? world.write(cy, 'ready') : table.press(flo, 'Ready'));
  for (const mover of second ? [table.council] : table.members) await table.press(mover, bo.name);
  await look('inspect bo', 'bankrupt bo');
  await world.pass(9.5 * HOUR);
  await table.timeUp();
  await look();
  await world.click(narrator, latest(narrator.dm.messages, '[Reveal]'), 'Reveal');
  yield seen();

  await world.fillIn(bo, await table.panel(bo), 'Write in the lounge', `I was ${second ? 'caught' : 'the Council'}`);
  await table.votes([cy, ed], gus);
  await look('bankrupt cy');
  await table.votes([ana, di, flo, gus], 'Pass');

  await (second ? table.press(ed, flo.name) : world.write(ed, 'ready'));
  await world.click(di, (await table.press(di, 'More')).message, 'Ask for a substitute');
  await world.command(ana, 'host advance');
  await world.click(substitute, latest(world.channel.messages, '[Take the seat]'), 'Take the seat');
  await table.quit(cy);
  await look();
  yield seen();
}

/** The Treasury is public and Ana's pile is hers, so the secret choices touch neither. Somebody is always silent. */
async function* playAnonymous(second: boolean) {
  // Ana keeps her place, and so her pile. Who else is rich is secret.
  const world = await openWorld({ random: rigged(second ? [0, 4, 3, 2, 1] : [0, 1, 2, 3, 4]) });
  const people = world.people(5);
  const [ana, ...others] = people;
  const [thief, builder, victim] = second ? others.toReversed() : others;
  const [zed, accountant] = ['Zed', 'Accountant'].map((name) => world.person(name));
  const table = await startEconomy(world, people, { anonymous: true, equality: 'very-divided', accountant });
  const seen = () => [ana, zed].map((viewer) => sightingsOf(world, viewer));

  for (const choice of ['Good deed', 'Selfless act']) {
    await table.press(ana, choice);
    await table.press(thief, second ? 'Vandalise' : 'Steal', victim.name);
    await (second ? table.press(builder, 'Share', thief.name) : world.write(builder, 'build'));
    await snoop(world, table, [ana, zed], ['steal']);
    await world.pass(9.5 * HOUR);
    await table.timeUp();
    await world.pass(2 * HOUR + MINUTE);
    yield seen();
  }
  const mod = world.person('Mod', ['ManageGuild']);
  await world.click(mod, (await world.command(mod, 'host end')).message, 'Yes, end it');
  const more = await world.click(mod, latest(world.channel.messages, '[Rematch]'), 'More');
  expect(labels(more.message)).not.toContain('Replay script');
  yield seen();
}

/** Plays the two games side by side, and stops at the first stage where they differ. */
async function expectAlike(play) {
  const second = play(true);
  let stage = [];
  for await (stage of play(false)) expect((await second.next()).value).toEqual(stage);
  expect(stage[0].DMs.length).toBeGreaterThan(5);
}

test('two games of Cartel that differ only in secrets look the same to an outsider and an uninvolved player', () =>
  expectAlike(playCartel));

test('so do two Anonymous economies', () => expectAlike(playAnonymous));

test.each([
  ['whether the Council is still in', playCartel, leakCouncil],
  ['who missed a round in an Anonymous economy', playAnonymous, leakSilence],
])('a planted leak, of %s, is caught', async (_, play, plant) => {
  plant();
  await expect(expectAlike(play)).rejects.toThrow('to deeply equal');
});
