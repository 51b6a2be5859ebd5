import { describe, expect, test } from 'vitest';
import { DAY, HOUR } from '../../../src/lib/time/units.js';
import { askForSubstitute } from '../../../src/match/play/seats/substitutes.js';
import { answers, asks, forgetMe, release, takeSeat } from '../../support/actions.js';
import { cartelOf, economyOf, move, power, vote } from '../../support/match.js';

const nora = { narrator: 'Nora' };
const desk = (game) => game.dms('Nora').at(-1);
const aloud = (game) =>
  desk(game)
    .match(/(?:aloud|skaļi):\*\*\n> (.*(?:\n> .*)*)/)?.[1]
    .replaceAll('\n> ', ' ');
const dawn = (game) => game.deadline().does('Nora', release);

test('the desk follows moves, votes and the clock, with no new message', () => {
  const game = cartelOf(6, {}, nora);
  expect(desk(game)).toContain('**Yet to act (6):** Ana, Bo, Cy, Di, Ed, Flo');
  game.does('Ana', move('bankrupt', 'Di')).does('Ed', move('ready'));
  expect(desk(game)).toContain('**Yet to act (4):** Bo, Cy, Di, Flo');
  expect(desk(game.does('Mod', power('pause')))).toMatch(/Paused.*\[Resume\]/s);
  expect(game.does('Mod', power('resume')).dms('Nora')).toHaveLength(1);

  dawn(game).does('Ed', vote('Ana'));
  expect(desk(game)).toMatch(/\*\*Ana 1\*\*: Ed\nNot voting: Ana, Bo, Cy, Flo.*Deadline/s);
  expect(game.downFor(DAY).panel('Nora')).toBe(desk(game).replace(/^.*\n/, ''));
});

test('only an open board, which has the buttons, says to tap a name', () => {
  const game = dawn(cartelOf(6, {}, nora));
  expect(game.last('Not voting')).toContain('tap who should leave');
  for (const panel of [desk(game), game.panel('Mod')]) expect(panel).not.toContain('tap who');
  expect(game.deadline().last('Not voting')).not.toContain('tap who');
});

test('a host or moderator is not told who has yet to act', () => {
  const game = cartelOf(6, {}, nora).does('Ed', asks('Who am I?'));
  expect(game.panel('Mod')).not.toMatch(/Yet to act|Who am I|aloud/);
});

describe.each(['en', 'lv'])('in %s there is a different line to read aloud', (language) => {
  const options = { ...nora, server: { language } };
  const reader = (game) => {
    const lines = [aloud(game)];
    return { lines, after: (_step) => lines.push(aloud(game)) };
  };
  const expectDistinct = (lines) => expect(new Set(lines.filter(Boolean)).size).toBe(lines.length);

  test('for every step of Cartel', () => {
    const game = cartelOf(8, {}, options);
    const { lines, after } = reader(game);
    after(game.does('Ana', move('bankrupt', 'Di')).deadline());
    after(game.does('Nora', release));
    after(game.votes({ Ana: ['Ed', 'Flo'], Ed: ['Ana', 'Bo'] }).deadline());
    after(game.deadline());
    after(game.votes({ Ana: ['Cy', 'Flo', 'Gus'] }));
    after(game.does('Cy', move('inspect', 'Bo')).deadline());
    after(game.does('Nora', release));
    expectDistinct(lines);
    if (language === 'en') {
      const steps = [
        /Among the 8 of you are 2 cartel members.*Night falls/,
        /The sun comes up.*Di\*\* has left/,
        /Di\*\* has left.*7 of you, and 4 votes/,
        /Ana\*\* and \*\*Ed\*\* are tied/,
        /Choose between/,
        /Ana\*\* is voted out.*cartel member\. Night falls/,
        /Bo\*\* has left/,
        /The cartel was \*\*Ana\*\* and \*\*Bo\*\*/,
      ];
      expect(lines).toEqual(steps.map((step) => expect.stringMatching(step)));
    }
  });

  test('for every step of a year', () => {
    const game = economyOf(5, { rounds: 2, practice: true }, options);
    const { lines, after } = reader(game);
    for (const _round of [0, 1, 2]) {
      after(game.does('Bo', move('steal', 'Ana')).deadline());
      after(game.does('Nora', release));
      if (game.match.pause) game.does('Nora', power('resume'));
    }
    expectDistinct(lines);
    expect(lines.at(-1)).toContain('**Bo**');
  });
});

test('the lines to read aloud do not tell a bankruptcy from a catch', () => {
  const [bankrupt, caught] = [
    cartelOf(['Al', 'Bo', 'Cy', 'Ana', 'Ed', 'Flo', 'Gus'], {}, nora).does('Al', move('bankrupt', 'Ana')),
    cartelOf(['Ana', 'Bo', 'Cy', 'Al', 'Ed', 'Flo', 'Gus'], {}, nora).does('Cy', move('inspect', 'Ana')),
  ].map((game) => aloud(dawn(game)));
  expect(caught).toBe(bankrupt);
});

test('a game that opens with a day, or is cut short, has its lines too', () => {
  const game = cartelOf(6, { opening: 'day' }, nora);
  expect(aloud(game)).toMatch(/roles are dealt.*The market is open/);
  expect(aloud(game.does('Nora', power('end')))).toMatch(/^The cartel was/);
  expect(game.panel('Nora')).toContain('The cartel was');
  expect(aloud(economyOf(5, {}, nora).does('Nora', power('end')))).toContain('with no winner');
});

test('with a narrator nobody’s seat is offered for silence: the narrator is told once, and decides', () => {
  const game = economyOf(5, { early: false }, nora);
  const round = () => dawn(game.does(game.allBut('Ed'), move('build')));
  round();
  expect(game.last('didn’t hear')).toContain('so that the Accountant knows you are here');
  expect(desk(game)).not.toContain('Silent');
  for (const _round of [2, 3, 4, 5, 6]) round();
  expect(desk(game)).toContain('**Silent twice running:** Ed.');
  expect(game.transcript).not.toMatch(/Substitute wanted|has left the game/);
  expect(desk(game.does('Nora', power('replace', { player: 'Ed' })))).not.toContain('Silent');
});

test('a player who is removed is not told that they quit, nor how to play on', () => {
  const panel = cartelOf(8, {}, nora)
    .does('Nora', power('remove', { player: 'Ed' }))
    .panel('Ed');
  expect(panel).toContain('or were removed');
  expect(panel).not.toContain('Come across');
});

test('a silent day calls the narrator with a new DM', () => {
  const game = cartelOf(8, {}, nora);
  const day = () =>
    dawn(game).votes({ Pass: game.allBut('Ed').slice(0, 3), Ed: ['Di'], Di: ['Flo'], Flo: ['Gus', 'Hal'] });
  day().deadline();
  const before = day().dms('Nora').length;
  expect(game.deadline().dms('Nora')).toHaveLength(before + 1);
  expect(desk(game)).toMatch(/Night 3.*Silent twice running:\*\* Ed\./s);
});

describe('a question to the narrator', () => {
  test('calls the narrator once, and is answered on the asker’s panel alone', () => {
    const game = dawn(cartelOf(6, {}, nora));
    const [before, channel] = [game.dms('Nora').length, game.transcript];
    game.does('Ed', asks('Can I *pass*?')).does('Ed', asks('And @everyone?'));
    expect(game.dms('Nora')).toHaveLength(before + 1);
    expect(desk(game)).toMatch(
      /Ed\*\* asks you in private:\n> Can I \\\*pass\\\*\? And @\u200beveryone\?.*\[Answer Ed\]/s,
    );
    game.does('Nora', answers('Ed', 'Yes.'));
    expect(game.dms('Ed').at(-1)).toMatch(/has answered you.*The answer:\*\*\n> Yes\./s);
    expect(desk(game)).not.toContain('[Answer');
    expect(game.transcript).toBe(channel);
    expect(game.try('Nora', answers('Ed', 'No.'))).toBeRefused('has been answered');
  });

  test('waits its turn on the desk', () => {
    const game = cartelOf(6, {}, nora).does(['Ana', 'Bo', 'Cy'], asks('Why?'));
    expect(desk(game)).toMatch(/after these: 1\.\n\[Answer Ana\] \[Answer Bo\] \[Advance/);
    expect(desk(game.does('Nora', answers('Ana', 'Because.')))).toContain('[Answer Bo] [Answer Cy]');
  });

  test('is refused with no narrator, past its length, and to an answer from anyone else', () => {
    expect(cartelOf(6).try('Ed', asks('Hello?'))).toBeRefused('nobody for you to ask');
    expect(cartelOf(6).panel('Ed')).not.toContain('Ask the');
    const game = cartelOf(6, {}, nora).does('Ed', asks('a'.repeat(399)));
    expect(game.try('Ed', asks('more'))).toBeRefused('as long as it can be');
    expect(game.try('Di', asks('a'.repeat(401)))).toBeRefused('the limit is 400');
    expect(game.try('Mod', answers('Ed', 'No.'))).toBeRefused('Only this game’s narrator');
  });

  test('is not passed on to a substitute', () => {
    const game = cartelOf(6, {}, nora).does('Ed', asks('Just between us')).does('Ed', askForSubstitute);
    game.wait(HOUR).does('Sub', takeSeat('Ed'));
    expect(game.panel('Sub') + desk(game)).not.toContain('between us');
  });

  test.each([
    ['Ed', forgetMe],
    ['Nora', power('end')],
  ])('is not kept once its writer is forgotten or the game is over, by %s', (name, action) => {
    const game = cartelOf(6, {}, nora)
      .does('Ed', asks('Just between us'))
      .does('Nora', answers('Ed', 'Mum’s the word'));
    expect(JSON.stringify(game.does(name, action).match)).not.toMatch(/between us|the word/);
  });
});

test('Say keeps paragraphs, and every line stays inside the quote', () => {
  const game = cartelOf(6, {}, nora).does('Nora', power('say', { text: ' One\r\n\r\n\r\n# Two\n- three \n' }));
  expect(game.last('says')).toContain('says:\n> One\n> \u200b\n> \\# Two\n> \\- three\n');
  expect(
    game
      .does('Nora', power('say', { text: 'a\n'.repeat(200) }))
      .last('says')
      .match(/^> a/gm),
  ).toHaveLength(30);
});
