import { describe, expect, test } from 'vitest';
import { voice } from '../../src/games/cartel/computer/talk.js';
import { plainContext } from '../../src/games/plain-text.js';
import { range } from '../../src/lib/lists.js';
import { NAMES } from '../support/names.js';
import { ANA, BO, CY, DI, dayTwo, ED, everySaying, FLO, GUS, HAL, IVY, TableTalk } from '../support/table-talk.js';

const accuse = (seat, reason?) => ({ act: 'accuse', seat, reason });
const inspected = (seat, cartel) => ({ act: 'report-inspection', seat, cartel });
const votedIvy = { is: 'voted', target: IVY };
const council = { act: 'claim', role: 'council' };

describe('what is said counts', () => {
  test('a true reason counts for more than none, and a false one only against the speaker', () => {
    const [silent, bare, argued] = [[], [accuse(ED)], [accuse(ED, votedIvy)]].map((line) =>
      dayTwo()
        .says(FLO, ...line)
        .odds(GUS),
    );
    expect(bare[ED]).toBeGreaterThan(silent[ED]);
    expect(argued[ED]).toBeGreaterThan(bare[ED]);
    const game = dayTwo();
    expect(game.tells(FLO, GUS, accuse(HAL, votedIvy)).memo.notes).toEqual([{ is: 'untrue' }]);
    expect(game.odds(GUS)[HAL]).toBeLessThan(silent[HAL]);
    expect(game.odds(GUS)[FLO]).toBeGreaterThan(1.5 * silent[FLO]);
  });

  test('saying anything again adds nothing', () => {
    for (const saying of everySaying([IVY, ED, FLO])) {
      const game = dayTwo().says(FLO, saying);
      const once = [game.said.length, game.odds(GUS)];
      expect([game.says(FLO, saying).said.length, game.odds(GUS)], JSON.stringify(saying)).toEqual(once);
    }
  });

  test('a charge counts for less from a liar, from one who votes otherwise, and among many', () => {
    const rise = (game) => game.odds(GUS)[ED] ** -1 * game.says(FLO, accuse(ED, votedIvy)).odds(GUS)[ED];
    const weaker = [
      dayTwo().says(FLO, accuse(HAL, votedIvy)),
      dayTwo().votes(HAL, FLO),
      dayTwo().says(FLO, accuse(HAL), accuse(DI)),
    ];
    for (const game of weaker) expect(rise(game)).toBeLessThan(rise(dayTwo()));
  });

  test.each(range(5))('a report from an unopposed Council settles a vote (seed %i)', (seed) => {
    const game = dayTwo().says(CY, inspected(ANA, true));
    expect([DI, ED, FLO, GUS].map((seat) => game.plays(seat, seed).target)).toEqual([ANA, ANA, ANA, ANA]);
  });

  test('one that was voting for the Council, and is cleared by it, moves to a seat that it names', () => {
    const game = dayTwo('classic', ['cartel', 'cartel', 'council', ...Array(6).fill('entrepreneur')]).votes(CY, GUS);
    const { memo } = game.tells(CY, GUS, inspected(GUS, false), accuse(ANA), accuse(BO));
    expect(memo.reaction).toBe('believed');
    expect([ANA, BO]).toContain(game.plays(GUS).target);
  });

  test.each([
    ['a report before any night', () => new TableTalk(), inspected(ANA, true), 'impossible'],
    ['two reports from one night', () => dayTwo().says(FLO, inspected(ED, false)), inspected(ANA, true), 'impossible'],
    ['a member who would have left', () => dayTwo('classic'), inspected(ANA, true), 'impossible'],
    ['a role that is in no deck', dayTwo, { act: 'claim', role: 'whistleblower' }, 'noSuchRole'],
  ])('%s is seen through', (_, table, saying, flaw) => {
    const game = table();
    expect(game.tells(FLO, GUS, saying).memo).toMatchObject({ reaction: 'doubted', notes: [{ is: flaw }] });
    expect(game.odds(GUS)[FLO]).toBeGreaterThan(table().odds(GUS)[FLO]);
    expect(game.said.flatMap(({ memo }) => memo.claim?.found ?? []).filter(({ cartel }) => cartel)).toEqual([]);
  });

  test('a confession is believed, and a loan on a quiet night clears its borrower', () => {
    expect(
      dayTwo()
        .says(FLO, { act: 'confess', partners: [ED] })
        .plays(GUS).target,
    ).toBe(FLO);
    const lent = dayTwo().says(DI, { act: 'report-loan', seat: ED });
    expect(lent.odds(GUS)[ED]).toBeLessThan(dayTwo().odds(GUS)[ED] / 2);
  });

  test('claims that format 2 stored are still weighed and cited', () => {
    const stored = { point: 'trust', seat: ED, used: [] };
    const game = dayTwo();
    game.said = [
      {
        seat: CY,
        number: 1,
        prompted: false,
        memo: { ...stored, claim: { by: CY, day: 1, found: { night: 1, cleared: ED } } },
      },
      { seat: HAL, number: 1, prompted: true, memo: { ...stored, heard: { by: FLO, day: 1 } } },
    ];
    expect(game.tells(DI, GUS, { act: 'ask-whom', seat: FLO }).memo.fact).toMatchObject({
      kind: 'rivalClaim',
      other: CY,
    });
    expect(game.odds(GUS)[ED]).toBeLessThan(dayTwo().odds(GUS)[ED]);
  });
});

describe('answers', () => {
  test('one that is won over says so, votes as it said, and remembers who persuaded it', () => {
    const game = dayTwo();
    const { memo, text } = game.tells(FLO, GUS, accuse(ED, votedIvy));
    expect(memo).toMatchObject({ reaction: 'moved', fact: { seat: ED, other: IVY }, promise: { seat: ED } });
    expect(text).toContain('Ivy');
    expect(game.plays(GUS).target).toBe(ED);
    expect(game.tells(FLO, GUS, accuse(ED, votedIvy)).memo.reaction).toBe('repeated');
    expect(game.close().close().tells(HAL, GUS, { act: 'ask-why', day: 2 }).text).toMatch(/Flo.*Ed|Ed.*Flo/);
  });

  test('one that is not moved says why', () => {
    const { memo } = dayTwo().says(CY, inspected(ANA, true)).tells(FLO, GUS, { act: 'urge', seat: HAL });
    expect(memo).toMatchObject({ reaction: 'unmoved', notes: [{ is: 'noReason' }, { is: 'likelier', seat: ANA }] });
  });

  test('it defends itself, returns a greeting, and owns up to not understanding', () => {
    const game = dayTwo();
    expect(game.tells(FLO, GUS, accuse(GUS)).memo).toMatchObject({ point: 'honest', seat: GUS });
    expect(game.tells(FLO, GUS, { act: 'chat', kind: 'thanks' })).toMatchObject({
      text: 'Don’t mention it.',
      puzzled: false,
    });
    expect(game.tells(FLO, GUS).puzzled).toBe(true);
    const asked = (line) => voice.responder(game.view('public'), { by: FLO, ...line }, [GUS, HAL, IVY]);
    const lines = [{ sayings: [accuse(HAL)] }, { to: GUS, sayings: [] }, { sayings: [accuse(IVY), accuse(ED)] }];
    expect(lines.map(asked)).toEqual([HAL, GUS, null]);
  });

  test('asked about yesterday, it gives the reason that it had then, or denies the vote', () => {
    const game = dayTwo();
    const { target, memo } = game.plays(GUS);
    game.close().close();
    expect(game.tells(FLO, GUS, { act: 'ask-why', seat: target, day: 2 }).memo).toMatchObject({
      recalls: 2,
      seat: target,
      fact: memo.fact,
    });
    expect(game.tells(FLO, GUS, { act: 'ask-why', seat: IVY, day: 1 }).text).toBe('I didn’t vote for Ivy on Day 1.');
  });

  test('a member tells only the public facts of the game', () => {
    const game = dayTwo().votes(ED, FLO, GUS);
    expect(
      ['cartel-size', 'who-left', 'votes'].map((topic) => game.tells(FLO, ANA, { act: 'ask-fact', topic }).text),
    ).toEqual([
      '2 of the 9 who started are in the cartel.',
      'Out: Ivy (an entrepreneur). Still in: Ana, Bo, Cy, Di, Ed, Flo, Gus, Hal.',
      'The votes: Ed 2. A majority is 5.',
    ]);
  });

  test('nobody is called the only claimant once a person has claimed too', () => {
    const game = dayTwo().says(CY, council).says(FLO, council).says(FLO, { act: 'claim', role: 'entrepreneur' });
    expect(game.tells(ED, GUS, { act: 'ask-whom', seat: CY }).memo.fact?.kind).not.toBe('unopposed');
  });

  test('a fact about a seat that has changed hands says so', () => {
    const context = { ...plainContext(NAMES, 'en'), handovers: () => [{ seat: ED, at: { kind: 'night', number: 2 } }] };
    const game = dayTwo().votes(ED, GUS);
    const { text } = voice.answer(game.view(GUS), { by: FLO, sayings: [{ act: 'ask-why' }] }, game.turn(), context);
    expect(text).toContain('changed hands');
  });

  test('everything can be worded and answered, in each language and manner, by day and by night', () => {
    for (const [index, saying] of everySaying([IVY, ANA, BO, ED]).entries()) {
      for (const language of ['en', 'lv']) {
        for (const game of [dayTwo().votes(ED, BO), dayTwo().close()]) {
          Object.assign(game, { language, character: index });
          const { text, puzzled } = game.tells(ANA, BO, saying);
          const own = voice.word(saying, game.view(ANA), plainContext(NAMES, language));
          for (const line of [text, own]) expect(line).toMatch(/^(?!.*(undefined|NaN| {2})).+[.!?”)]$/);
          if (game.state.phase === 'day') expect(puzzled).toBe(saying.act.startsWith('plan'));
        }
      }
    }
  });

  test('Talk offers no claim in Classic, and by day the same to every role', () => {
    expect(voice.offers(dayTwo('classic').view(CY))).toMatchObject({
      roles: [],
      acts: expect.not.arrayContaining(['claim', 'report-inspection']),
    });
    const offers = [ANA, CY, ED].map((seat) => voice.offers(dayTwo().view(seat)));
    expect(offers).toEqual(offers.map(() => ({ roles: ['council', 'bank', 'entrepreneur'], acts: offers[0].acts })));
  });
});

describe('in the cartel’s room', () => {
  const night = () => new TableTalk().votes(IVY, ED, ANA, BO, CY, DI).close();

  test('a partner picks whom the plan names, until its author picks', () => {
    const game = night().does(BO, 'bankrupt', ED);
    expect(game.tells(ANA, BO, { act: 'plan-pick', seat: HAL })).toMatchObject({
      inRoom: true,
      memo: { point: 'second' },
    });
    expect(game.plays(BO).target).toBe(HAL);
    expect(game.does(ANA, 'bankrupt', FLO).plays(BO).target).toBe(FLO);
    expect(game.tells(ANA, BO, { act: 'plan-pick', seat: BO }).text).toBe('We can’t pick Bo.');
  });

  test.each(range(5))('it blames and claims as agreed (seed %i)', (seed) => {
    const game = night().says(ANA, { act: 'urge', seat: HAL }, { act: 'plan-claim', seat: BO, role: 'bank' });
    expect(game.close().plays(BO, seed)).toMatchObject({ target: HAL, memo: { claim: { role: 'bank' } } });
  });

  test('it never claims a role that a partner has claimed, or means to', () => {
    const claimed = (game) =>
      range(30).map((seed) => game().says(CY, inspected(BO, true)).plays(BO, seed).memo.claim?.role);
    expect(claimed(() => night().close())).toContain('council');
    expect(claimed(() => night().says(ANA, council).close())).not.toContain('council');
    expect(claimed(() => night().close().says(ANA, council))).not.toContain('council');
  });

  test('nothing said there reaches an honest computer, even if it were handed over', () => {
    const [quiet, plotting] = [night(), night()];
    for (const saying of everySaying([HAL, BO])) plotting.tells(ANA, BO, saying);
    const [first, second] = [quiet, plotting].map((game) => [
      game.close().plays(GUS),
      game.tells(FLO, GUS),
      game.odds(GUS),
    ]);
    expect(second).toEqual(first);
  });
});
