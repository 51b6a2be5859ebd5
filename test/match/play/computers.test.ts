import { describe, expect, test } from 'vitest';
import { seeded } from '../../../bench/seeded.js';
import { range } from '../../../src/lib/lists.js';
import { HOUR, MINUTE, SECOND } from '../../../src/lib/time/units.js';
import { storyCard } from '../../../src/match/cards/ending.js';
import { fillAndStart } from '../../../src/match/play/lobby.js';
import { askForSubstitute } from '../../../src/match/play/seats/substitutes.js';
import { forgetMe, quit, writeAloud } from '../../support/actions.js';
import { ask, filled, remarks } from '../../support/computers.js';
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

describe('questions', () => {
  test('a tapped question and its answer are public, at once', () => {
    const game = filled(1).wait(80 * SECOND);
    const { target } = game.match.state.choices.find(({ by }) => by === game.seat('Bolt'));
    const [question, answer] = game.does('Ana', ask('Bolt', 'vote')).channel.slice(-2);
    expect(question).toBe('Ana asks Bolt: “Why that vote?”');
    expect(answer).toMatch(new RegExp(`^\\*\\*Bolt 🤖:\\*\\* [^🤖]*${game.names[target]}[^🤖]*$`, 'u'));
  });

  const lines = ['**Bolt 🤖:** Subtle.', 'Bolt 🤖 votes **Cog**: 1 of 4.', '**Flux 🤖:** Case closed.'];
  test.each([
    ['why?', lines, 'Flux', undefined],
    ['that is nonsense and you know it', lines, 'Flux', undefined],
    [null, lines, 'Flux', undefined],
    ['bolt, why did you vote Cog?', lines, 'Bolt', 'Cog'],
    ['what about dynamo', lines, 'Flux', 'Dynamo'],
    ['what do you think of me?', lines.slice(1, 2), 'Bolt', 'Ana'],
    ['are you in the cartel?', lines, 'Flux', 'Flux'],
    ['ko tu domā par mani?', lines, 'Flux', 'Ana'],
    ['please switch to Elbow', lines, 'Flux', 'Elbow'],
    ['@bot switch to Elbow', lines, 'Flux', 'Elbow'],
    ['let’s vote out Elbow', lines, 'Flux', 'Elbow'],
    ['nice try', ['🎤 **Cog 🤖**’s last speech:', '> Not me.'], 'Cog', undefined],
    ['@bot Cog, what do you think of Elbow?', undefined, 'Cog', 'Elbow'],
    ['@bot ask cog about Elbow', undefined, 'Cog', 'Elbow'],
    ['@bot Cog is it Elbow?', undefined, 'Cog', 'Elbow'],
  ])('“%s” is answered', (text, repliedTo, by, about) => {
    const game = filled(1).does('Ana', writeAloud(text, { repliedTo }));
    expect(remarks(game)).toEqual([expect.stringContaining(`**${by} 🤖:**`)]);
    if (about) expect(game.names[game.match.said[0].memo.seat]).toBe(about);
    expect([game.match.state.votes, game.dms('Ana').length]).toEqual([[], 2]);
  });

  test.each(['I’m the Council!', 'Es esmu Padome'])(
    '“%s” is believed by an entrepreneur, and answered by the real one',
    (text) => {
      const game = filled(1, {}, { order: [6, 0, 1, 2, 3, 4, 5] });
      const [council, other] = ['council', 'entrepreneur'].map(
        (role) => game.names[game.match.state.roles.lastIndexOf(role)],
      );
      for (const by of [other, council]) game.does('Ana', writeAloud(text, { repliedTo: [`**${by} 🤖:** Subtle.`] }));
      expect(game.match.said.slice(0, 2).map(({ memo }) => memo)).toMatchObject([
        { claim: { by: 0 } },
        { point: 'trust', seat: 0 },
      ]);
      expect(remarks(game)[1]).toMatch(/I am the Council\. .*(Ana can’t be the Council|it isn’t Ana)/);
    },
  );

  test('a reply that is a vote is a vote, a doubtful one gets buttons, and one to a person is talk', () => {
    const game = filled(2).does('Ana', writeAloud('vote Cog', { repliedTo: lines }));
    game.does('Bo', writeAloud('vote Cogg, who else', { repliedTo: lines }));
    game.does('Bo', writeAloud('why Cog?', { repliedTo: ['Ana votes **Cog 🤖**: 1 of 4.'] }));
    expect([game.count('Ana votes **Cog'), remarks(game)]).toEqual([1, []]);
    expect(game.dms('Bo').at(-1)).toContain('[Vote: Cog 🤖]');
  });

  test('each person has six a phase, and hears of the limit once', () => {
    const game = filled(2);
    for (const _ of range(9)) game.does('Ana', writeAloud('why?', { repliedTo: lines }));
    expect(remarks(game)).toHaveLength(6);
    expect(game.dms('Ana').filter((text) => text.includes('your 6 questions'))).toHaveLength(1);
    expect(game.try('Ana', ask('Bolt', 'suspect'))).toBeRefused('your 6 questions');
    expect(game.try('Bo', ask('Bolt', 'suspect')).refused).toBe(false);
  });

  test('only those still playing ask, only of computers still playing, and never at night', () => {
    expect(filled(3).try('Ana', ask('Bolt', 'vote'))).toBeRefused('only while the table is talking');
    const game = filled(3, { opening: 'day' })
      .does('Cy', quit)
      .does('Mod', power('remove', { player: 'Cog' }));
    expect(game.try('Cy', ask('Bolt', 'vote'))).toBeRefused('Only those still in the game');
    expect(game.try('Zed', ask('Bolt', 'vote'))).toBeRefused('don’t have a seat');
    expect(game.try('Ana', ask('Cog', 'vote'))).toBeRefused('no longer in the game');
    expect(game.try('Ana', ask('Bo', 'vote'))).toBeRefused('no longer in the game');
    expect(remarks(game.does(['Cy', 'Zed'], writeAloud('why?', { repliedTo: lines })))).toEqual([]);
  });

  test('the others wait while an answer is read, and the board has Ask only where there are computers', () => {
    const game = filled(1).does('Ana', ask('Bolt', 'suspect'));
    expect(remarks(game.wait(14 * SECOND))).toHaveLength(1);
    expect(game.last('Not voting')).toContain('[Ask]');
    expect(cartelOf(6).atDay().last('Not voting')).not.toContain('[Ask]');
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
    const game = lobbyOf('economy', 1, { rounds: 24, ...values }, { random: seeded(2) }).does('Ana', fillAndStart);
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
