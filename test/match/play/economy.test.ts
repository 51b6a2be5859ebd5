import { expect, test } from 'vitest';
import { seeded } from '../../../bench/seeded.js';
import { charts } from '../../../src/games/economy/chart.js';
import { scriptButtons } from '../../../src/match/cards/ending.js';
import { settingsOf } from '../../../src/match/play/settings.js';
import { set, start, sums as sumsOf, write } from '../../support/actions.js';
import { economyOf, lobbyOf, move } from '../../support/match.js';

test('23 play ten rounds in four economies with different cards, to one winner', () => {
  const game = lobbyOf('economy', 23, { economies: 4 }, { random: seeded(1) });
  const cards = [
    'Equal',
    'Very Divided, Welfare state',
    'Elitist, Anonymous',
    'Very Elitist, Welfare state, Anonymous',
  ];
  for (const [index, name] of cards.entries()) {
    const { key, choices } = game.read(settingsOf).find(({ label }) => label === `Economy ${index + 1}’s cards`);
    game.does('Ana', set(key, choices.find(({ label }) => label === name).value));
  }
  for (const [index, name] of cards.entries()) expect(game.last('[Join]')).toContain(`Economy ${index + 1}: ${name}\n`);
  game.does('Ana', start);

  const threads = [...new Set(game.messages.flatMap(({ thread }) => thread ?? []))].sort();
  const inThread = (index) => game.messages.filter(({ thread }) => thread === threads[index]);
  const reports = (index) =>
    inThread(index)
      .slice(1)
      .map(({ text }) => text);
  const balanceOf = (name) =>
    Number(
      [
        ...game
          .dms(name)
          .join()
          .matchAll(/(?:You have|left you with) \*\*(\d+) tokens?/g),
      ].at(-1)[1],
    );
  expect(threads.map((name) => name.replace(/ \([\w-]+\)$/, ''))).toEqual(
    cards.map((name, index) => `Economy ${index + 1}: ${name}`),
  );
  const groups = threads.map((_, index) => inThread(index)[1].pings);
  expect(groups.map((group) => group.map(balanceOf).sort((a, b) => a - b))).toEqual([
    [10, 10, 10, 10, 10, 10],
    [3, 3, 3, 17, 17, 17],
    [7, 7, 7, 7, 7, 25],
    [3, 3, 3, 3, 38],
  ]);

  for (let round = 1; round <= 10; round++) {
    for (const group of groups) {
      for (const [place, name] of group.entries()) {
        if (round === 7 && name === 'Ana') continue;
        const action = ['Vandalise', 'Steal', 'Build', 'Share', 'Good deed', 'Selfless act'][(place + round) % 6];
        const target = ['Vandalise', 'Steal', 'Share'].includes(action) ? group[(place + 1) % group.length] : '';
        expect(game.try(name, write(`${action} ${target}`)).text).toContain(`Saved: **${action}`);
      }
    }
    if (round === 7) game.deadline();

    for (const index of [0, 1]) {
      const report = game.try('Zed', sumsOf(round, index)).text;
      const rows = [...report.matchAll(/^(\w+) \*\*(\d+)\*\*.*\n-# (.*) = \2$/gm)];
      expect(rows.length).toBeGreaterThan(3);
      for (const [, name, after, sums] of rows) {
        const terms = sums.replaceAll('− ', '-').match(/-?\d+/g);
        expect(terms.reduce((total, term) => total + Number(term), 0)).toBe(Number(after));
        if (round < 10) expect(balanceOf(name)).toBe(Number(after));
      }
    }
  }

  for (const index of threads.keys())
    expect(reports(index).filter((text) => text.includes(' results'))).toHaveLength(10);
  for (const index of [2, 3])
    for (const name of groups[index]) expect(reports(index).join('\n')).not.toMatch(new RegExp(`\\b${name}\\b`));
  const ending = game.last('The year is over');
  const finals = [...ending.matchAll(/^\*\*\d+\.\*\* (\w+) \*\*(\d+)\*\* \(\d+ points?/gm)].map(([, name, tokens]) => ({
    name,
    tokens: Number(tokens),
  }));
  expect(finals).toHaveLength(23);
  const [richest] = finals.toSorted((a, b) => b.tokens - a.tokens);
  expect(ending).toContain(`🏆 **${richest.name}** wins with ${richest.tokens} tokens.`);
  for (const name of groups[3]) expect(finals).toContainEqual({ name, tokens: balanceOf(name) });
  expect(game.read(scriptButtons)).toEqual([]);
});

test('the six actions, written as people write them, settle as the rules say', () => {
  const game = economyOf(6, { rounds: 1, welfare: true });
  const written = [
    ['Ana', 'vandalize @Cy', 'Vandalise Cy'],
    ['Bo', 'steal di', 'Steal from Di'],
    ['Cy', 'BUILD!', 'Build'],
    ['Di', '4 share with Ana', 'Share with Ana'],
    ['Ed', 'Good deed', 'Good deed'],
    ['Flo', 'selfless-act', 'Selfless act'],
  ];
  for (const [name, text, saved] of written) expect(game.try(name, write(text)).text).toContain(`Saved: **${saved}**`);
  const finals = [...game.last('The year is over').matchAll(/(\w+) \*\*(\d+)\*\* \(\d+ point/g)];
  expect(finals.map(([, name, tokens]) => `${name} ${tokens}`).join(', ')).toBe(
    'Bo 16, Ana 14, Ed 14, Flo 13, Di 8, Cy 5',
  );
});

test('no choice means Build, and a choice can be changed until the deadline', () => {
  const game = lobbyOf('economy', 5, { pace: 'live', chart: 'flat' })
    .does('Ana', set('round', '90s'))
    .does('Ana', start);
  expect(Math.round(game.timeLeft / 10_000)).toBe(9);
  game.does('Ana', move('steal', 'Bo')).does('Ana', write('selfless act'));
  expect(game.panel('Ana')).toContain('Saved: **Selfless act**');
  const report = game.deadline().last('Round 1 results');
  expect(report).toContain(`Bo **14** (+4) built ${charts.flat[0].build} (no choice)`);
  expect(report).toContain('Treasury 8: 1 each, 3 carried.');
});
