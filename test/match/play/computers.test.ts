import { describe, expect, test } from 'vitest';
import { seeded } from '../../../bench/seeded.js';
import { range } from '../../../src/lib/lists.js';
import { HOUR, MINUTE, SECOND } from '../../../src/lib/time/units.js';
import { storyCard } from '../../../src/match/cards/ending.js';
import { fillAndStart } from '../../../src/match/play/lobby.js';
import { askForSubstitute } from '../../../src/match/play/seats/substitutes.js';
import { forgetMe, quit } from '../../support/actions.js';
import { filled, remarks } from '../../support/computers.js';
import { cartelOf, economyOf, lobbyOf, move, power, vote } from '../../support/match.js';

describe('Fill and start', () => {
  test.each([
    [1, {}, 7, 'day'],
    [2, {}, 7, 'day'],
    [3, {}, 7, 'night'],
    [1, { opening: 'night' }, 7, 'night'],
    [9, { opening: 'day' }, 9, 'day'],
  ])('Cartel for %i with %j seats %i and opens with a %s', (people, values, seats, opening) => {
    const { match } = lobbyOf('cartel', people, values).does('Ana', fillAndStart);
    expect([match.seats.length, match.phase.kind, match.phase.number]).toEqual([seats, opening, 1]);
  });

  test.each([
    [1, {}, 5],
    [7, {}, 7],
    [7, { economies: 3 }, 15],
  ])('Financial Year for %i with %j seats %i', (people, values, seats) => {
    const { match } = lobbyOf('economy', people, values).does('Ana', fillAndStart);
    expect([match.seats.length, match.status]).toEqual([seats, 'running']);
  });

  test('a day opening deals the roles, names the firms, and leaves Night 1 out of the story', () => {
    const game = filled(1);
    const [role, panel] = game.messages.filter(({ to }) => to === game.actor('Ana').id);
    expect(panel.text).toMatch(/You are in the.*Abacus/s);
    expect(role.post.card.pictures).toHaveLength(1);
    expect(game.last('The roles are dealt')).toMatch(/^Ana: \*.+\*$/m);
    expect(game.wait(HOUR).count('The roles are dealt')).toBe(1);
    const story = game.try('Ana', storyCard).text;
    expect(story).toContain('Night 2');
    expect(story + game.transcript).not.toContain('Night 1');
  });
});

describe('talk', () => {
  test('a computer that is one vote from out pleads before the next vote', () => {
    const game = filled(3, { opening: 'day' }).votes({ Cog: ['Ana', 'Bo', 'Cy'] });
    expect(remarks(game.wait(3 * SECOND))).toEqual([expect.stringContaining('**Cog 🤖:**')]);
    expect(game.match.said[0].memo.cornered).toBe(true);
  });

  test('a person who is one vote from out has 15 s in which no computer votes', () => {
    const game = filled(4, { opening: 'day' }).votes({ Ana: ['Di'], Di: ['Ana', 'Bo', 'Cy'] });
    expect(game.wait(14 * SECOND).match.state.votes).toHaveLength(4);
    expect(game.wait(2 * SECOND).match.state.votes).toHaveLength(5);
  });

  test.each(range(8))('a lone person outlasts the first night, as a member or not (seed %i)', (seed) => {
    const game = filled(
      1,
      { opening: 'night' },
      { seed, order: seed % 2 ? range(7) : [6, 0, 1, 2, 3, 4, 5] },
    ).deadline();
    expect(game.match.state.left.map(({ seat }) => seat)).not.toContain(0);
  });
  test('a member writes one plain line a night in the cartel’s chat, which notifies nobody', () => {
    const game = filled(['*Ana*', 'Ana'], { pace: 'async', opening: 'night' }, { order: [3, 0, 1, 2, 4, 5, 6] });
    game.wait(5 * SECOND);
    for (const target of ['Bolt', 'Cog', '*Ana*']) game.does('Ana', move('bankrupt', target));
    expect(game.match.chat).toHaveLength(1);
    expect(game.dms('Ana').slice(1)).toEqual(Array(2).fill(expect.stringMatching(/^> \*\*Abacus 🤖:\*\* [^🤖]+$/mu)));
    expect(game.messages.filter(({ reader, loud }) => reader && loud)).toEqual([]);
    const second = filled(['*Bo*', 'Ana'], { opening: 'night' }, { order: [3, 0, 1, 2, 4, 5, 6] });
    expect(second.does('Ana', move('bankrupt', '*Bo*')).panel('Ana')).toMatch(/Abacus 🤖:.*(?<!\\)\\\*Bo\\\*/);
    expect(second.does('*Bo*', forgetMe).panel('Ana')).not.toContain('Abacus 🤖:');
  });

  test('a nominee’s last speech looks like anybody’s', () => {
    const game = filled(6, { opening: 'day' }).wait(175 * SECOND);
    const { target } = game.match.state.choices[0];
    const rest = game.allBut('Abacus', game.names[target]);
    game.votes({ Abacus: rest.slice(0, 2), [game.names[target]]: rest.slice(2, 3) }).wait(5 * SECOND);
    expect(game.wait(55 * SECOND).last('last speech:')).toMatch(/^🎤 \*\*Abacus 🤖\*\*’s last speech:\n> \w/);
  });

  test.each(range(8))(
    'with nobody left to talk to they finish a slow game in minutes, in silence (seed %i)',
    (seed) => {
      const game = filled(1, { pace: 'async' }, { seed }).does('Ana', quit);
      expect([game.wait(2 * MINUTE).match.status, remarks(game)]).toEqual(['over', []]);
    },
  );
});

describe('a leaver’s seat', () => {
  const seatComputer = (player) => power('computer', { player });

  test('the host can give it to a computer only while it is on offer, and the computer votes that day', () => {
    const game = cartelOf(7, { pace: 'live' }).atDay();
    expect(game.try('Ana', seatComputer('Di'))).toBeRefused('on offer');
    expect(game.does('Di', askForSubstitute).last('Substitute wanted')).toContain('[Seat a computer]');
    expect(game.try('Bo', seatComputer('Di'))).toBeRefused('host');
    game.does('Ana', seatComputer('Di'));
    expect(game.last('takes over')).toContain('**Abacus 🤖** takes over from Di.');
    expect(game.wait(20 * SECOND).count('Abacus 🤖 votes')).toBe(1);
    expect(game.try('Di', vote('Bo'))).toBeRefused('went to a substitute');
  });

  test('at night it looks the same for every role, and the computer makes the seat’s move', () => {
    const seen = ['Bo', 'Cy', 'Di'].map((name) => {
      const game = cartelOf(7).does(name, askForSubstitute);
      const [seat, before] = [game.seat(name), game.channel.length];
      game.does('Ana', seatComputer(name));
      expect(game.match.state.choices.map(({ by }) => by)).toEqual([seat]);
      return game.channel.slice(before).join().replaceAll(name, 'somebody');
    });
    expect(new Set(seen).size).toBe(1);
  });

  test('with the setting, a seat that nobody takes goes to a computer and does not quit', () => {
    const game = economyOf(5, { pace: 'live', takeover: true }).does('Bo', forgetMe);
    expect(game.last('Substitute wanted')).toContain('goes to a computer');
    game.wait(3 * MINUTE);
    expect([game.names[1], game.match.state.quit]).toEqual(['Abacus', []]);
    expect(game.match.state.choices[1]).not.toBeNull();
  });
});

describe('Financial Year', () => {
  /** Ana takes a turn at each computer, with the same action. */
  function year(action, values = {}) {
    const game = lobbyOf('economy', 1, { rounds: 24, ...values }, { random: seeded(3) }).does('Ana', fillAndStart);
    for (const round of range(24)) game.wait(5 * SECOND).does('Ana', move(action, game.names[1 + (round % 4)]));
    return game;
  }

  test.each([
    ['vandalise', /glass|earn you|richer|want them/, ['steal', 'vandalise']],
    ['share', /Thank you|pleasure|shared|gold ink/, ['share']],
  ])('computers now and then remark on %s, and answer it in kind', (action, wording, answers) => {
    const game = year(action);
    const toAna = remarks(game).filter((text) => text.includes('Ana') && wording.test(text));
    expect(toAna.length).toBeGreaterThan(3);
    expect(toAna.length).toBeLessThan(20);
    const entries = game.events.flatMap((event) => event.entries ?? []);
    const payers = entries.filter(({ target, action: done }) => target === 0 && answers.includes(done));
    expect(new Set(payers.map(({ seat }) => seat)).size).toBeGreaterThan(2);
  });

  test('in an Anonymous economy they say nothing', () => {
    expect(remarks(year('steal', { anonymous: true }))).toEqual([]);
  });
});
