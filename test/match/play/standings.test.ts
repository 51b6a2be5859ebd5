import { expect, test } from 'vitest';
import { stopForFault } from '../../../src/match/play/outages.js';
import { cartelOf, economyOf, move, power } from '../../support/match.js';
import { onOutgoing } from '../../support/pairs.js';

const show = power('standings');
const pictured = (game, name: string) => game.messages.filter(({ post }) => post.card?.pictures?.[0]?.name === name);
const figureOf = (game, name = 'standings.png') => pictured(game, name).at(-1).post.card.pictures[0].figure;
const rowsOf = ({ rows }) => rows.map(({ rank, label, value }) => `${rank} ${label} ${value}`);

test('economies stand side by side, and an Anonymous one shows only its Treasury', () => {
  const game = economyOf(10, { preset: 'secrecy' });
  game.does('Ana', move('steal', 'Cy')).does('Bo', move('selfless-act')).deadline().does('Mod', show);
  const { title, panels } = figureOf(game);
  expect(title).toBe('After round 1 of 10');
  expect(rowsOf(panels[0])).toEqual(['1 Ana 16', '2 Ed 13', '2 Gus 13', '2 Ivy 13', '5 Cy 7']);
  expect(panels[1]).toMatchObject({ rows: [], notice: ['Treasury', '8', '1 each'] });
});

test('once up they follow every round, and no choice edits them', () => {
  const game = economyOf(5).does('Mod', show);
  const edits = [];
  onOutgoing(game, ({ key }) => key?.startsWith('standings') && edits.push(key));
  game.does(game.allBut('Ed'), move('good-deed'));
  expect([figureOf(game).title, edits]).toEqual(['At the start', []]);
  game.deadline();
  expect([figureOf(game).title, edits.length]).toEqual(['After round 1 of 10', 1]);
  expect(figureOf(game.does('Mod', power('finish'))).title).toBe('After round 1 of 2');
});

test('an economy goes by the Welfare card under which its figures were made', () => {
  const game = economyOf(5)
    .does('Mod', show)
    .does('Mod', power('welfare', { on: true }));
  const about = () => figureOf(game.deadline()).panels[0].about;
  expect([about(), about()].map((cards) => cards.includes('Welfare'))).toEqual([false, true]);
});

test('showing them again brings them down the channel, and the end takes them away', () => {
  const game = economyOf(5, { rounds: 2 }).does('Mod', show).deadline().does('Mod', show);
  expect(pictured(game, 'standings.png')).toEqual([game.messages.at(-1)]);
  expect(pictured(game.deadline(), 'standings.png')).toEqual([]);
});

test('so does ending a game that has hit a fault', () => {
  const game = economyOf(5).does('Mod', show).does('Mod', stopForFault).does('Mod', power('end'));
  expect(pictured(game, 'standings.png')).toEqual([]);
});

test('only whoever runs a year can show them', () => {
  expect(economyOf(5).try('Bo', show)).toBeRefused('Only this game’s host');
  expect(cartelOf(6).try('Mod', show)).toBeRefused('no standings');
});

test('the end ranks every economy together by tokens, with points beside them', () => {
  const game = economyOf(12, { economies: 2, equality: 'very-divided', rounds: 1 });
  game.does('Bo', move('steal', 'Di')).deadline();
  const rows = rowsOf(figureOf(game, 'ranking.png').panels[0]);
  expect([rows[0], rows[6], rows.at(-1)]).toEqual(['1 ★ Gus 22', '7 Bo 6', '12 Di 2']);
  const [, points, par] = game
    .last('The year is over')
    .match(/\*\*7\.\*\* Bo \*\*6\*\* \((\d+) points, par ([\d.]+), E2\)/);
  expect(Number(points)).toBe(Math.round(600 / Number(par)));
  expect(figureOf(game, 'ranking.png').panels[0].rows[6].group).toEqual({ index: 1, tag: 'E2' });
});

test('a sealed economy’s points give no starting pile away, and the ending says why', () => {
  const endings = [false, true].map((reveal) =>
    economyOf(6, { anonymous: true, reveal, equality: 'very-divided', rounds: 1 }).deadline().last('The year is over'),
  );
  expect(endings.map((text) => new Set(text.match(/par \d[\d.]*/g)).size)).toEqual([1, 2]);
  expect(endings.map((text) => text.includes('shares one par'))).toEqual([true, false]);
});
