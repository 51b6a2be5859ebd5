import fc from 'fast-check';
import { expect, test } from 'vitest';
import { labelsOf } from '../../../src/match/state/seats.js';
import { cartelOf } from '../../support/match.js';
import { outcome } from '../../support/written.js';

const RUNS = 25;

const one = (list: string) => fc.constantFrom(...list.split('|'));
const check = (property) => fc.assert(property, { seed: 11, numRuns: RUNS });

const PLAIN = 'Gus|Fay|Łukasz|ᴛᴏᴍᴀs|Žanis|Саша|יעל|李明|Jo|Max|Maxine';
const AWKWARD = 'Pass|skip|Me|not|no|Lynch|vote|for|because|Nobody|Withdraw|Just|I|2|7|out|please|🎩|Gus\u200d|Мах|par';
const name = fc
  .array(fc.oneof(one(PLAIN), one(AWKWARD)), { minLength: 1, maxLength: 3 })
  .map((words) => words.join(' '));
const table = fc
  .record({ names: fc.uniqueArray(name, { minLength: 6, maxLength: 8 }), language: one('en|lv') })
  .map(({ names, language }) => ({
    names,
    language,
    day: () => cartelOf(['Ana', ...names], {}, { server: { language } }).atDay(),
  }));
const several = (arbitrary) => fc.array(arbitrary, { minLength: 12, maxLength: 12 });

const VOTES =
  '@bot vote X|@bot Vote:X|I vote for X @bot|**@bot lynch X**|@bot [vote]X[/vote]|He lied.\n@bot vote X|@bot unvote; vote X|@bot vote X because he lied|vote X';
const NOT_VOTES =
  "@bot not X|@bot don't vote X|never @bot vote X|@bot vote X?|@bot should I vote X|why @bot vote X|@bot I won’t vote for X|@bot vote X if he lies|@bot nebalsoju par X|@bot vai balsot par X|@bot X?";
const fill = (wording: string, text: string) => wording.replace('X', () => text);

test('a vote for a name counts for that player or is asked about with their button, and never for another', () => {
  let counted = 0;
  check(
    fc.property(table, several(fc.tuple(one(VOTES), fc.nat(5))), ({ names, day }, tries) => {
      const game = day();
      const labels = labelsOf(game.match);
      for (const [wording, index] of tries) {
        const [typed, label] = [fill(wording, names[index]), labels[index + 1]];
        const { cast, buttons } = outcome(game, 'Ana', typed);
        if (cast === undefined)
          expect(
            buttons.map((each) => each.replace(/^\p{L}+: /u, '')),
            typed,
          ).toContain(label);
        else expect(cast, typed).toBe(label);
        if (cast) counted++;
      }
    }),
  );
  // Asking about everything would pass the rest of this test.
  expect(counted).toBeGreaterThan(RUNS * 12 * 0.6);
});

test('a negation or a question casts nothing, and is answered', () => {
  check(
    fc.property(table, several(fc.tuple(one(NOT_VOTES), fc.nat(5))), ({ names, day }, tries) => {
      const game = day();
      for (const [wording, index] of tries) {
        const typed = fill(wording, names[index]);
        expect(outcome(game, 'Ana', typed), typed).toMatchObject({ cast: undefined, answer: expect.any(String) });
      }
    }),
  );
});

test('a word that is only a later part of names never counts for a player', () => {
  check(
    fc.property(table, ({ names, day }) => {
      const game = day();
      const firsts = names.map((each) =>
        each
          .replace(/^(🎩 )+/u, '')
          .split(' ')[0]
          .replace('\u200d', ''),
      );
      for (const word of names.flatMap((each) => each.split(' ').slice(1))) {
        // A number is also a seat, and look-alikes are spellings of each other.
        if (firsts.includes(word.replace('\u200d', '')) || /\d|Max|Мах|🎩/u.test(word)) continue;
        expect([undefined, 'pass'], word).toContain(outcome(game, 'Ana', `@bot vote ${word}`).cast);
      }
    }),
  );
});

test('whatever mentions the bot is either counted or answered with buttons, by day and by night', () => {
  const piece = fc.oneof(
    name,
    one('vote|unvote|ready|kill|.|,|?|\n|>|"|[/vote]|<@1>|#3|@bot'),
    fc.string({ unit: 'binary' }),
  );
  const text = fc.tuple(fc.array(piece), fc.array(piece)).map(([head, tail]) => [...head, '@bot', ...tail].join(' '));
  check(
    fc.property(table, fc.boolean(), several(text), ({ day }, night, texts) => {
      const game = night ? day().deadline() : day();
      for (const typed of texts) {
        const { cast, buttons, inChannel } = outcome(game, 'Ana', typed);
        expect(cast !== undefined || (buttons.length > (night ? 0 : 1) && inChannel !== undefined), typed).toBe(true);
      }
    }),
  );
});
