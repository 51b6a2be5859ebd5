import { describe, expect, test } from 'vitest';
import { range } from '../../../src/lib/lists.js';
import { pages } from '../../../src/lib/pages.js';
import { hostPanel } from '../../../src/match/host/panel.js';
import { markLooked } from '../../../src/match/play/live/panels.js';
import { askForSubstitute } from '../../../src/match/play/seats/substitutes.js';
import { pendingLinesOf } from '../../../src/match/state/authors.js';
import { stillReadable } from '../../../src/match/state/rooms.js';
import { writeStored } from '../../../src/match/state/stored.js';
import { asks, forgetMe, quit, say, takeSeat } from '../../support/actions.js';
import { cartelOf, lobbyOf, move, power, vote } from '../../support/match.js';
import { onOutgoing } from '../../support/pairs.js';
import { sendButton, taps, tells } from '../../support/rooms.js';

const newest = (game, name) => game.dms(name).at(-1);
const chat = (game) => game.match.chat.map(({ room, text }) => `${room}: ${text}`);
const TIE = { Ana: ['Di', 'Ed', 'Flo', 'Gus'], Di: ['Ana', 'Bo', 'Cy', 'Hal'] };
const atSpeeches = (values = {}) => cartelOf(8, values).atDay().votes(TIE).deadline();

describe('a DM that makes no move', () => {
  test('waits for a tap, is sent once, and later ones in that phase go straight on', () => {
    const game = cartelOf(9).does('Ana', tells('hello **all** @everyone'));
    expect(newest(game, 'Ana')).toMatch(/Nothing has been sent yet.*hello \\\*.*\[Send to the cartel\] \[My panel\]$/s);
    const id = sendButton(game, 'Ana');
    expect([id, chat(game)]).toEqual([expect.not.stringMatching(/hello|cartel/), []]);
    expect(game.try('Bo', taps(id))).toBeRefused('nothing more was sent');
    expect(game.try('Ana', taps(id)).text).toMatch(/Sent to the cartel.*rest of Night 1/s);
    expect(game.try('Ana', taps(id))).toBeRefused('sent already');
    game.does('Ana', tells('any ideas?')).does('Bo', tells('none at all'));
    expect(newest(game, 'Ana')).toContain('Sent to the cartel');
    expect(chat(game)).toEqual(['cartel: hello **all** @everyone', 'cartel: any ideas?']);

    game.deadline().deadline().does('Ana', tells('good evening'));
    expect([newest(game, 'Ana'), chat(game).length]).toEqual([expect.stringContaining('[Send to the cartel]'), 2]);
  });

  test('is asked about every time if it looks like a move, and can still be sent after the move is made', () => {
    const game = cartelOf(9).does('Ana', tells('hello')).does('Ana', taps()).does('Ana', tells('bankrpt Ed'));
    expect(newest(game, 'Ana')).toMatch(/nothing was saved.*\[Send to the cartel\] \[Bankrupt: Ed\]/s);
    game.does('Ana', move('bankrupt', 'Ed'));
    expect([newest(game, 'Ana'), chat(game).length]).toEqual([expect.not.stringContaining('[Bankrupt'), 1]);
    expect(chat(game.does('Ana', taps())).at(-1)).toBe('cartel: bankrpt Ed');
  });

  test('is asked about every time if it is a speech', () => {
    const game = atSpeeches().does('Di', tells('I am honest'));
    expect(newest(game, 'Di')).toMatch(/for everyone to read.*\[Send as my speech\]/s);
    game.does('Di', taps()).does('Di', tells('truly honest'));
    expect([game.count('I am honest'), game.count('truly honest')]).toEqual([1, 0]);
  });

  test('never outlives its phase or its room', () => {
    const game = cartelOf(9).does('Ana', tells('first')).does('Ana', taps()).does('Ana', tells('Ed'));
    const old = sendButton(game, 'Ana');
    game.does('Ana', quit).does('Ana', tells('we were three'));
    expect(newest(game, 'Ana')).toContain('[Send to the lounge]');
    for (const room of ['table', 'lounge'])
      expect(game.try('Ana', taps(old.replace('table', room)))).toBeRefused('nothing more was sent');
    const atNight = sendButton(game, 'Ana');
    expect(game.deadline().try('Ana', taps(atNight))).toBeRefused('its time has passed');
    expect([chat(game), writeStored(game.match).includes('we were three')]).toEqual([['cartel: first'], false]);
    expect(game.dms('Ana').filter((text) => text.includes('The line was not sent'))).toHaveLength(2);
  });

  test.each([
    ['before the phase opened', (game) => ({ writtenAt: game.match.phase.openedAt - 1 }), 'before this phase opened'],
    ['in a phase that a restored backup has yet to reach', () => ({ shown: { kind: 'night', number: 2 } }), 'not sent'],
    ['under another phase’s panel', () => ({ shown: { kind: 'day', number: 1 } }), '[Send to the cartel]'],
    ['before the tap', () => ({ id: '0' }), '[Send to the cartel]'],
  ])('does not go straight on if it is read late, and was written %s', (_, details, answer) => {
    const game = cartelOf(9).does('Ana', tells('first')).does('Ana', taps());
    game.does('Ana', tells('second thoughts', details(game)));
    expect([newest(game, 'Ana'), chat(game)]).toEqual([expect.stringContaining(answer), ['cartel: first']]);
  });

  test('says why it cannot be sent, and is offered to nobody who has no room', () => {
    const game = cartelOf(9)
      .does('Di', tells('hello'))
      .does('Ana', tells('o'.repeat(1001)));
    expect(newest(game, 'Ana')).toContain('the limit is 1000');
    expect(newest(game.atDay().does('Bo', tells('hello')), 'Bo')).toContain('That chat is closed to you now');
    expect(['Ana', 'Bo', 'Di'].flatMap((name) => game.dms(name)).join()).not.toContain('[Send');
  });

  test('waits beside at most four others, and goes when its writer is forgotten', () => {
    const game = cartelOf(9);
    for (const count of range(7)) game.does('Ana', tells(`musing${count}`));
    expect(pendingLinesOf(game.match, game.actor('Ana').id)).toEqual([2, 3, 4, 5, 6].map((count) => `musing${count}`));
    expect(writeStored(game.does('Ana', forgetMe).match)).not.toContain('musing');
  });
});

describe('a line', () => {
  const lines = (game, name) =>
    game.messages.filter(
      ({ reader, board, text }) => reader === game.actor(name).id && !board && text.includes('> **'),
    );

  test('is a DM of its own in a slow game, which notifies only once until its reader looks', () => {
    const game = cartelOf(9, { daytalk: true });
    for (const text of ['One', 'Two']) game.does('Ana', say('cartel', text));
    game.atDay().does('Cy', say('cartel', 'Three'));
    game.does('Bo', (draft, { id }) => markLooked(draft, id)).does('Ana', say('cartel', 'Four'));
    expect(lines(game, 'Bo').map(({ text, loud }) => [/> .*/.exec(text)[0], loud])).toEqual([
      ['> **Ana:** One', true],
      ['> **Ana:** Two', false],
      ['> **Cy:** Three', false],
      ['> **Ana:** Four', true],
    ]);
    expect([lines(game, 'Ana').length, lines(game, 'Di').length]).toEqual([1, 0]);
    expect(JSON.stringify(lines(game, 'Bo').map(({ post }) => [post.text, post.lead]))).not.toMatch(/chat|Ana|One/);
  });

  test('of 1,000 characters shows whole on a live panel, however much of it must be escaped', () => {
    const game = cartelOf(9, { pace: 'live' }).does('Ana', say('cartel', '*'.repeat(1000)));
    expect(game.dms('Bo').slice(1)).toEqual([expect.stringContaining('\\*'.repeat(1000))]);
  });

  test.each([
    ['replaced', (game) => game.does('Bo', askForSubstitute).does('Sub', takeSeat('Bo'))],
    ['forgotten', (game) => game.does('Bo', forgetMe)],
    ['put out', (game) => game.does('Di', move('inspect', 'Bo')).deadline()],
  ])('that is still waiting is kept from somebody who has been %s, on a panel too', (_, leave) => {
    const game = cartelOf(9);
    const waiting = [];
    onOutgoing(game, ({ to, post }) => post && to.userId && waiting.push([to.userId, post.card.lines]));
    game.does('Ana', say('cartel', 'Psst'));
    const written = [...waiting];
    leave(game);
    const getting = (name) =>
      written.filter(
        ([id, card]) =>
          id === game.actor(name).id && game.read((it) => stillReadable(it, id, card).join().includes('Psst')),
      );
    expect([getting('Bo').length, getting('Cy').length]).toEqual([0, 2]);
  });
});

describe('talk by day', () => {
  test('is off by default, and the lobby says when it is on', () => {
    expect(cartelOf(9).atDay().try('Ana', say('cartel', 'Psst'))).toBeRefused('closed to you now');
    expect(lobbyOf('cartel', 6, { daytalk: true }).channel[0]).toContain('in private by day');
  });

  test('gives everyone at a live table as many DMs, and a public vote notifies no partner', () => {
    const live = cartelOf(9, { daytalk: true, pace: 'live' }).atDay().does('Ana', say('cartel', 'Psst'));
    expect(new Set(live.names.map((name) => live.dms(name).length)).size).toBe(1);
    expect(newest(live, 'Bo')).toMatch(/Day 1.*Psst/s);
    const slow = cartelOf(9, { daytalk: true }).atDay();
    expect(slow.dms('Bo')).toEqual(slow.does('Ana', vote('Di')).dms('Bo'));
  });

  test('leaves a nominee both rooms, and so always asks which', () => {
    const game = atSpeeches({ daytalk: true }).does('Ana', tells('help me'));
    expect(game.panel('Ana')).toContain('[Write my speech] [Write to the cartel]');
    game.does('Ana', taps(sendButton(game, 'Ana', 'cartel'))).does('Ana', tells('I am honest'));
    expect(newest(game, 'Ana')).toContain('[Send as my speech] [Send to the cartel]');
    expect([chat(game), game.count('help me')]).toEqual([['cartel: help me'], 0]);
  });
});

describe('a narrator', () => {
  const narrated = () => cartelOf(9, {}, { narrator: 'Nora' }).does('Ed', quit);

  test('reads both rooms on the desk, as the lobby says, and no other host does', () => {
    const game = narrated().does('Ana', say('cartel', 'Psst')).does('Ed', say('lounge', 'Alas'));
    expect(game.channel[0]).toContain('reads the cartel’s chat and the lounge');
    expect(newest(game, 'Nora')).toMatch(/Cartel chat.*Ana:\*\* Psst.*The lounge.*Ed:\*\* Alas/s);
    expect(game.panel('Mod') + game.try('Mod', power('peek')).text).not.toMatch(/Psst|Alas/);
  });

  test('keeps a desk of one message, with the rest under Peek', () => {
    const game = narrated().does(['Flo', 'Gus'], asks('?'.repeat(400)));
    for (const count of range(4)) game.does('Ana', say('cartel', `Long${count} ${'ā'.repeat(990)}`));
    game.does('Ed', say('lounge', 'Alas')).deadline();
    const desk = game.read((it) => hostPanel(it, game.actor('Nora')));
    expect([pages(desk).length, desk.lines.at(-1)]).toEqual([1, expect.stringContaining('**Peek** shows more')]);
    expect(game.try('Nora', power('peek')).text).toMatch(/Long0.*Long3.*Alas/s);
  });

  test('peeks unannounced, unlike a moderator', () => {
    const game = narrated();
    expect(game.try('Nora', power('peek')).text).not.toContain('has been told');
    expect([game.count('looked at the secrets'), game.match.log]).toEqual([0, []]);
    expect(game.does('Mod', power('peek')).count('**Mod** looked at the secrets')).toBe(1);
  });
});

test.each(['actually bankrupt Ed', 'no wait, kill Ed', 'sorry I meant bankrupt Ed'])(
  'a corrected move does not go straight to a room: %j',
  (typed) => {
    const game = cartelOf(9).does('Ana', tells('hello')).does('Ana', taps()).does('Ana', tells(typed));
    expect([newest(game, 'Ana'), chat(game).length]).toEqual([expect.stringContaining('[Bankrupt: Ed]'), 1]);
  },
);
