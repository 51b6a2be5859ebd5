import { expect, test } from 'vitest';
import { rulesCard } from '../../../src/match/cards/rules.js';
import { castBallot } from '../../../src/match/host/welfare.js';
import { scriptOf } from '../../../src/match/state/history.js';
import { forgetMe, quit } from '../../support/actions.js';
import { cartelOf, economyOf, lobbyOf, power } from '../../support/match.js';

const welfare = (on: boolean, more = {}) => power('welfare', { on, ...more });
const putToVote = welfare(true, { group: 0, vote: true });
const ballot = (yes: boolean) => (draft, actor) => castBallot(draft, actor, draft.match.referendums[0]?.id, yes);
const switches = (game) => game.match.state.tables.map((table) => table.switches);
const hostMoves = (game) =>
  JSON.parse(
    scriptOf(
      game.match,
      game.events.map((each) => each.event ?? each),
    ),
  ).moves.filter((move) => !move.by);

test('a change is announced at once, and holds from the next round in its own economy', () => {
  const game = economyOf(10, { economies: 2, rounds: 2 }).does('Mod', welfare(true, { group: 1 }));
  expect(game.pinged('Welfare is on from round 2').toSorted()).toEqual(
    ['Bo', 'Di', 'Flo', 'Hal', game.names[9]].toSorted(),
  );
  expect(game.panel('Bo')).toContain('Welfare is on from round 2');
  expect(game.deadline().last('Round 1 results · Economy 2')).not.toContain('Welfare state');
  expect(game.match.state.tables.map((table) => table.payout)).toEqual([0, 0]);
  expect(game.deadline().match.state.tables.map((table) => table.payout)).toEqual([0, 2]);
  expect(game.last('The host’s log')).toContain('**Mod** switched Welfare on in Economy 2');
  expect(hostMoves(game)).toEqual([
    { do: 'regulate', economy: 2, welfare: true },
    { do: 'deadline' },
    { do: 'deadline' },
  ]);
  expect(JSON.parse(scriptOf(game.match, [])).economies[1].welfare).toBe(false);
});

test('a later change replaces an earlier one, and a last round drops one that waits', () => {
  const game = economyOf(5).does('Mod', welfare(true)).does('Mod', welfare(false));
  expect(game.last('called off')).toContain('Welfare stays off in round 2');
  game.deadline().does('Mod', welfare(true)).does('Mod', power('finish'));
  expect(game.last('is now the last')).toContain('is dropped');
  expect(hostMoves(game.deadline())).toEqual([{ do: 'deadline' }, { do: 'deadline' }]);
});

test('it is refused with its reason', () => {
  for (const [game, who, action, why] of [
    [cartelOf(6), 'Mod', welfare(true), 'Only Financial Year'],
    [economyOf(5), 'Ana', welfare(true), 'can’t change its rules'],
    [economyOf(5, { practice: true }), 'Mod', welfare(true), 'practice round'],
    [economyOf(5, { rounds: 1 }), 'Mod', welfare(true), 'last round'],
    [economyOf(5), 'Mod', welfare(false), 'already set to be off'],
    [economyOf(10, { economies: 2 }), 'Mod', welfare(true), 'from 1 to 2'],
    [economyOf(5).does('Mod', putToVote), 'Mod', putToVote, 'already voting'],
    [economyOf(10, { economies: 2 }).does('Mod', putToVote), 'Bo', ballot(true), 'players of Economy 1'],
  ])
    expect(game.try(who, action)).toBeRefused(why);
});

test('a vote needs more than half, and no ballot shows anywhere until then', () => {
  const game = economyOf(6).does('Mod', putToVote);
  const sent = game.messages.length;
  game.does(['Ana', 'Bo', 'Cy', 'Cy'], ballot(true)).does('Cy', ballot(false)).does('Di', ballot(true));
  expect([game.messages.length, switches(game)]).toEqual([sent, [[]]]);
  game.deadline().does('Ed', ballot(true));
  expect([game.count('Economy 1 voted to switch Welfare on'), switches(game)]).toEqual([1, [[3]]]);
  expect(game.try('Flo', ballot(true))).toBeRefused('has closed');
});

test('a quit can carry a vote, and whoever goes takes their ballot with them', () => {
  const voted = () => economyOf(6).does('Mod', putToVote).does(['Ana', 'Bo', 'Cy'], ballot(true));
  expect(switches(voted().does('Flo', quit))).toEqual([[2]]);
  for (const leaving of [quit, forgetMe]) expect(voted().does('Bo', leaving).match.referendums[0].yes).toEqual([0, 2]);
});

test('a vote lapses after the next round or as the last begins, and closes if the host makes the change', () => {
  const asked = (values = {}) => economyOf(5, values).does('Mod', putToVote);
  expect(asked().deadline().match.referendums).toHaveLength(1);
  for (const game of [asked().deadline().deadline(), asked({ rounds: 2 }).deadline()])
    expect([game.count('vote has lapsed'), game.match.referendums, switches(game)]).toEqual([1, [], [[]]]);
  expect(asked().does('Mod', welfare(true)).match.referendums).toEqual([]);
});

test('Rules shows the whole of the game’s own chart, which is Steep where societies are compared', () => {
  const rules = (game) => game.try('Bo', rulesCard).text;
  for (const game of [lobbyOf, (_, ...rest) => economyOf(...rest)].map((open) =>
    open('economy', 10, { preset: 'inequality' }),
  ))
    expect(rules(game)).toMatch(/Steep \(ours\).*0 to 9 tokens.*135 tokens or more/s);
  expect(rules(economyOf(10, { preset: 'inequality', chart: 'flat' }))).toMatch(/Flat.*At any wealth.*Steal 6/s);
  expect(rules(economyOf(5))).toMatch(/Standard.*30 tokens or more/s);
});
