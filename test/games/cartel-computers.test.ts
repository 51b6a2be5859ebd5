import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cartelGames, playCartel } from '../../bench/balance/play.js';
import { Tells } from '../../bench/balance/tells.js';
import { seeded } from '../../bench/seeded.js';
import { suspicions } from '../../src/games/cartel/computer/beliefs.js';
import { factsAbout } from '../../src/games/cartel/computer/facts.js';
import { computer } from '../../src/games/cartel/computer/moves.js';
import { isOnlyAnswer } from '../../src/games/cartel/computer/talk.js';
import { cartel } from '../../src/games/cartel/index.js';
import { inCartel } from '../../src/games/cartel/roles/index.js';
import { plainContext } from '../../src/games/plain-text.js';
import { range, sum } from '../../src/lib/lists.js';
import { pickOne } from '../../src/lib/random.js';
import { SECOND } from '../../src/lib/time/units.js';
import { seatComputer } from '../../src/match/play/computers/seats.js';
import { addComputer, start } from '../../src/match/play/lobby.js';
import { quitSeat } from '../../src/match/play/phases.js';
import { scriptOf } from '../../src/match/state/history.js';
import { loadScript } from '../../src/replay/script-file.js';
import { settleScript } from '../../src/replay/settle.js';
import { quit } from '../support/actions.js';
import { cartelOf, lobbyOf, move, vote } from '../support/match.js';
import { NAMES } from '../support/names.js';
import { scratchFolder } from '../support/scratch.js';

const games = [6, 7, 8, 9, 10].flatMap((players) => [
  ...cartelGames(players, 45),
  ...cartelGames(players, 15, { values: { causes: true, opening: 'day' } }),
]);
/** Plays as people do, with passes, withdrawals, idle days and votes for anybody. */
function erratic(view, turn) {
  const stray = [
    { do: 'pass' },
    { do: 'unvote' },
    null,
    null,
    { do: 'vote', target: view.living.find((seat) => seat !== view.me) },
  ];
  const pick = view.phase === 'day' && view.living.includes(view.me) ? turn.random(12) : 12;
  if (pick === 1 && !view.choices.some(({ by }) => by === view.me)) return null;
  return pick < stray.length ? stray[pick] : computer(view, turn);
}

/** Claims any role and reports anything, at any time. */
function boasts(view, _me, _target, { random }) {
  const seat = () => pickOne(view.living, random);
  const sayings = [
    { act: 'claim', role: pickOne(['council', 'bank', 'whistleblower', 'entrepreneur'], random) },
    { act: 'report-inspection', seat: seat(), cartel: random(2) === 0 },
    { act: 'report-loan', seat: seat() },
    { act: 'report-clue', seats: [seat(), seat()] },
  ];
  return sayings.filter(() => random(4) === 0);
}

/** Now and then somebody quits, or a seat changes hands. */
function unsettle(draft) {
  const seat = pickOne(cartel.rules.playing(draft.match.state), draft.random);
  const chance = draft.random(60);
  if (chance === 0) quitSeat(draft, seat);
  if (chance === 1) seatComputer(draft, seat);
}

const untidy = range(150).map((seed) =>
  playCartel(6 + (seed % 5), seeded(seed), {
    values: { setup: ['classic', 'inquiry', 'mystery'][seed % 3] },
    own: erratic,
    person: seed % 2 ? { role: 'entrepreneur', habit: boasts } : undefined,
    beforeTimer: unsettle,
  }),
);
const marketShare = (played) => played.filter(({ state }) => state.winner === 'market').length / played.length;

test('every game among computers ends, and the market wins a fair share', () => {
  expect(games.filter(({ draft }) => draft.match.status !== 'over')).toEqual([]);
  expect(marketShare(games)).toBeGreaterThan(0.25);
  expect(marketShare(games)).toBeLessThan(0.55);
});

test('a game’s script replays with every vote and change in order, to the same end', () => {
  const file = join(scratchFolder(), 'game.json');
  for (const { draft, state } of games.filter((_, index) => index % 10 === 0)) {
    writeFileSync(
      file,
      scriptOf(
        draft.match,
        draft.events.map(({ event }) => event),
      ),
    );
    const { votes, left, winner } = state;
    expect(settleScript(loadScript(file)).state).toMatchObject({ votes, left, winner });
  }
});

test('they beat the baseline cartel far more often than the baseline market does', () => {
  const [today, before] = ['cartel', 'all'].map((old) => marketShare([...cartelGames(9, 60, { old })]));
  expect(today - before).toBeGreaterThan(0.25);
});

test('members have no tell, and a planted one is caught', () => {
  const loyal = (view, turn) => {
    const made = computer(view, turn);
    return made?.do === 'vote' && view.roles[view.me] === 'cartel' && view.roles[made.target] === 'cartel'
      ? null
      : made;
  };
  const [fair, planted] = [new Tells(), new Tells()];
  for (const played of games) fair.add(played);
  for (const seed of range(40)) planted.add(playCartel(9, seeded(seed), { own: loyal }));
  expect(fair.found).toEqual([]);
  expect(planted.found).toContain('votes for a member');
});

/** Checks a cited fact against the rules' own events up to that moment, and the deal. */
function holds({ kind, seat, other, day, count, role }, { view, seat: speaker, said }, { state, draft }) {
  const events = draft.events.map(({ event }) => event);
  const votes = events.filter(({ type }) => type === 'vote').slice(0, view.votes.length);
  const thatDay = votes.filter((each) => each.day === day);
  const cast = (by, to) => thatDay.filter((each) => each.by === by && each.to === to);
  const departure = (who) =>
    view.left.some((gone) => gone.seat === who) && state.left.find((gone) => gone.seat === who);
  const shown = (who, member) =>
    (departure(who).how === 'vote' || (view.causes && ['bankrupt', 'inspection'].includes(departure(who).how))) &&
    inCartel(state.roles[who]) === member;
  const standing = (who) => thatDay.findLast(({ by }) => by === who)?.to;
  const claims = said.flatMap(({ memo }) => memo.claim ?? []);
  const claimants = [...new Set(claims.filter((each) => each.role === role).map(({ by }) => by))];
  const reports = (kind) => claims.flatMap((claim) => (claim.by === other ? (claim[kind] ?? []) : []));
  const clue = claims.findLast((claim) => claim.by === other && claim.clue)?.clue ?? [];
  /** The votes that were never taken back, in the day's last ballot. */
  const stood = () => state.ballots.findLast((each) => each.day === day).votes.map(({ by }) => by);
  const cameBack = () => cast(seat, other).length > 1;
  /** Who stood on `who` after that day's first so many votes. */
  const backers = (who, upTo) => {
    const { revote } = state.votes.filter((each) => each.day === day)[upTo - 1];
    const ballot = state.votes
      .filter((each) => each.day === day)
      .slice(0, upTo)
      .filter((each) => each.revote === revote);
    return range(10).filter((each) => ballot.findLast(({ by }) => by === each)?.to === who);
  };
  const votedOut = (member) => shown(other, member) && departure(other).how === 'vote' && departure(other).day === day;
  return {
    movedOff: () =>
      shown(other, true) &&
      thatDay.some((each, index) => each.by === seat && each.from === other && backers(other, index).length === count),
    rivalClaim: () => claimants.includes(seat) && claimants.includes(other) && seat !== other,
    claimed: () => claimants.includes(seat),
    unopposed: () => claimants.join() === String(seat),
    vouched: () => reports('found').some((each) => each.seat === seat && !each.cartel),
    reported: () => reports('found').some((each) => each.seat === seat && each.cartel),
    saved: () =>
      reports('lent').some((each) => each.seat === seat && each.night === day) &&
      !state.left.some((gone) => gone.day === day && gone.how === 'bankrupt'),
    inClue: () => clue.includes(seat),
    lastOfClue: () => clue.includes(seat) && clue.some((each) => shown(each, false)),
    spared: () => votedOut(true) && cast(seat, other).length === 0,
    ledAstray: () => votedOut(false) && thatDay.find(({ to }) => to === other).by === seat,
    finishedOff: () =>
      votedOut(false) &&
      thatDay.findLast(({ by, to }) => to === other && standing(by) === other && stood().includes(by)).by === seat,
    votedWith: () =>
      shown(other, true) && range(10).some((each) => cast(seat, each).length && cast(other, each).length),
    satOut: () => day < view.day && !thatDay.some(({ by }) => by === seat),
    accuserLeft: () =>
      cast(other, seat).length > 0 && departure(other).day === day + 1 && departure(other).how !== 'vote',
    votedHonest: () => shown(other, false) && cast(seat, other).length > 0,
    jumpedOn: () =>
      day === view.day &&
      !cameBack() &&
      cast(seat, other).some((each) => each.from !== 'none' && each.count === count + 1),
    votesForMe: () => other === speaker && standing(seat) === speaker,
    alone: () => standing(seat) === other && thatDay.every(({ by, to }) => to !== other || by === seat),
    passed: () => cast(seat, 'pass').length > 0,
    opened: () => day === view.day && thatDay[0].by === seat && thatDay[0].to === other,
    followed: () => day === view.day && !cameBack() && cast(seat, other).some((each) => each.count === count + 1),
    votedMember: () => shown(other, true) && cast(seat, other).length > 0,
    hunted: () => shown(other, true) && cast(other, seat).length > 0,
  }[kind]();
}

test('every public fact that they cite is true, and known to the whole table', () => {
  const kinds = new Set();
  for (const played of [...games, ...untidy]) {
    for (const remark of played.heard) {
      const { point, count, seat, after } = remark.memo;
      for (const fact of [remark.memo.fact, remark.memo.answers?.fact].filter(Boolean)) {
        kinds.add(fact.kind);
        if (!holds(fact, remark, played)) expect.fail(`Untrue: ${remark.text} ${JSON.stringify(fact)}`);
      }
      if (point === 'join')
        expect(remark.view.ballot.votes.filter(({ target }) => target === seat)).toHaveLength(count);
      if (point === 'agree') expect(remark.view.ballot.votes).toContainEqual({ by: after, target: seat });
    }
  }
  expect(kinds.size).toBeGreaterThan(21);
});

test('so is every fact in an answer, in both languages', () => {
  for (const [index, played] of [...games, ...untidy].entries()) {
    const remark = played.heard[index % played.heard.length];
    if (!remark) continue;
    const { view, seat } = remark;
    const turn = {
      random: seeded(index),
      character: index,
      said: remark.said,
    };
    for (const question of ['vote', 'suspect', ...view.living]) {
      const asked = { act: question === 'vote' ? 'ask-why' : 'ask-whom' };
      const line = {
        by: view.living[0],
        sayings: [typeof question === 'number' ? { ...asked, seat: question } : asked],
      };
      const { text, memo } = cartel.voice.answer(view, line, turn, plainContext(NAMES, index % 2 ? 'en' : 'lv'));
      if (memo.recalls) continue;
      if (memo.fact && !holds(memo.fact, remark, played)) expect.fail(`Untrue: ${text}`);
      if (memo.point === 'join')
        expect(view.ballot.votes.filter(({ target }) => target === memo.seat)).toHaveLength(memo.count);
      if (typeof question === 'number') expect(memo.seat).toBe(question);
      if (question !== seat) expect(text).toContain(NAMES[memo.seat]);
    }
  }
});

test('the Council’s claims are its real inspections, and members make some up', () => {
  const claims = games.flatMap(({ state, heard }) =>
    heard.flatMap(({ memo: { claim } }) => (claim ? [{ ...claim, state, role: state.roles[claim.by] }] : [])),
  );
  const real = ({ state, found }) =>
    (found ?? []).every(({ night, seat, cartel }) =>
      state.inspections.some((each) => each.day === night && each.target === seat && each.cartel === cartel),
    );
  expect([...new Set(claims.map(({ role }) => role))].sort()).toEqual(['cartel', 'council']);
  expect(claims.filter(({ role }) => role === 'council').every(real)).toBe(true);
});

test('nobody who claims to be the Council clears a rival', () => {
  const clearsRival = ({ memo: { claim }, seat }, index, heard) =>
    claim?.found?.some((found) =>
      heard.slice(0, index).some((each) => each.memo.claim && each.seat === found.seat && each.seat !== seat),
    );
  expect(games.flatMap(({ heard }) => heard.filter(clearsRival).map(({ text }) => text))).toEqual([]);
});

test('each makes at most two unprompted remarks a day, and a game hardly ever repeats a line', () => {
  let repeats = 0;
  for (const { heard } of games) {
    const unprompted = heard
      .filter(({ prompted, memo }) => !prompted && !isOnlyAnswer(memo))
      .map(({ seat, number }) => `${seat} ${number}`);
    expect(
      Math.max(0, ...unprompted.map((key) => unprompted.filter((each) => each === key).length)),
    ).toBeLessThanOrEqual(2);
    repeats += heard.length - new Set(heard.map(({ text }) => text)).size;
  }
  expect(repeats / sum(games.map(({ heard }) => heard.length))).toBeLessThan(0.005);
});

const beliefs = (game, name) => suspicions(cartel.rules.view(game.match.state, game.seat(name)), { said: [] });

test('a member believes just what an entrepreneur in its seat would', () => {
  const { state } = cartelOf(9)
    .atDay()
    .votes({ Di: ['Bo', 'Ed'], Bo: ['Flo'] }).match;
  const honest = { ...state, roles: state.roles.toReversed() };
  expect(suspicions(cartel.rules.view(state, 0), { said: [] })).toEqual(
    suspicions(cartel.rules.view(honest, 0), { said: [] }),
  );
});

test('the Council clears whom it inspected, and everyone doubts who stood by a member', () => {
  const game = cartelOf(8).does('Cy', move('inspect', 'Hal')).atDay();
  game.votes({ Di: ['Bo'], Ana: ['Cy', 'Di', 'Ed', 'Flo', 'Gus'] }).deadline();
  expect(beliefs(game, 'Cy')[7]).toBe(0);
  const odds = beliefs(game, 'Ed');
  expect([odds[0], odds.indexOf(Math.max(...odds.slice(1)))]).toEqual([1, 1]);
});

test('no count is cited from a day on which a quit dropped votes', () => {
  const game = cartelOf(9)
    .atDay()
    .votes({ Ana: ['Ivy', 'Ed'] })
    .does('Ivy', quit);
  game
    .votes({ Flo: ['Ed'] })
    .votes({ Ana: ['Bo', 'Di', 'Flo', 'Gus', 'Hal'] })
    .deadline();
  const kinds = factsAbout(cartel.rules.view(game.match.state, 'public'), game.seat('Ed'), []).map(({ kind }) => kind);
  expect(kinds).toEqual(['votedMember']);
});

test('nobody is blamed for a vote that the speaker cast too', () => {
  const blamed = games.flatMap(({ heard }) =>
    heard.filter(({ memo }) => ['votedHonest', 'followed', 'opened'].includes(memo.fact?.kind)),
  );
  const guilty = ({ seat, view, memo: { fact } }) =>
    view.votes.some(({ by, to, day }) => by === seat && to === fact.other && day === fact.day);
  expect(blamed.length).toBeGreaterThan(100);
  expect(blamed.filter(guilty)).toEqual([]);
});

test('whoever comes back to their own first vote has followed nobody, and a withdrawn vote finishes nobody off', () => {
  const kinds = (game, name) =>
    factsAbout(cartel.rules.view(game.match.state, 'public'), game.seat(name), []).map(({ kind }) => kind);
  const game = cartelOf(9, { early: false }).atDay();
  game.votes({ Ivy: ['Ed', 'Flo'] }).does('Ed', move('unvote'));
  expect(kinds(game.votes({ Ivy: ['Ed'] }), 'Ed')).toEqual(['opened']);
  game
    .votes({ Ivy: ['Ana', 'Bo', 'Di', 'Gus'] })
    .does('Gus', move('unvote'))
    .deadline();
  expect([kinds(game, 'Di'), kinds(game, 'Gus')]).toEqual([['votedHonest', 'finishedOff'], ['votedHonest']]);
});

test('a computer that another asks to explain does so in its next turn', () => {
  const asked = games.flatMap(({ heard }) =>
    heard.flatMap(({ memo, seat, number }, index) => {
      const next = heard.slice(index).find((each) => each.seat === memo.seat && each.number === number);
      return memo.asks && next && !next.prompted ? [[next.memo.answers?.to, seat]] : [];
    }),
  );
  expect(asked.length).toBeGreaterThan(100);
  expect(asked.filter(([to, asker]) => to !== asker)).toEqual([]);
});

function alone(seed, values = {}) {
  const game = lobbyOf('cartel', 1, { pace: 'live', opening: 'day', ...values }, { random: seeded(seed) });
  for (const _ of range(6)) game.change(addComputer);
  game.change(start);
  return game;
}

test.each(range(10))(
  'with one person, the first speaks within 20 s and nobody is out before half time (seed %i)',
  (seed) => {
    const game = alone(seed).wait(20 * SECOND);
    expect(game.transcript).toMatch(/^\*\*\w+ 🤖:\*\* /m);
    expect(game.wait(70 * SECOND).status).toContain('Day 1');
  },
);

test('once the person has voted, a slow day is settled within minutes', () => {
  const game = alone(1, { pace: 'async' }).does('Ana', vote('Bolt'));
  expect(game.wait(180 * SECOND).transcript).toContain('was voted out');
});
