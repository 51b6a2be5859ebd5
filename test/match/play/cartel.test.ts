import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scriptOf } from '../../../src/match/state/history.js';
import { loadScript } from '../../../src/replay/script-file.js';
import { resultOf, settleScript } from '../../../src/replay/settle.js';
import { quit, say, write, writeAloud } from '../../support/actions.js';
import { cartelOf, move, vote } from '../../support/match.js';
import { scratchFolder } from '../../support/scratch.js';

test('ten go through a tie, speeches and a re-vote, the cartel wins, and the script replays it', () => {
  const game = cartelOf(10, { pace: 'live' });
  expect(game.names.filter((name) => game.panel(name).includes('You are in the **cartel**'))).toHaveLength(3);
  game
    .does('Ana', move('bankrupt', 'Ed'))
    .deadline()
    .votes({ Flo: ['Ana', 'Bo'], Ana: ['Gus', 'Hal'] });
  expect(game.last('[Withdraw]')).toContain('would face a re-vote');

  expect(
    game
      .deadline()
      .last('Last speeches')
      .match(/may speak from/g),
  ).toHaveLength(2);
  expect(game.timeLeft).toBeGreaterThan(50_000);
  game.does('Flo', say('floor', 'I am **honest**, @everyone'));
  expect(game.transcript).toContain('**Flo**’s last speech:\n> I am \\*\\*honest\\*\\*, @\u200beveryone');
  expect(game.try('Di', move('rest'))).toEqual({ refused: true, text: 'Only a nominee has a speech to finish.' });
  game.does(['Flo', 'Ana'], move('rest'));

  expect(game.last('[Withdraw]')).not.toContain('[Pass]');
  expect(game.try('Ana', vote('Flo'))).toEqual({ refused: true, text: 'Nominees have no vote in the re-vote.' });
  game.votes({ Flo: ['Bo', 'Cy'], Ana: ['Gus'] }).deadline();
  expect(game.transcript).toContain('**Flo** was voted out with 2 votes, and shows their role: **entrepreneur**');

  game
    .does('Cy', move('bankrupt', 'Di'))
    .deadline()
    .votes({ Hal: ['Ana', 'Bo', 'Cy', 'Gus'] });
  for (const news of ['Dawn 1', 'Dawn 2', 'are tied', 'The cartel wins']) expect(game.count(news)).toBe(1);

  const file = join(scratchFolder(), 'game.json');
  writeFileSync(file, scriptOf(game.match, game.events));
  const loaded = loadScript(file);
  expect(resultOf(loaded, settleScript(loaded))).toMatchObject({
    winner: 'cartel',
    refused: [],
    left: ['Ed', 'Flo', 'Di', 'Hal'].map((name) => ({ name })),
  });
});

test('three days with nobody leaving are a draw', () => {
  const game = cartelOf(6);
  for (let day = 1; day <= 3; day++) {
    expect(game.deadline().last('[Withdraw]').includes('the game is a draw')).toBe(day === 3);
    game.votes({ Pass: ['Ana', 'Bo', 'Cy', 'Di'] });
  }
  expect(game.last('[Rematch]')).toContain('A draw');
});

test('a night move must fit the role, and cannot name a partner', () => {
  const game = cartelOf(7);
  expect(game.try('Ed', write('inspect Di'))).toBeRefused('not-your-move');
  expect(game.try('Ana', write('bankrupt Bo'))).toBeRefused('your partner');
});

test('a secret move written in the channel is not taken', () => {
  const game = cartelOf(6);
  expect(game.does('Ana', writeAloud('@bot bankrupt Di')).dms('Ana').at(-1)).toContain('That move is a secret');
  expect(game.dms('Bo')[1]).toContain('has not picked yet');
});

test('a quitter leaves at once with their role unshown, and votes on them are dropped', () => {
  const game = cartelOf(8)
    .atDay()
    .votes({ Di: ['Ed'] })
    .does('Di', quit);
  expect(game.transcript).toContain('**Di** has left the game, role unshown.');
  expect(game.last('[Withdraw]')).toContain('No votes yet');
  expect(game.last('[Withdraw]')).not.toContain('[Di]');
});
