import { expect, test } from 'vitest';
import { MINUTE } from '../../../src/lib/time/units.js';
import { quit, writeAloud } from '../../support/actions.js';
import { cardText, cartelOf, economyOf, move } from '../../support/match.js';

const dayIn = (language = 'en') =>
  cartelOf(7, {}, { server: { language } })
    .atDay()
    .votes({ Di: ['Ana'] });
const [day, latvian] = [dayIn(), dayIn('lv')];

/** What the channel is told. */
function answers(game, typed: string, details = {}) {
  return game.read((draft) => {
    writeAloud(typed, details)(draft, game.actor('Zed'), game);
    return draft.outgoing.filter(({ to }) => to.channelId).map(({ post }) => cardText(post.card));
  });
}

const rows = (game, table: [RegExp, string][]) =>
  table.flatMap(([answer, texts]) => texts.split('|').map((typed) => [typed, answer, game]));

test.each([
  ...rows(day, [
    [/Di.*1.*Ana/, '@bot votecount|@bot vote count|@bot VC please|@bot who has the most votes?|whats the vote count?'],
    [
      /^Day 1\n⏳/,
      '@bot how long is left?|@bot when does the day end|@bot deadline|@bot sorry, how long do we have|time left?',
    ],
    [
      /Still in \(7\):\*\* Ana, Bo/,
      '@bot who is still in|@bot who’s alive?|@bot how many players are left|who is left',
    ],
  ]),
  ...rows(latvian, [
    [/Di.*1.*Ana/, '@bot balsu skaits|@bot cik kam balsu? Kāds balsojums?|@bot kurš par ko balso?|@bot votecount'],
    [/^.*\n⏳/, '@bot cik ilgi vēl?|@bot cik laika palicis|kad beidzas diena?'],
    [/Vēl spēlē \(7\)/, '@bot kurš vēl spēlē?|@bot kas ir palikuši'],
  ]),
])('%j is answered in the channel', (typed, answer, game) => {
  expect(answers(game, typed)).toEqual([expect.stringMatching(answer)]);
});

test.each([
  ['vote count looks close now', {}],
  ['not this time', {}],
  ['@bot this time I mean it', {}],
  ['@bot vote Gsu before the deadline', {}],
  ['@bot how long has Gus been quiet', {}],
  ['votecount', { by: 'plain' }],
  ['@bot votecount', { edited: true }],
  ['@bot votecount', { at: 0 }],
])('%j %j is not', (typed, details) => {
  expect(answers(day, typed, details)).toEqual([]);
});

test('one answer serves everyone for a minute, and stays true until a newer one or the next phase closes it', () => {
  const game = dayIn();
  const [place, dms] = [game.channel.length, game.dms('Bo').length];
  game.does(game.names, writeAloud('@bot votecount'));
  expect([game.channel.length, game.dms('Bo').length]).toEqual([place + 1, dms]);
  expect(game.votes({ Gus: ['Bo'] }).channel[place]).toMatch(/Gus.*1.*Bo/);

  game.wait(MINUTE).does('Cy', writeAloud('@bot votecount'));
  expect(game.channel[place]).toBe('-# This said how Day 1 stood.');
  expect(game.last()).toMatch(/Gus.*1.*Bo/);
  game.does('Cy', writeAloud('@bot who is still in')).does('Ed', quit);
  expect(game.last('Still in')).toContain('(6)');
  expect(game.deadline().count('This said how Day 1 stood.')).toBe(3);
});

test.each([
  [cartelOf(7), move('bankrupt', 'Di')],
  [economyOf(7), move('build')],
])('in a secret phase there is no count, and no move changes the answer: %#', (game, secretMove) => {
  const { channel } = game.does('Bo', writeAloud('@bot votecount'));
  expect(channel.at(-1)).toContain('There is no vote to count');
  expect(game.does('Ana', secretMove).channel).toEqual(channel);
});
