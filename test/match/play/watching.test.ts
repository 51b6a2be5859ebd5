import { expect, test } from 'vitest';
import { range } from '../../../src/lib/lists.js';
import { recapCard } from '../../../src/match/cards/ending.js';
import { askForSubstitute } from '../../../src/match/play/seats/substitutes.js';
import { follow, unfollow } from '../../../src/match/play/watching.js';
import { limits, MOST_PINGED } from '../../../src/match/state/limits.js';
import { writeStored } from '../../../src/match/state/stored.js';
import { forgetMe, takeSeat } from '../../support/actions.js';
import { cardText, cartelOf, economyOf, move, power } from '../../support/match.js';
import { guesses, opensGuess } from '../../support/rooms.js';

/* At these tables of nine, Ana, Bo and Cy are the cartel and Di is the Council. */

const DAWN = 'in the game that you follow';
const end = (game) => game.does('Mod', power('end'));

test('a follower is pinged at each dawn and at the end, until they stop', () => {
  const game = cartelOf(9);
  expect(game.last('Night 1')).toContain('[Follow]');
  expect(game.panel('Zed')).toMatch(/don’t have a seat.*\[Follow\]$/s);
  expect(game.try('Ana', follow)).toBeRefused('You have a seat');
  game.does(['Zed', 'Zed', 'Yan'], follow).deadline();
  expect([game.pinged(DAWN), game.last()]).toEqual([['Zed', 'Yan'], expect.stringContaining('[Withdraw]')]);
  expect(game.panel('Zed')).toContain('[Guess the cartel] [Stop following]');
  game.does('Yan', unfollow).deadline().deadline();
  expect([game.count(DAWN), game.pinged(DAWN)]).toEqual([2, ['Zed']]);
  expect(end(game).pinged('[Rematch]')).toEqual([...game.names, 'Zed']);
  expect(writeStored(game.match)).not.toMatch(/Zed|Yan/);
  expect(economyOf(5).transcript).not.toContain('[Follow]');
});

test('as many as can follow are all pinged, and no message pings more than it can', () => {
  const game = cartelOf(9);
  const crowd = range(limits.followers).map((count) => game.actor(`Fan ${count}`));
  game.change((draft) => crowd.map((person) => follow(draft, person)));
  expect(game.try('Zed', follow)).toBeRefused('as many as it can have');
  const { messages } = end(game.deadline());
  expect(Math.max(...messages.map(({ pings }) => pings.length))).toBe(MOST_PINGED);
  expect(messages.flatMap(({ pings }) => pings).filter((name) => name.startsWith('Fan'))).toHaveLength(
    2 * crowd.length,
  );
});

test.each([
  ['leaves the server', (game) => game.leavesServer('Zed').deadline().deadline()],
  ['is forgotten', (game) => game.does('Zed', forgetMe)],
  ['takes a seat', (game) => game.does('Bo', askForSubstitute).does('Zed', takeSeat('Bo'))],
])('a follower who %s goes, with their guesses', (_, leave) => {
  const game = cartelOf(9)
    .does('Zed', follow)
    .atDay()
    .does('Zed', guesses(1, 'Ana', 'Bo', 'Cy'));
  expect(leave(game).match.watchers).toEqual([]);
  expect(end(game).last('[Rematch]')).not.toContain('guess');
});

test('there is one guess from each dawn to the next, among those whose role is hidden', () => {
  const game = cartelOf(9).does('Zed', follow);
  expect(game.try('Zed', guesses(0, 'Ana', 'Bo', 'Cy'))).toBeRefused('opens at the first dawn');
  game
    .atDay()
    .does('Zed', guesses(1, 'Ana', 'Di', 'Ed'))
    .does('Zed', unfollow)
    .does('Zed', follow);
  game.votes({ Ana: ['Di', 'Ed', 'Flo', 'Gus', 'Hal'] });
  expect(game.try('Zed', guesses(1, 'Bo', 'Cy'))).toBeRefused('made today’s guess');
  game.deadline();
  expect(game.try('Zed', opensGuess).text).toMatch(/Pick 2.*Day 1: Ana, Di, Ed\n\[Bo\]/s);
  for (const wrong of [
    [1, 'Bo', 'Cy'],
    [2, 'Ana', 'Bo'],
    [2, 'Bo', 'Bo'],
    [2, 'Bo', 'Cy', 'Ana'],
  ])
    expect(game.try('Zed', guesses(...wrong))).toBeRefused('was not saved');
  expect(game.try('Zed', guesses(2, 'Bo', 'Cy')).text).toContain('Your guess is saved');
});

test('members, those who have looked and those still playing can’t guess, and have no button for it', () => {
  const game = cartelOf(9, {}, { narrator: 'Nora' })
    .does('Ana', move('bankrupt', 'Ed'))
    .does('Di', move('inspect', 'Ana'));
  game.deadline().deadline().does('Mod', power('peek'));
  for (const [name, heir] of [
    ['Bo', 'Sub'],
    ['Flo', 'Pat'],
    ['Gus', 'Kim'],
  ])
    game.does(name, askForSubstitute).does(heir, takeSeat(name));
  game.does('Cy', forgetMe).does(['Bo', 'Cy', 'Flo', 'Mod', 'Nora'], follow);
  const refusals = {
    Ana: 'You know who',
    Bo: 'You know who',
    Cy: 'secrets',
    Mod: 'secrets',
    Nora: 'secrets',
    Di: 'Only those',
    Gus: 'Only those',
    Zed: 'Only those',
  };
  for (const [name, why] of Object.entries(refusals)) {
    expect(game.try(name, guesses(1, 'Ana', 'Di', 'Hal'))).toBeRefused(why);
    expect(game.panel(name)).not.toContain('[Guess');
  }
  for (const name of ['Ed', 'Flo'])
    expect(game.does(name, guesses(1, 'Ana', 'Di', 'Hal')).panel(name)).toContain('[Guess');
});

test('the ending names who guessed best and earliest, and forgets them if asked', () => {
  const game = cartelOf(9).does(['Zed', 'Yan', 'Xia', 'Wes'], follow).atDay();
  game.does('Wes', guesses(1, 'Ana', 'Di', 'Ed')).does('Zed', guesses(1, 'Ana', 'Bo', 'Ed'));
  game.wait(1000).does('Yan', guesses(1, 'Bo', 'Cy', 'Ed'));
  game.deadline().does('Xia', guesses(1, 'Ana', 'Cy', 'Ed'));
  expect(end(game).last('[Rematch]')).toContain('**Best guess:** Zed, Yan named 2 of the 3 members, in Day 1.');
  expect(cardText(game.does('Zed', forgetMe).read(recapCard))).toContain('Former player, Yan named');
  expect(writeStored(game.match)).not.toMatch(/Zed|Xia|Wes/);

  const hopeless = cartelOf(9)
    .does('Zed', follow)
    .atDay()
    .does('Zed', guesses(1, 'Di', 'Ed', 'Flo'));
  expect(end(hopeless).last('[Rematch]')).toContain('No guess named a member');
});
