import { expect, test } from 'vitest';
import { selectsOf, textOf } from '../../src/fake-discord/index.js';
import { charts } from '../../src/games/economy/chart.js';
import { openLobby, startEconomy, tableAt } from '../support/tables.js';
import { count, everything, labels, latest, openWorld } from '../support/world.js';

const balanceOf = (person) =>
  Number(/You have \*\*(\d+) tokens?/.exec(textOf(latest(person.dm.messages, 'You have')))?.[1]);

test('23 play ten rounds in four economies with different cards, across restarts, to one winner', async () => {
  const world = await openWorld();
  const people = world.people(23);
  const [host] = people;
  const lobby = await openLobby(world, 'economy', people, { economies: 4 });
  const cards = [
    'Equal',
    'Very Divided, Welfare state',
    'Elitist, Anonymous',
    'Very Elitist, Welfare state, Anonymous',
  ];
  const settings = (await world.click(host, lobby, 'Settings')).message;
  for (const [index, name] of cards.entries()) {
    await world.select(host, settings, 'Change a setting', `Economy ${index + 1}’s cards`);
    await world.select(host, settings, `Economy ${index + 1}’s cards`, name);
    expect(textOf(lobby)).toContain(`Economy ${index + 1}: ${name}\n`);
  }
  await world.click(host, lobby, 'Start');
  const table = tableAt(world, people, world.channel);

  const threads = world.channel.threads.toSorted((a, b) => a.name.localeCompare(b.name));
  expect(threads.map(({ name }) => name.replace(/ \(\w+\)$/, ''))).toEqual(
    cards.map((name, index) => `Economy ${index + 1}: ${name}`),
  );
  const groups = threads.map((thread) => people.filter(({ id }) => thread.messages[0].pings.includes(id)));
  expect(groups.map((group) => group.map(balanceOf).sort((a, b) => a - b))).toEqual([
    [10, 10, 10, 10, 10, 10],
    [3, 3, 3, 17, 17, 17],
    [7, 7, 7, 7, 7, 25],
    [3, 3, 3, 3, 38],
  ]);

  for (let round = 1; round <= 10; round++) {
    for (const group of groups) {
      await Promise.all(
        group.map(async (person, place) => {
          const panel = latest(person.dm.messages, `Round ${round} of 10`);
          const action = ['Vandalise', 'Steal', 'Build', 'Share', 'Good deed', 'Selfless act'][(place + round) % 6];
          if (round === 7 && person === host) return;
          let answer = await person.click(panel, action);
          if (labels(panel).includes('Back'))
            answer = await person.click(panel, group[(place + 1) % group.length].name);
          expect(answer.text).toContain(`Saved: **${action}`);
        }),
      );
      if ((round === 3 || round === 8) && group === groups[1]) await world.restart();
    }
    await world.bot.settle();
    if (round === 7) await table.timeUp();

    for (const thread of threads.slice(0, 2)) {
      const rows = [
        ...textOf(latest(thread.messages, `Round ${round} results`)).matchAll(
          /^(\w+) \*\*(\d+)\*\*.*\n-# (.*) = \2$/gm,
        ),
      ];
      expect(rows.length).toBeGreaterThan(3);
      for (const [, name, after, sums] of rows) {
        const terms = sums.replaceAll('− ', '-').match(/-?\d+/g);
        expect(terms.reduce((total, term) => total + Number(term), 0)).toBe(Number(after));
        if (round < 10) expect(balanceOf(people.find((person) => person.name === name))).toBe(Number(after));
      }
    }
  }

  for (const thread of threads) expect(count(thread, ' results')).toBe(10);
  for (const [index, thread] of threads.slice(2).entries()) {
    const reports = thread.messages.slice(1).map(textOf).join('\n');
    for (const { name } of groups[index + 2]) expect(reports).not.toMatch(new RegExp(`\\b${name}\\b`));
  }
  const ending = textOf(latest(world.channel.messages, 'The year is over'));
  const finals = [...ending.matchAll(/^\*\*(\d+)\*\* (\w+)$/gm)].map(([, tokens, name]) => ({
    name,
    tokens: Number(tokens),
  }));
  expect(finals).toHaveLength(23);
  const [richest] = finals.toSorted((a, b) => b.tokens - a.tokens);
  expect(ending).toContain(`🏆 **${richest.name}** wins with ${richest.tokens} tokens.`);
  for (const person of groups[3]) expect(finals).toContainEqual({ name: person.name, tokens: balanceOf(person) });
  expect(ending).not.toContain('Replay script');
});

test('the six actions, written as people write them, settle as the rules say', async () => {
  const world = await openWorld();
  const table = await startEconomy(world, world.people(6), { rounds: 1, welfare: true });
  const [ana, bo, cy, di, ed, flo] = table.people;
  const written = [
    [ana, 'vandalize @Cy', 'Vandalise Cy'],
    [bo, 'steal di', 'Steal from Di'],
    [cy, 'BUILD!', 'Build'],
    [di, '4 share with Ana', 'Share with Ana'],
    [ed, 'Good deed', 'Good deed'],
    [flo, 'selfless-act', 'Selfless act'],
  ];
  for (const [person, text, saved] of written)
    expect(textOf(await world.write(person, text))).toContain(`Saved: **${saved}**`);
  expect(textOf(latest(world.channel.messages, 'The year is over'))).toContain(
    '**16** Bo\n**14** Ana\n**14** Ed\n**13** Flo\n**8** Di\n**5** Cy',
  );
});

test('unclear text and a name that fits two players get buttons, and are never guessed', async () => {
  const world = await openWorld();
  const people = ['Ana', 'Bo Li', 'Bo Ek', 'Cy', 'Di'].map((name) => world.person(name));
  const table = await startEconomy(world, people);
  const [ana] = people;
  expect(labels(await world.write(ana, 'hello?'))).toEqual(['My panel']);
  expect(labels(await world.write(ana, 'do not steal cy'))).toContain('Steal: Cy');
  const asked = await world.write(ana, 'steal bo');
  expect(labels(asked)).toEqual(['Steal: Bo Li', 'Steal: Bo Ek', 'My panel']);
  expect(textOf(await table.panel(ana))).not.toContain('Saved');
  expect((await world.click(ana, asked, 'Steal: Bo Ek')).text).toContain('Saved: **Steal from Bo Ek**');
  expect(textOf(await world.write(ana, 'steal '.repeat(50)))).toContain('at most 200 characters');
  expect(textOf(await world.write(world.person('Zed'), 'build'))).toContain('no move to make');
});

test('no choice means Build, and a choice can be changed until the deadline', async () => {
  const world = await openWorld();
  const table = await startEconomy(world, world.people(5), { pace: 'live', round: '90s', chart: 'flat' });
  const [ana] = table.people;
  expect(Math.round(((await table.deadline()) - world.now()) / 10_000)).toBe(9);
  await table.press(ana, 'Steal', 'Bo');
  await table.press(ana, 'Selfless act');
  expect(textOf(ana.dm.messages[0])).toContain('Saved: **Selfless act**');
  await table.timeUp();
  const report = textOf(latest(world.channel.messages, 'Round 1 results'));
  expect(report).toContain(`Bo **14** (+4) built ${charts.flat[0].build} (no choice)`);
  expect(report).toContain('Treasury 8: 1 each, 3 carried.');
});

test('with early endings off, a round that everyone has chosen in still waits for its deadline', async () => {
  const world = await openWorld();
  const table = await startEconomy(world, world.people(5), { early: false });
  for (const person of table.people) await table.press(person, 'Build');
  expect(everything(world.channel)).not.toContain('results');
  await table.timeUp();
  expect(count(world.channel, 'Round 1 results')).toBe(1);
});

test('where threads cannot be made, every economy reports in the channel under its name', async () => {
  const world = await openWorld();
  world.channel.denyBot('CreatePublicThreads');
  const table = await startEconomy(world, world.people(10), { preset: 'secrecy', rounds: 1 });
  await table.timeUp();
  expect(world.channel.threads).toEqual([]);
  expect(count(world.channel, 'Round 1 results · Economy 1: Equal\n')).toBe(1);
  expect(count(world.channel, 'Round 1 results · Economy 2: Equal, Anonymous\n')).toBe(1);
});

test.each([
  [true, 3],
  [false, 0],
])('a debrief follows the year, with its charts if files may be attached (%j)', async (allowed, charts) => {
  const world = await openWorld();
  if (!allowed) world.channel.denyBot('AttachFiles');
  const table = await startEconomy(world, world.people(5), { rounds: 1 });
  await table.press(table.people[0], 'Good deed');
  await table.timeUp();
  const debrief = latest(world.channel.messages);
  expect(textOf(debrief)).toContain('To talk over');
  expect(
    debrief.attachments.filter(({ contentType, description }) => contentType === 'image/png' && description),
  ).toHaveLength(charts);
});

test('a large economy picks its target from a menu', async () => {
  const world = await openWorld();
  const table = await startEconomy(world, world.people(20));
  const [ana] = table.people;
  const { message } = await table.press(ana, 'Share');
  expect(selectsOf(message)[0].options).toHaveLength(19);
  expect((await world.select(ana, message, 'Choose a player', 'Tia')).text).toContain('Saved: **Share with Tia**');
});
