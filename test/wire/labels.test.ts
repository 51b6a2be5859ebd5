import { expect, test } from 'vitest';
import { textOf } from '../../src/fake-discord/index.js';
import { HOUR } from '../../src/lib/time/units.js';
import { play } from '../reports/games.js';
import { openClub } from '../support/clubs.js';
import { startCartel } from '../support/tables.js';
import { openWorld, undated } from '../support/world.js';

function picker(world, who) {
  const offered = (path, option, typed = '') => who.autocomplete(world.channel, path, { [option]: typed }, option);
  const answer = async (path, values) => {
    // More is asked here than one person's allowance holds.
    world.jump(5000);
    return undated((await world.command(who, path, values)).text);
  };
  /** Each label must get the answer that its value gets. */
  const answers = async (path, option, typed = '', others = {}) => {
    const all = [];
    for (const { name, value } of (await offered(path, option, typed)).slice(0, 3)) {
      all.push(await answer(path, { ...others, [option]: value }));
      expect(await answer(path, { ...others, [option]: name }), name).toBe(all.at(-1));
    }
    expect(all, path).not.toEqual([]);
    return all;
  };
  return { offered, answer, answers };
}

test('games and seasons are found by their labels, and twins are told apart', async () => {
  const world = await openWorld();
  const { offered, answer, answers } = picker(world, world.person('Mod', ['ManageGuild']));
  const venue = { guildId: world.guild.id, channelId: world.channel.id };
  const club = { id: 'term', home: world.channel.id, week: 1 };
  const year = (name) =>
    play(world.bot.runtime, { venue, club, names: [name, 'B', 'C', 'D', 'E'], values: { rounds: 1 } });
  await year('First');
  const [{ name: bare }] = await offered('results game', 'game');
  expect(await answer('results game', { game: bare })).toContain('First');
  await world.pass(HOUR);
  await Promise.all([year('Twin'), year('Double')]);

  expect(await answer('results game', { game: bare })).toContain('more than one `game`');
  const labels = (await offered('results game', 'game', bare)).map(({ name }) => name);
  expect([new Set(labels).size, labels[2]]).toEqual([3, `${bare} · 12:00`]);
  await world.restart();
  const shown = await answers('results game', 'game');
  expect(shown.map((text) => /First|Twin|Double/.exec(text)[0]).sort()).toEqual(['Double', 'First', 'Twin']);
  expect((await answers('results export', 'game', labels[2]))[0]).toContain('rounds.csv');
  expect((await answers('results export', 'season'))[0]).toContain('season.csv');
  expect((await answers('results season', 'season'))[0]).toContain('Season table');
});

test('a host picks one of two games in channels of the same name by its label', async () => {
  const world = await openWorld();
  const [ana, bo] = world.people(2);
  const dens = [world.guild.addChannel('den'), world.guild.addChannel('den')];
  await world.command(ana, 'cartel', {}, dens[0]);
  await world.command(bo, 'cartel', {}, dens[1]);
  const { offered, answer, answers } = picker(world, world.person('Mod', ['ManageGuild']));
  const labels = (await offered('host panel', 'game')).map(({ name }) => name);
  expect(labels.sort()).toEqual(['Cartel, #den · Ana', 'Cartel, #den · Bo']);
  expect((await answers('host panel', 'game')).join()).not.toContain('no longer exists');
  expect(await answer('host end', { game: 'Cartel, #den' })).toContain('more than one');
  await answer('host end', { game: 'Cartel, #den · Bo' });
  expect((await offered('host panel', 'game')).length).toBe(1);
  expect((await picker(world, ana).offered('host panel', 'game'))[0].name).toBe('Cartel, #den');
});

test('every label of a player means that player, though the name alone may be a question', async () => {
  const world = await openWorld();
  const people = ['Ana', 'Bo', '2', 'me', 'Pass', 'not Bo', '🎩', 'Līga', 'Liga'].map((name) => world.person(name));
  const table = await startCartel(world, people);
  await table.timeUp();
  const voter = picker(world, people[0]);
  const ballot = await voter.offered('vote', 'player');
  expect(ballot.map(({ name }) => name)).toEqual(expect.arrayContaining(['Bo', '2 · Seat 3', 'Withdraw']));
  for (const { name, value } of ballot.slice(0, -1)) {
    const expected = await voter.answer('vote', { player: value });
    await voter.answer('vote', { player: 'Withdraw' });
    expect([name, await voter.answer('vote', { player: name })]).toEqual([name, expected]);
    await voter.answer('vote', { player: 'Withdraw' });
  }
  expect(await voter.answer('vote', { player: '2' })).not.toContain('✅');

  const mod = picker(world, world.person('Mod', ['ManageGuild']));
  expect(await mod.answer('host remove', { player: '2' })).toContain('can’t tell which player');
  const [{ name }] = await mod.offered('host remove', 'player', '2');
  await mod.answer('host remove', { player: name });
  expect(textOf(await table.panel(people[2]))).toContain('You have left');
});

test.each(['en', 'lv'])('in %s, dates, weekdays, times, zones and quiet hours are taken by label', async (language) => {
  const { world } = await openClub('economy', 'A whole game each week', 0);
  const { answer, answers } = picker(world, world.person('Mod', ['ManageGuild', 'ManageEvents']));
  await answer('setup language', { language });
  expect(new Set(await answers('club skip', 'date')).size).toBe(3);
  await answers('setup timezone', 'zone', 'Delhi');
  expect(new Set(await answers('setup quiet', 'hours')).size).toBe(3);
  await answers('setup quiet', 'hours', 'off');
  for (const option of ['weekday', 'time']) expect(new Set(await answers('club edit', option)).size).toBe(3);
  await answers('club edit', 'timezone', 'Riga');
});
