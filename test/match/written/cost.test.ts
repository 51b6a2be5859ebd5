import { afterEach, expect, test, vi } from 'vitest';
import { visible } from '../../../src/lib/names.js';
import { hear, readable } from '../../../src/match/written/moves.js';
import { Phrases } from '../../../src/match/written/text/phrases.js';
import { tokenise } from '../../../src/match/written/text/tokens.js';
import { slashVote } from '../../support/actions.js';
import { cartelOf, economyOf } from '../../support/match.js';
import { outcome } from '../../support/written.js';

afterEach(() => vi.restoreAllMocks());

const day = cartelOf(7).atDay();
const [small, large] = [economyOf(10), economyOf(200)];
const dotted = (move: string) => `${move} ${'. '.repeat(33)}`.repeat(9);

/** How many characters are normalised, and how many phrases looked up, as a DM is heard. */
function workFor(game, typed: string) {
  return game.read((draft) => {
    hear(draft, 0, readable(draft, 'the first message indexes the names'));
    const [normalised, lookedUp] = [vi.spyOn(String.prototype, 'normalize'), vi.spyOn(Phrases.prototype, 'at')];
    hear(draft, 0, readable(draft, typed));
    const work = { characters: normalised.mock.contexts.join('').length, lookUps: lookedUp.mock.calls.length };
    vi.restoreAllMocks();
    return work;
  });
}

test.each([
  ['moves between rows of dots', dotted('steal Bo') + 'and so on '.repeat(100)],
  ['a lead-in in every clause', `${'ok, '.repeat(400)}steal Bo`],
  ['a name in every clause', 'I rob Player 77, '.repeat(100)],
  ['mentions with no clause between them', '\ufffc steal Bo '.repeat(150)],
])('%s: the text is gone through a fixed number of times, with 10 players or 200', (_, typed) => {
  for (const game of [small, large]) {
    const { characters, lookUps } = workFor(game, typed);
    expect(characters).toBeLessThan(2.1 * typed.length);
    expect(lookUps).toBeLessThan(20 * tokenise(typed).length);
  }
});

test('the limits are 4,000 characters and 1,000 words, counted after normalising', () => {
  const fits = (typed: string) => tokenise(typed) !== null;
  const within = ['a'.repeat(4000), '…'.repeat(1333), 'a '.repeat(1000), `${'\u200d'.repeat(5000)}a`];
  expect(within.map(fits)).toEqual([true, true, true, true]);
  expect(['a'.repeat(4001), '…'.repeat(1334), 'a '.repeat(1001), 'ﷺ'.repeat(223)].some(fits)).toBe(false);
});

test('a pile of accents is cut short before it is sorted, and real ones are kept', () => {
  expect(visible(`x${'\u0345\u200d\u0316\uff9e'.repeat(900)}`)).toHaveLength(9);
  expect(visible('Vie\u0323\u0302t')).toBe('Việt');
});

test('a message that is too long is refused, unless it is a reply that could not have been a move', () => {
  const swollen = dotted('vote Gus').padEnd(2000, 'ﷺ');
  const refused = { cast: undefined, answer: expect.stringMatching(/too long.*4000 characters and 1000 words/) };
  expect(outcome(day, 'Ana', `@bot ${swollen}`)).toMatchObject(refused);
  expect(outcome(day, 'Ana', swollen)).toMatchObject(refused);
  expect(outcome(day, 'Zed', swollen).answer).toBeUndefined();
  expect(day.try('Ana', slashVote(swollen))).toBeRefused('too long');
});

test('at night, the channel cannot tell from that refusal who wrote what', () => {
  const night = cartelOf(7);
  const replies = ['Ana', 'Cy', 'Di'].map((name) => outcome(night, name, `@bot ${'…'.repeat(2000)}`).inChannel);
  expect([...new Set(replies)]).toEqual([outcome(night, 'Ana', '@bot ready').inChannel]);
});

test('a vote still counts at the end of Discord’s longest message, and a slip there is still guessed at', () => {
  const post = 'Whatever happened yesterday made no sense.   '.repeat(88);
  expect(outcome(day, 'Ana', `${post}\n@bot vote Gus`).cast).toBe('Gus');
  expect(outcome(day, 'Ana', `${post}\n@bot abstian`).buttons[0]).toBe('Pass');
});

test('a tag is dropped unless it is part of a name, even when one message serves both kinds of table', () => {
  const tokens = tokenise('steal [b]old');
  const moves = [
    ['[b]old', 'old'],
    ['bold', 'old'],
  ].map((names) => economyOf(['Ana', ...names, 'Di', 'Ed']).read((draft) => hear(draft, 0, tokens).moves));
  expect(moves).toEqual([[{ do: 'steal', target: 1 }], [{ do: 'steal', target: 2 }]]);
});

test('each word keeps its place, whatever case, accents and markup it has', () => {
  const tokens = tokenise('**Ｉ’ll** vote <@12>, #️⃣ Žanis… https://example.org/?x 한글½');
  expect(tokens.words).toEqual(['i', 'll', 'vote', '12', 'zanis', '한글1'.normalize('NFD'), '2']);
  expect(tokens.clauses.map(({ text }) => text.trim())).toEqual(['**I’ll** vote <@12>', '#⃣ Žanis', '한글1⁄2']);
});
