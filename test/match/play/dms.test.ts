import { describe, expect, test, vi } from 'vitest';
import { economy } from '../../../src/games/economy/index.js';
import { groupBy, range } from '../../../src/lib/lists.js';
import { HOUR, MINUTE, SECOND } from '../../../src/lib/time/units.js';
import { renderContext } from '../../../src/match/cards/render-context.js';
import { answerByDm } from '../../../src/match/play/live/notes.js';
import { markLooked, sendPanel } from '../../../src/match/play/live/panels.js';
import { join } from '../../../src/match/play/lobby.js';
import { announce } from '../../../src/match/play/post.js';
import { askForSubstitute, stillHere } from '../../../src/match/play/seats/substitutes.js';
import { notifies } from '../../../src/match/state/messages/outgoing.js';
import { phaseKey } from '../../../src/match/state/time/phase.js';
import { say, takeSeat } from '../../support/actions.js';
import { cartelOf, economyOf, move, power, vote } from '../../support/match.js';
import { NAMES } from '../../support/names.js';
import { onOutgoing } from '../../support/pairs.js';

const newest = (game, name) => game.dms(name).at(-1);
const deadlineIn = (text) => Number(/Deadline: <t:(\d+)/.exec(text)?.[1]) * SECOND;

function sentBy(game, work) {
  const sent = [];
  onOutgoing(game, (message) => message.post && message.to.userId && sent.push(message));
  work();
  return [...sent];
}

describe('a panel', () => {
  test('loses its moves at dawn, and says what happened to its reader', () => {
    const game = cartelOf(8).does('Ana', move('bankrupt', 'Ed')).does('Cy', move('inspect', 'Di'));
    game.does('Di', move('ready')).deadline();
    const [ana, cy, di, flo, ed] = ['Ana', 'Cy', 'Di', 'Flo', 'Ed'].map((name) => game.dms(name)[1]);
    expect(ana).toMatch(/Night 1 is over.*You picked \*\*Ed\*\*\. You stayed in the market\.\n\[My panel\]$/s);
    expect(cy).toContain('Night 1: Di is **not** in the cartel');
    expect(di).toContain('You were ready.');
    expect(flo).toContain('You made no move.');
    expect(ed).toMatch(/The cartel bankrupted you.*\[Write in the lounge\]/s);
  });

  test('becomes the receipt for its round, after the next round’s panel has gone out', () => {
    const game = economyOf(5, { rounds: 2 }).does('Ana', move('steal', 'Bo'));
    const ana = sentBy(game, () => game.deadline()).filter(({ to }) => to.userId === game.actor('Ana').id);
    expect(ana.map(({ how, priority }) => [how, priority])).toEqual([
      ['send', undefined],
      ['edit', 'last'],
    ]);
    expect(game.dms('Ana')[0]).toMatch(/Round 1 is over\nYour move: Steal.*Bo.*That left you with/);
    expect(game.deadline().dms('Ana')[1]).toMatch(/Round 2 is over.*The year is over\.\n\[My panel\]$/s);
  });

  test('follows a pause and an extension, and so does a reminder', () => {
    const game = economyOf(5).wait(10 * HOUR);
    const deadlines = () => game.dms('Bo').map(deadlineIn);
    expect(game.does('Mod', power('pause')).dms('Bo')).toEqual(Array(2).fill(expect.stringContaining('Paused')));
    game.wait(HOUR).does('Mod', power('resume'));
    expect(deadlines()).toEqual(Array(2).fill(game.now + 2 * HOUR));
    game.does('Mod', power('extend', { length: HOUR }));
    expect(deadlines()).toEqual(Array(2).fill(game.now + 3 * HOUR));
  });

  test('is not edited for the seconds that a restart gives back, until they add up', () => {
    const game = economyOf(5).wait(HOUR);
    expect(sentBy(game, () => game.downFor(40 * SECOND))).toEqual([]);
    expect(deadlineIn(newest(game.downFor(40 * SECOND), 'Bo'))).toBe(game.now + game.timeLeft);
  });

  test('closes when its seat changes hands, and when the game is ended', () => {
    const game = cartelOf(6).does('Cy', askForSubstitute).does('Sub', takeSeat('Cy'));
    expect(game.dms('Cy').slice(1)).toEqual([
      expect.stringMatching(/\nYour seat has gone to a substitute.*\n\[Rules\]$/),
    ]);
    expect(newest(game, 'Sub')).toContain('[Ana]');
    game.does('Mod', power('end'));
    expect(newest(game, 'Sub')).toMatch(/This game is over\.\n\[My panel\]$/);
    expect(game.channel[0]).toMatch(/This game is over\.\n\[Rules\]$/);
    expect(game.match.shown).toEqual({});
  });

  test('that answers a written vote takes the place of the last, and closes with the day', () => {
    const game = cartelOf(8).atDay().does('Di', vote('Ana'));
    for (const _time of [1, 2]) game.change((draft) => sendPanel(draft, game.seat('Di')));
    expect(game.dms('Di').at(-2)).toContain('Your panel has moved further down');
    expect(newest(game, 'Di')).toContain('[Withdraw]');
    expect(game.deadline().dms('Di').join()).toMatch(/Day 1 is over.*You voted for \*\*Ana\*\*/s);
  });

  test('is the only one drawn when its owner moves in a large game', () => {
    const game = economyOf(40);
    const drawn = vi.spyOn(economy.wording, 'panel');
    game.does('Bo', move('build')).does('Zed', join);
    const seats = drawn.mock.calls.map(([view]) => view.me);
    drawn.mockRestore();
    expect(seats).toEqual([game.seat('Bo')]);
  });
});

test('whoever is voted out is told so by DM, even by the vote that ends the game', () => {
  const game = cartelOf(6).does('Cy', move('inspect', 'Bo')).deadline();
  expect(newest(game.votes({ Ana: ['Cy', 'Di', 'Ed'] }), 'Ana')).toMatch(/voted.* out.*The market wins/s);
  expect(
    newest(
      cartelOf(7)
        .atDay()
        .votes({ Gus: ['Ana', 'Bo', 'Cy', 'Di'] }),
      'Gus',
    ),
  ).toContain('[Write in the lounge]');
});

describe('a note', () => {
  const ask = (draft, actor) => {
    const button = { id: renderContext(draft).moveId({ do: 'vote', target: 0 }), label: 'Vote: Ana' };
    answerByDm(draft, actor.id, { lines: ['Which?'], rows: [[button]] });
  };

  test('that asks about a move is retired by a move, by a newer question and by the phase’s end', () => {
    const game = cartelOf(8).atDay();
    const open = (name) => game.dms(name).filter((text) => text.includes('Which?')).length;
    game.does(['Di', 'Di', 'Ed'], ask).does('Ed', vote('Bo'));
    expect([open('Di'), open('Ed')]).toEqual([1, 0]);
    game.deadline();
    expect(open('Di')).toBe(0);
  });

  test('that reminds is retired when its phase closes', () => {
    expect(cartelOf(6).deadline().dms('Di')[2]).toMatch(/This was a reminder for Night 1\.\n\[My panel\]$/);
  });

  test('that prods stands until everyone it names is back, and a warning until the offer closes', () => {
    const game = economyOf(6);
    const round = () => game.does(['Ana', 'Bo', 'Cy', 'Di'], move('build')).deadline();
    expect(round().does('Ed', stillHere).count('didn’t hear')).toBe(1);
    expect(game.does('Flo', stillHere).count('didn’t hear')).toBe(0);
    round();
    round();
    expect(newest(round(), 'Flo')).toContain('Your seat is on offer');
    expect(game.does('Flo', stillHere).dms('Flo').join()).not.toContain('Your seat is on offer');
  });
});

describe('notifications', () => {
  test.each([
    ['Cartel', () => cartelOf(10, { early: false }), (game) => game.match.phase.kind === 'day' && move('pass')],
    ['an open economy', () => economyOf(6, { rounds: 4 }), () => move('build')],
    ['an Anonymous economy', () => economyOf(6, { rounds: 4, anonymous: true }), () => move('build')],
  ])('in %s, nobody gets more than one a phase and a reminder, however idle', (_, open, action) => {
    const game = open();
    const heard = [];
    let phase = phaseKey(game.match.phase);
    const shown = new Set();
    const note = ({ to, how, post, key: board }) => {
      // A board pings only as it is first posted.
      if (!post || how === 'edit' || (how === 'show' && shown.has(board))) return;
      shown.add(board);
      heard.push(
        ...(to.userId ? (notifies(post) ? [to.userId] : []) : (post.ping ?? [])).map((id) => `${phase} ${id}`),
      );
    };
    for (const { reader, how, post } of game.messages) note({ to: { userId: reader }, how, post });
    onOutgoing(game, (message) => {
      phase = game.match.status === 'running' ? phaseKey(game.match.phase) : 'the end';
      note(message);
    });
    while (game.match.status === 'running') {
      if (action(game)) game.does(NAMES.slice(0, game.match.seats.length - 1), action(game));
      game.deadline();
    }
    const counts = [...groupBy(heard, (each) => each).values()].map(({ length }) => length);
    expect(Math.max(...counts)).toBe(2);
  });

  test('a live night reminds everyone alike, and a slow one only those who have yet to act', () => {
    const reminded = (pace) => {
      const game = cartelOf(6, { pace, night: HOUR })
        .does('Di', move('ready'))
        .wait(50 * MINUTE);
      return NAMES.slice(0, 6).filter((name) => newest(game, name).includes('A reminder')).length;
    };
    expect([reminded('live'), reminded('async')]).toEqual([6, 5]);
  });

  const loud = (game, name) => game.messages.filter(({ to, loud }) => to === game.actor(name).id && loud);

  test('in a slow game a partner’s pick or line brings one DM, and no more until its reader looks', () => {
    const game = cartelOf(9).does('Ana', move('bankrupt', 'Ed')).does('Cy', say('cartel', 'Why Ed?'));
    expect(NAMES.slice(0, 5).map((name) => loud(game, name).length)).toEqual([1, 1, 1, 0, 0]);
    expect(game.dms('Bo').slice(-2)).toEqual([
      expect.stringMatching(/Ana picked Ed.*Why Ed\?/s),
      expect.stringContaining('> **Cy:** Why Ed?'),
    ]);
    expect(loud(game, 'Bo')[0].post.text).toBe(game.messages.find(({ to }) => to === game.actor('Di').id).post.text);

    game.does('Bo', (draft, actor) => markLooked(draft, actor.id)).does('Ana', move('bankrupt', 'Ed'));
    expect(loud(game, 'Bo')).toHaveLength(1);
    for (const line of range(3)) game.does('Ana', say('cartel', `Line ${line}`));
    expect(loud(game, 'Bo')).toHaveLength(2);
  });

  test('at a live table it is only an edit', () => {
    const game = cartelOf(9, { pace: 'live' }).does('Ana', move('bankrupt', 'Ed')).does('Cy', say('cartel', 'Why?'));
    expect(game.dms('Bo').slice(1)).toEqual([expect.stringMatching(/Ana picked Ed.*Why\?/s)]);
  });
});

test.each(['⏳ Deadline: <t:1:R>.', 'Everyone has a secret move to make.'])(
  'the check for stale messages catches “%s”',
  (line) => {
    const game = cartelOf(6).does('Mod', power('end'));
    expect(() => game.change((draft) => announce(draft, { lines: [line] }))).toThrow('no longer true');
  },
);
