import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { recapCard, storyCard } from '../../../src/match/cards/ending.js';
import { historyCard, roleCard, sealCard } from '../../../src/match/cards/records.js';
import { quit } from '../../../src/match/play/seats/quitting.js';
import { askForSubstitute, takeSeat } from '../../../src/match/play/seats/substitutes.js';
import { forgetMe } from '../../support/actions.js';
import { cardText, cartelOf, economyOf, move, power, vote } from '../../support/match.js';

const HASH = /[0-9a-f]{32}/;
const shown = (game, card) => cardText(game.read(card));
const picturesSent = (game, name) =>
  game.messages.filter(({ to }) => to === game.actor(name).id).map(({ post }) => post.card?.pictures?.[0]);
const lastPicture = (game) => game.messages.findLast(({ to }) => to === game.match.channelId).post.card.pictures[0];

/** Ana goes after a re-vote, Flo is bankrupted, and Bo goes on Day 2. */
function marketWins(names: number | string[] = 6) {
  const game = cartelOf(names);
  const [ana, bo, cy, di, ed, flo] = game.match.seats.map(({ name }) => name);
  game.atDay().votes({ [ana]: [cy, di], [di]: [ana, bo], Pass: [ed] });
  game.deadline().deadline();
  game.votes({ [ana]: [cy, ed, flo] }).does(bo, move('bankrupt', flo));
  return game.deadline().votes({ [bo]: [cy, di, ed] });
}

describe('History', () => {
  test('tells every vote in order, with the roles that are public and no others', () => {
    const game = cartelOf(6).atDay();
    game.does('Di', vote('Ed')).does('Bo', move('pass')).does('Di', vote('Ana')).does('Bo', move('unvote'));
    game.votes({ Ana: ['Cy', 'Ed', 'Bo'] }).deadline();
    game.does('Bo', vote('Cy'));
    expect(game.read(historyCard).lines).toEqual([
      '**Roles now public**',
      'Cartel: Ana',
      '',
      '**Day 1**',
      'Di votes **Ed**',
      'Bo **passes**',
      'Di moves from Ed to **Ana (cartel)**',
      'Bo withdraws',
      'Cy votes **Ana (cartel)**',
      'Ed votes **Ana (cartel)**',
      'Bo votes **Ana (cartel)**',
      '> At the close:',
      '> **Ana (cartel) 4**: Bo, Cy, Di, Ed',
      '> Ana (cartel member) was voted out.',
      '',
      '**Day 2**',
      'Bo votes **Cy**',
    ]);
  });

  test('is on the open board, the closed board and the status, in a game that has one', () => {
    const game = cartelOf(6).atDay();
    expect(game.last()).toMatch(/\[Withdraw\] \[History\]/);
    game.deadline();
    expect(game.last('☀️ Day 1')).toMatch(/\n\[History\]$/);
    expect(game.status).toContain('[History]');
    expect(economyOf(5).status).not.toContain('[History]');
  });

  test('starts a re-vote from zero', () => {
    expect(shown(marketWins(), historyCard)).toContain('**Re-vote, Day 1**\nCy votes **Ana (cartel)**');
  });
});

describe('a quit', () => {
  const quits = (game, name) => game.does(name, (draft) => quit(draft, game.seat(name)));

  test('is in History where it happened, with the votes that it dropped', () => {
    const game = quits(
      cartelOf(10)
        .atDay()
        .votes({ Ed: ['Di', 'Flo'], Ana: ['Ed', 'Gus'] }),
      'Ed',
    );
    quits(game.does('Di', vote('Bo')).deadline(), 'Hal');
    expect(game.read(historyCard).lines.slice(7)).toEqual([
      '🚪 Ed leaves the game',
      '-# Votes dropped: Di → Ed, Flo → Ed, Ed → Ana',
      'Di votes **Bo**',
      '> At the close:',
      '> **Ana 1**: Gus',
      '> **Bo 1**: Di',
      '',
      '**Last speeches, Day 1**',
      '🚪 Hal leaves the game',
    ]);
  });

  test('drops them from the picture of a vote that never closed', () => {
    const game = quits(
      cartelOf(8)
        .atDay()
        .votes({ Ed: ['Di'], Ana: ['Ed', 'Gus'] }),
      'Ed',
    ).does('Mod', power('end'));
    expect(lastPicture(game).description).toBe('Who voted for whom. Day 1: Ana 1 (Gus).');
  });

  test('that an earlier release stored goes after the day’s votes', () => {
    const game = quits(
      cartelOf(8)
        .atDay()
        .votes({ Ed: ['Di'] }),
      'Ed',
    );
    game.change(({ match: { state } }) => {
      for (const each of [...state.votes, ...state.left]) Object.assign(each, { serial: undefined, during: undefined });
    });
    expect(shown(game, historyCard)).toMatch(/Di votes \*\*Ed\*\*\n🚪 Ed leaves the game\n.*Di → Ed$/);
  });
});

describe('a seat that changed hands', () => {
  /** Di is inspected, votes and is voted for. Then Sub takes the seat, halfway through Day 1. */
  function substituted() {
    const game = cartelOf(8).does('Cy', move('inspect', 'Di')).deadline();
    game.votes({ Ana: ['Di'], Di: ['Ed'] }).does('Mod', power('replace', { player: 'Di', person: 'Sub' }));
    game
      .votes({ Sub: ['Flo'] })
      .deadline()
      .does('Cy', move('inspect', 'Sub'))
      .deadline();
    return game
      .votes({ Ed: ['Sub'] })
      .deadline()
      .does('Mod', power('end'));
  }

  test('is named in History as it was at each vote', () => {
    expect(shown(substituted(), historyCard).replaceAll(' (cartel)', '')).toContain(
      [
        'Di votes **Ana**',
        'Ed votes **Di**',
        '🔁 Sub takes over from Di',
        'Flo votes **Sub**',
        '> At the close:',
        '> **Sub 2**: Ed, Flo',
        '> **Ana 1**: Di',
        '',
        '**Day 2**',
        'Sub votes **Ed**',
      ].join('\n'),
    );
  });

  test('and in the story', () => {
    expect(shown(substituted(), storyCard)).toMatch(
      /Night 1: The Council inspected Di: .*\n.*Day 1: Sub took over from Di\. Nobody.*\n.*Night 2: The Council inspected Sub/,
    );
  });

  test('has a row in the picture for each holder', () => {
    const { figure, description } = lastPicture(substituted());
    const rows = figure.rows.filter(({ tag }) => tag === '4');
    expect(rows.map(({ label, cells }) => [label, ...cells.map(({ text }) => text)])).toEqual([
      ['Di', '1', ''],
      ['Sub', '', '5'],
    ]);
    expect(description).toContain('Day 1: Ana 1 (Di); Sub 2 (Ed, Flo). Day 2: Ed 1 (Sub).');
  });

  test('keeps no name of a holder who is forgotten', () => {
    expect(shown(substituted().does('Di', forgetMe), recapCard)).not.toMatch(/\bDi\b/);
  });
});

describe('the ending', () => {
  test('keeps the verdict and every role, and leaves the rest to buttons and to the recap', () => {
    const game = marketWins();
    expect(game.last()).toBe(
      [
        'The market wins',
        '*Crust Fund* and *Knead to Know* had a half-baked plan. Bread is cheap again.',
        '',
        '**Cartel:** Ana, Bo',
        '🏆 **Competition Council:** Cy',
        '🏆 **Entrepreneurs:** Di, Ed, Flo',
        '[Rematch] [Debrief] [Full story] [More]',
      ].join('\n'),
    );
    expect(shown(game, storyCard)).toMatch(/Night 2: The cartel bankrupted Flo.*Cy: \*Rye Smile\*.*Real cartels/s);
    for (const part of [storyCard, historyCard])
      expect(shown(game, recapCard)).toContain(game.read(part).lines.join('\n'));
  });

  test('has a picture of the votes that stood, by seat number where the font lacks a name', () => {
    const { figure, description } = lastPicture(marketWins(['Ana', '李小龙', 'Cy', 'Di 🎉', 'Ed', 'Flo']));
    const drawn = ({ label, mark = '', cells }) => [
      label + mark,
      ...cells.map(({ look, text }) => `${look} ${text}`.trim()),
    ];
    expect(figure.columns.map(({ long }) => long)).toEqual(['Day 1', 'Re-vote', 'Day 2']);
    expect([...figure.rows, figure.foot].map(drawn)).toEqual([
      ['Ana◆', 'outlined 4', 'plain ·', 'blank'],
      ['Seat 2◆', 'outlined 4', 'plain ·', 'plain ·'],
      ['Cy★', 'solid 1', 'solid 1', 'solid 2'],
      ['Di', 'solid 1', 'plain ·', 'solid 2'],
      ['Ed', 'plain ○', 'solid 1', 'solid 2'],
      ['Flo', 'plain ·', 'solid 1', 'blank'],
      ['Voted out', 'plain', 'solid 1', 'solid 2'],
    ]);
    expect(JSON.stringify(figure)).not.toMatch(/李|🎉/);
    expect(description).toContain('Day 2: 李小龙 3 (Cy, Di 🎉, Ed).');
  });

  test('of a game cut short shows the open votes, and its story has the host’s log', () => {
    const game = cartelOf(6).atDay().does('Di', vote('Ed')).does('Di', vote('Ana')).does('Mod', power('end'));
    expect(lastPicture(game).description).toBe('Who voted for whom. Day 1: Ana 1 (Di).');
    expect(shown(game, storyCard)).toMatch(/- Day 1: .*Mod/);
  });

  test('has no picture if nobody voted, and the story waits for the end', () => {
    const game = cartelOf(6);
    expect(shown(game, storyCard)).not.toContain('Night 1');
    for (const name of ['Ana', 'Bo']) game.change((draft) => quit(draft, game.seat(name)));
    expect(lastPicture(game)).toBeUndefined();
  });
});

test.each([
  ['Cartel', () => cartelOf(6)],
  ['Financial Year', () => economyOf(5)],
])('in %s the seal is behind a button at both ends, and is opened only at the last', (_, begin) => {
  const game = begin();
  const before = shown(game, sealCard);
  expect(before).not.toContain(game.match.salt);
  game.does('Mod', power('end'));
  const line = /sealed: `(.*)`/.exec(shown(game, sealCard))[1];
  expect(before).toContain(createHash('sha256').update(line).digest('hex'));
  expect(game.channel.filter((text) => text.includes('[More]'))).toHaveLength(2);
  expect([...game.messages.map(({ text }) => text), shown(game, recapCard)].join()).not.toMatch(HASH);
});

describe('a role card', () => {
  test('comes with the first panel only, and from outside looks the same for every role', () => {
    const game = cartelOf(6).atDay().deadline();
    const cards = ['Ana', 'Cy', 'Di'].map((name) => picturesSent(game, name).filter(Boolean));
    expect(cards.map((sent) => sent.map(({ figure }) => figure.title))).toEqual([
      ['Cartel member'],
      ['Competition Council'],
      ['Entrepreneur'],
    ]);
    const outsides = cards.map(([{ figure: _, ...outside }]) => outside);
    expect(outsides).toEqual(Array(3).fill({ ...outsides[0], spoiler: true }));
  });

  test('goes to a substitute, and is no longer shown to the player who left', () => {
    const game = cartelOf(6).does('Cy', askForSubstitute);
    game.does('Sub', (draft, actor) => takeSeat(draft, actor, draft.match.offers.at(-1).call));
    expect(picturesSent(game, 'Sub')[0].figure.title).toBe('Competition Council');
    expect(game.try('Sub', roleCard).text).toContain('You are the **Competition Council**');
    expect(['Cy', 'Zed'].map((name) => game.try(name, roleCard).refused)).toEqual([true, true]);
  });
});
