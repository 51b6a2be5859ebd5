import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { untagged } from '../../../src/lib/tags.js';
import { HOUR } from '../../../src/lib/time/units.js';
import { outOfTurnTalkers } from '../../../src/match/cards/talk/out-of-turn.js';
import { concernsGame } from '../../../src/match/written/channel.js';
import { forgetMe, quit, writeAloud } from '../../support/actions.js';
import { cartelOf, economyOf, lobbyOf, move } from '../../support/match.js';
import { outcome } from '../../support/written.js';

const NAMES = ['Ana', 'Bo', 'Cy', 'Di', 'Ed', 'Gus', 'Samuel Reed', 'Ilze'];
const plain = { by: 'plain' };
const list = (text: string) => text.split(/\s*(?:\n|¦)\s*/).map((line) => line.replaceAll('⏎', '\n'));

/** Ana writes, and has a vote on Di. */
const dayIn = (language = 'en') =>
  cartelOf(NAMES, {}, { server: { language } })
    .atDay()
    .votes({ Di: ['Ana'] });
const [day, latvian] = [dayIn(), dayIn('lv')];

const concerns = (game, name: string, text: string | null, details = {}) =>
  game.read((draft) =>
    concernsGame(draft, { id: '999999', userId: game.actor(name).id, channelId: '2', text, ...plain, ...details }),
  );

const VOTES = list(`vote Gus ¦ **Vote: Gus** ¦ **VOTE: GUS** ¦ ##vote Gus ¦ !v Gus ¦ [v]Gus[/v] ¦ [vote=Gus] ¦ /vote gus
  [b]Vote: Gus[/b] ¦ # Vote Gus ¦ I vote for Gus. ¦ im voting gus ¦ vote Gus out! ¦ vote #6 ¦ vote <@${day.actor('Gus').id}>
  unvote; vote Gus ¦ UNVOTE: Di⏎VOTE: Gus ¦ [uv][/uv] [v]Gus[/v] ¦ unvote Di and vote Gus ¦ vote Gus⏎vote Gus`);

const TALK = list(`hello all ¦ Gus ¦ v good ¦ v Gus ¦ Ana v Gus ¦ vote ¦ vote now ¦ vote count ¦ votecount ¦ !vote count
  vote wisely ¦ **Vote Analysis** ¦ vote him ¦ vote guys ¦ voting is hard ¦ pass the popcorn ¦ how long is left?
  vote Gus? ¦ why vote Gus ¦ don't vote Gus ¦ vote not Gus ¦ vote Gus or Cy ¦ vote Gus if he lies ¦ vote Gus because he lied
  I might vote Gus ¦ I will vote Gus ¦ He lied. Vote Gus ¦ voting Gus is a mistake ¦ vote with Gus ¦ vote, Gus
  please vote Gus ¦ vote Gus please ¦ everyone vote Gus ¦ Cy, vote Gus ¦ switch to Gus ¦ let's vote out Gus ¦ please unvote
  > vote Gus ¦ > **Vote: Gus** ¦ "vote Gus" ¦ \`vote Gus\` ¦ ~~vote Gus~~ ¦ - vote Gus ¦ * vote Gus ¦ 1. vote Gus
  [v]Gus[/v] is how you do it ¦ I wrote [b]this[/b] vote Gus ¦ kill Gus ¦ inspect Gus ¦ ready ¦ I rest my case
  Cy wrote:⏎**Vote: Gus** ¦ Cy:⏎vote Gus ¦ I will not⏎vote Gus ¦ hey Cy⏎vote Gus ¦ \`\`\`⏎vote Gus⏎\`\`\`
  [quote=Cy]⏎[b]So.[/b]⏎vote Gus⏎[/quote] ¦ He put “this.⏎vote Gus⏎and that”
  nebalsoju par Ilzi ¦ vai balsot par Ilzi ¦ balsojam par Ilzi ¦ balsoju par Ilzi, ja viņa melo ¦ balso gudri`);

test.each([
  ...VOTES,
  ...list(`Why would he lie?⏎vote Gus⏎Any objections? ¦ > vote Cy⏎vote Gus ¦ I don't trust you⏎vote Gus
    I would rather not⏎**Vote: Gus** ¦ [quote]vote Cy[/quote]⏎vote Gus ¦ ${'> vote Cy⏎'.repeat(20)}vote Gus`),
])('a vote on a line of its own counts: %j', (typed) => {
  expect(outcome(day, 'Ana', typed, plain)).toMatchObject({ cast: 'Gus', answer: undefined });
  expect(concerns(day, 'Ana', typed)).toBe(true);
});

test.each([
  ...list('unvote ¦ **UNVOTE** ¦ !uv ¦ [uv][/uv] ¦ Unvote: Di ¦ [uv]Di[/uv] ¦ atsaucu balsi').map((text) => [
    text,
    'none',
  ]),
  ...list('pass ¦ **Vote: No Lynch** ¦ vote nobody ¦ es atturos').map((text) => [text, 'pass']),
  ...list('balsoju par Ilzi ¦ **Balsoju: Ilze** ¦ Es balsoju par Ilzi. ¦ !v Ilze').map((text) => [text, 'Ilze']),
])('in a Latvian game, %j is %s', (typed, cast) => {
  expect(outcome(latvian, 'Ana', typed, plain).cast).toBe(cast);
});

test.each([
  ...list('vote Gsu ¦ **Vote: guss** ¦ vote Cy⏎vote Gus').map((text) => [text, 'Vote: Gus']),
  ...list('vote for Sam ¦ vote Samual Ried ¦ vote reed').map((text) => [text, 'Vote: Samuel Reed']),
  ...list('vote Zorro ¦ !v zorro ¦ Vote: him ¦ vote <@77777>').map((text) => [text, 'Vote: Bo']),
  ['unvote Gus', 'Withdraw'],
])('a line that names nobody for sure is asked about: %j', (typed, first) => {
  const { cast, buttons } = outcome(day, 'Ana', typed, plain);
  expect([cast, buttons[0]]).toEqual([undefined, first]);
});

test.each([...TALK, '>>> So.\nvote Gus', 'a '.repeat(1001), null])('talk is left alone: %j', (typed) => {
  expect([concerns(day, 'Ana', typed), concerns(latvian, 'Ana', typed)]).toEqual([false, false]);
});

describe('among seeded talk', () => {
  const one = (texts: string) => fc.constantFrom(...texts.split('|'));
  const name = one('Gus|cy|Samuel|Sam|Ilzi|Gsu|3|<@103>');
  const vote = fc
    .tuple(one('vote X|**Vote: X**|##vote X|!v X|[v]X[/v]|I vote X|lynch X|balsoju par X|unvote|pass'), name)
    .map(([wording, whom]) => wording.replace('X', whom));
  const word = fc.oneof(name, one('he|lied|why|not|so|day|vote|votes|v|I|maybe|lol|jo|melo|if|and|is|🎩|,|.|*'));
  const words = fc.array(word, { maxLength: 6 }).map((some) => some.join(' '));
  /** Each has a word that belongs to no vote, or is a quotation or a question. */
  const line = fc.oneof(
    fc.constantFrom(...TALK),
    fc
      .tuple(words, one('honestly|yesterday|nu ja|you said'), one(' |, |. '), vote)
      .map(([a, b, gap, c]) => `${a} ${b}${gap}${c}`),
    fc
      .tuple(vote, one(' |, |. '), one('is what he would say|seems a bad idea|būtu liela kļūda tomēr'), words)
      .map(([a, gap, b, c]) => `${a}${gap}${b} ${c}`),
    fc
      .tuple(one('> X|"X"|“X”|`X`|~~X~~|X?|X 🤔|[quote]X[/quote]|```\nX\n```'), vote)
      .map(([wrap, text]) => wrap.replace('X', text)),
  );
  const talk = fc.array(line, { minLength: 1, maxLength: 5 }).map((lines) => lines.join('\n'));
  const games = [day, latvian, cartelOf(NAMES), economyOf(NAMES)];

  test('talk with no vote on a line of its own is never counted, and never answered', () => {
    fc.assert(
      fc.property(fc.nat(3), one('Ana|Cy|Di|Zed'), talk, (index, writer, typed) => {
        const game = games[index];
        game.read((draft) => {
          const before = JSON.stringify(draft.match);
          writeAloud(typed, plain)(draft, game.actor(writer), game);
          expect([draft.outgoing, draft.events, JSON.stringify(draft.match)]).toEqual([[], [], before]);
        });
        expect(concerns(game, writer, typed)).toBe(false);
      }),
      { seed: 22, numRuns: 1000 },
    );
  });

  test('a vote on a line of its own is what counts', () => {
    fc.assert(
      fc.property(line, fc.constantFrom(...VOTES), line, (before, text, after) => {
        expect(outcome(day, 'Ana', `${before}\n\n${text}\n\n${after}`, plain).cast).toBe('Gus');
      }),
      { seed: 22, numRuns: 200 },
    );
  });
});

test('a vote that cannot count is explained to a player, and nobody else is answered', () => {
  expect(outcome(day, 'Ana', 'vote Ana', plain).answer).toContain('You can’t name yourself.');
  expect(outcome(day, 'Ana', 'vote Gus', { ...plain, edited: true })).toMatchObject({
    cast: undefined,
    answer: expect.stringContaining('Edits do not count'),
  });
  expect(concerns(day, 'Zed', 'vote Gus')).toBe(false);
  expect(concerns(lobbyOf('cartel', NAMES), 'Ana', 'vote Gus')).toBe(false);
  expect(concerns(economyOf(NAMES), 'Ana', 'build')).toBe(false);
});

test('at night a plain vote is answered only by DM, whatever the role', () => {
  const night = cartelOf(NAMES);
  for (const name of ['Ana', 'Cy', 'Di'])
    expect(outcome(night, name, 'vote Gus', plain)).toMatchObject({ answer: expect.any(String), inChannel: undefined });
});

describe('a message that is read late', () => {
  test.each(['plain', 'reply', 'mention'])('counts only in the phase in which it was written: %s', (by) => {
    const game = dayIn().wait(HOUR);
    const { openedAt } = game.match.phase;
    expect(outcome(game, 'Ana', 'vote Gus', { by, at: openedAt }).cast).toBe('Gus');
    expect(outcome(game, 'Ana', 'vote Gus', { by, at: openedAt - 1 })).toMatchObject({
      cast: undefined,
      answer: expect.stringContaining('before this phase opened'),
      inChannel: undefined,
    });
    expect(outcome(game, 'Ana', 'hello', { by, at: openedAt - 1 }).answer).toBeUndefined();
  });

  test('never undoes a later move, and is not answered again', () => {
    const game = dayIn();
    const [older, counted] = [game.inputId(), game.inputId()];
    game.does('Ana', writeAloud('vote Gus', { ...plain, id: counted }));
    const nothing = { cast: undefined, answer: undefined };
    expect(outcome(game, 'Ana', 'vote Cy', { ...plain, id: older })).toMatchObject(nothing);
    expect(outcome(game, 'Ana', '@bot vote Gus', { id: counted })).toMatchObject(nothing);
    expect(outcome(game, 'Ana', '@bot vote Cy', { id: older }).answer).toContain('A later move');
    expect(outcome(game, 'Ana', 'oops', { ...plain, id: counted, edited: true }).answer).toContain('Edits do not');
  });
});

describe('somebody who is out', () => {
  const withoutEd = (options = {}) => cartelOf(NAMES, {}, options).does(['Ana', 'Bo'], move('bankrupt', 'Ed')).atDay();
  const talkers = (game) => game.read(outOfTurnTalkers).map(untagged);

  test.each(['Ana and Bo are the cartel', 'vote Ana', null])('has one private reminder for %j', (typed) => {
    const game = withoutEd();
    const [channel, dms] = [game.channel, game.dms('Ed').length];
    expect(concerns(game, 'Ed', typed)).toBe(true);
    game.does(['Ed', 'Ed'], writeAloud(typed, plain));
    expect(game.dms('Ed').slice(dms)).toEqual([expect.stringContaining('**Write in the lounge**')]);
    expect([game.channel, concerns(game, 'Ed', typed)]).toEqual([channel, false]);
    expect(talkers(game)).toEqual([expect.stringMatching(/: Ed\.$/)]);
    expect(game.does('Ed', forgetMe).match.talkedOutOfTurn).toEqual([]);
  });

  test('has none for an edit, for what they wrote while in, or in a game that puts nobody out', () => {
    const game = withoutEd();
    expect(concerns(game, 'Ed', 'hi', { edited: true })).toBe(false);
    expect(concerns(game, 'Ed', 'hi', { at: game.match.phase.openedAt - 1 })).toBe(false);
    expect(concerns(economyOf(NAMES).does('Ed', quit), 'Ed', 'hi')).toBe(false);
    expect(talkers(game)).toEqual([]);
  });

  test('is not pointed to a lounge that the server has switched off', () => {
    const game = withoutEd({ server: { relay: false } }).does('Ed', writeAloud('hi', plain));
    expect(game.dms('Ed').at(-1)).toMatch(/only reminder\.\n\[My panel\]$/);
  });
});

test.each(['reply', 'mention'])('a vote on a line of its own is not lost for being in a %s', (by) => {
  const typed = `${by === 'mention' ? '@bot ' : ''}Why would he lie?\nvote Gus\nAny objections?`;
  const { cast, buttons } = outcome(day, 'Ana', typed, { by });
  expect(cast ?? buttons[0]).toContain('Gus');
});

test.each(['actually vote Gus', 'no wait, vote Gus'])('a reply that corrects a vote is asked about: %j', (typed) => {
  expect(outcome(day, 'Ana', typed).buttons[0]).toBe('Vote: Gus');
});
