import { expect, test } from 'vitest';
import { cartelGames } from '../../bench/balance/play.js';
import { seeded } from '../../bench/seeded.js';
import { computer } from '../../src/games/cartel/computer/moves.js';
import { voice } from '../../src/games/cartel/computer/talk.js';
import { cartel } from '../../src/games/cartel/index.js';
import { economy } from '../../src/games/economy/index.js';
import { plainContext } from '../../src/games/plain-text.js';
import { range } from '../../src/lib/lists.js';
import { shuffled } from '../../src/lib/random.js';
import { SECOND } from '../../src/lib/time/units.js';
import { waitsForDefence } from '../../src/match/play/computers/defence.js';
import { fillAndStart } from '../../src/match/play/lobby.js';
import { placeMove } from '../../src/match/play/phases.js';
import { say, writeAloud } from '../support/actions.js';
import { ask, filled, talk } from '../support/computers.js';
import { lobbyOf, move } from '../support/match.js';
import { NAMES } from '../support/names.js';
import { expectPairsAlike, watch } from '../support/pairs.js';
import { everySaying } from '../support/table-talk.js';

/*
 * By day a computer's lines follow its role, as a person's do, so whole games cannot look alike. These show that they
 * follow nothing else, and that nothing is heard from a night or an Anonymous economy. `npm run balance` looks for tells.
 */

/** Ana is an entrepreneur. */
const dealFrom = (hidden) => [6, ...shuffled(range(6), hidden)];

test('a night with computers, and their lines in the cartel’s chat, looks the same whoever the members are', () => {
  expectPairsAlike(({ pair, hidden }) => {
    const server = { language: pair % 2 ? 'en' : 'lv' };
    const game = filled(1, { opening: 'night', early: false }, { order: dealFrom(hidden), server });
    const { seen, look } = watch(game);
    for (const _ of range(4)) {
      look(
        talk(),
        talk('Bolt', 'plan-pick'),
        ask('Bolt', 'suspect'),
        writeAloud('@bot Bolt, who is it?'),
        move('ready'),
      );
      game.wait(10 * SECOND);
    }
    expect(game.match.chat).toHaveLength(2);
    return seen;
  }, 6);
});

test('by day, Talk offers every role the same', () => {
  for (const setup of ['classic', 'inquiry', 'mystery']) {
    const offered = range(12).map((seed) => {
      const game = lobbyOf('cartel', 1, { setup }, { random: seeded(seed) }).does('Ana', fillAndStart);
      const cards = [talk(), talk('Bolt'), talk('Bolt', 'accuse-voted')].map((tap) =>
        game.read((draft) => tap(draft, game.actor('Ana'), game)),
      );
      return [game.match.state.roles[0], JSON.stringify(cards).replaceAll(game.match.id, '')];
    });
    expect(new Set(offered.map(([role]) => role)).size).toBeGreaterThan(1);
    expect(new Set(offered.map(([, cards]) => cards)).size).toBe(1);
  }
});

test.each([{ opening: 'night', early: false }, { daytalk: true }])(
  'a member’s talk with a computer partner shows to nobody else (%j)',
  (values) => {
    const [silent, talkative] = [[], ['lets blame Cog', 'zzz', 'kill Bolt']].map((lines) => {
      const game = filled(['Bo', 'Ana'], values, { order: [0, 6, 1, 2, 3, 4, 5] });
      const { seen, look } = watch(game);
      for (const line of lines) game.does('Bo', say('cartel', line));
      expect(game.match.chat.length).toBe(lines.length * (values.daytalk ? 1 : 2));
      look();
      return [seen, game.match.phase.computers];
    });
    expect(talkative).toEqual(silent);
  },
);

test('the puzzled answer and the call for a defence are the same whatever the person’s role', () => {
  const seen = [0, 2, 6].map((place) => {
    const game = filled(1, {}, { order: [place, ...range(7).filter((each) => each !== place)] });
    game.does('Ana', writeAloud('zzz', { repliedTo: ['**Bolt 🤖:** Subtle.'] }));
    game.change((draft) => {
      for (const seat of [1, 2, 3]) placeMove(draft, seat, { do: 'vote', target: 0 });
      waitsForDefence(draft, 4, { do: 'vote', target: 0 });
    });
    return game.channel.slice(-12).filter((text) => /🤖:\*\*.*\[Talk\]/s.test(text));
  });
  expect(seen[0]).toHaveLength(2);
  expect(seen).toEqual(seen.map(() => seen[0]));
});

test('their turns come at the same times and in the same order for every deal', () => {
  const turns = range(8).map((seed) => filled(1, {}, { order: dealFrom(seeded(seed)) }).match.phase.computers);
  expect(turns).toEqual(turns.map(() => turns[0]));
  expect(turns[0]).toHaveLength(18);
});

test('an entrepreneur votes, remarks and answers the same in games that differ only in what it can’t know', () => {
  let compared = 0;
  for (const { state, heard } of ['classic', 'mystery'].flatMap((setup) => [
    ...cartelGames(9, 4, { values: { setup } }),
  ])) {
    for (const [index, { seat, view }] of heard.entries()) {
      if (state.roles[seat] !== 'entrepreneur') continue;
      const { phase, day, nominees, ballots, votes, choices } = view;
      const left = state.left.slice(0, view.left.length);
      const then = { ...state, phase, day, nominees, ballots, votes, choices, left, winner: null };
      const unknown = range(9).filter((each) => view.roles[each] === null);
      const others = shuffled(unknown, seeded(index));
      const roles = state.roles.map((role, each) => state.roles[others[unknown.indexOf(each)]] ?? role);
      const [first, second] = [
        then,
        {
          ...then,
          roles,
          inspections: [],
          clues: [],
          nights: then.nights.map(({ day }) => ({ day, named: null, picks: [] })),
        },
      ].map((each) => {
        const [seen, context] = [cartel.rules.view(each, seat), plainContext(NAMES, 'en')];
        const turn = { random: seeded(index), character: seat, turn: 1, patient: false, said: heard.slice(0, index) };
        const made = computer(seen, turn);
        const by = view.living.find((other) => other !== seat);
        const sayings = everySaying(view.living.slice(0, 3)).filter((_, place) => place % 12 === index % 12);
        const answers = [[], ...sayings.map((saying) => [saying])].map((spoken) => {
          const line = { by, to: seat, sayings: spoken };
          const memo = voice.hear(cartel.rules.view(each, 'public'), line, turn.said);
          const said = memo ? [...turn.said, { seat: by, number: day, prompted: false, memo }] : turn.said;
          return [memo, voice.answer(seen, line, { ...turn, said }, context), computer(seen, { ...turn, said })];
        });
        return [made, voice.remark(seen, made, turn, context), answers];
      });
      expect(second).toEqual(first);
      compared++;
    }
  }
  expect(compared).toBeGreaterThan(50);
});

test('an Anonymous economy with computers looks the same whatever is done to them, and whenever', () => {
  expectPairsAlike(({ pair, hidden }) => {
    const game = lobbyOf('economy', 2, { anonymous: true, early: false }, { random: seeded(pair) });
    const { seen, look } = watch(game);
    game.does('Ana', fillAndStart).does('Bo', move(['steal', 'share'][hidden(2)], game.names[2 + hidden(3)]));
    game.wait(5 * SECOND);
    look(writeAloud('@bot Bolt, who stole from you?'), writeAloud('@bot Cog, why?'), writeAloud('@bot build'));
    return seen;
  }, 4);
});

test('a remark in an open economy is the same whatever choice the computer is making', () => {
  const dealt = economy.rules.deal({ players: 5, values: {} }, seeded(1));
  const { state } = economy.rules.close(economy.rules.move(dealt, 2, { do: 'steal', target: 0 }).state);
  const said = [{ do: 'build' }, { do: 'vandalise', target: 2 }, { do: 'share', target: 1 }].map((choice) => {
    const view = economy.rules.view(economy.rules.move(state, 0, choice).state, 0);
    return economy.voice.remark(view, choice, { random: () => 0, said: [] }, plainContext(NAMES, 'en')).text;
  });
  expect(said).toEqual(said.map(() => 'I saw that hand in my till, Cy.'));
});
