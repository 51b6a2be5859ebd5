import { expect, test } from 'vitest';
import { cleanName, distinctNames } from '../../../src/lib/names.js';
import { labelsOf } from '../../../src/match/state/seats.js';
import { cartelOf, economyOf } from '../../support/match.js';

test('a name is one visible line, and never a computer’s', () => {
  const typed = ['a\nb', '\u202eevil', 'Cog 🤖', '\u3164', '\u2800', '\u200d\ufe0f', '\u{e0020} \u0301', '👩‍🚀'];
  expect(typed.map(cleanName)).toEqual(['a b', 'evil', 'Cog', '?', '?', '?', '?', '👩‍🚀']);
});

test.each([
  [
    ['Bo', 'Cy', 'bo'],
    ['Bo #1', 'Cy', 'bo #3'],
  ],
  [
    ['Bo', 'Bo', 'Bo #1'],
    ['Bo #1', 'Bo #2', 'Bo #1 #3'],
  ],
  [
    ['Ana', '\u2800'],
    ['Ana', '? #2'],
  ],
  [
    ['Gus', 'Gus\u200d'],
    ['Gus #1', 'Gus\u200d #2'],
  ],
  [
    ['Gus', 'Gus \u2800'],
    ['Gus #1', 'Gus \u2800 #2'],
  ],
  [
    ['Cy', 'Су'],
    ['Cy #1', 'Су #2'],
  ],
  [
    ['Ian', 'lan'],
    ['Ian #1', 'lan #2'],
  ],
  [
    ['ANA', 'ΑΝΑ'],
    ['ANA #1', 'ΑΝΑ #2'],
  ],
  [
    ['Gus', '𝐆𝐮𝐬'],
    ['Gus #1', '𝐆𝐮𝐬 #2'],
  ],
  [
    ['Jānis', 'Janis', '🎩', '🎈'],
    ['Jānis', 'Janis', '🎩', '🎈'],
  ],
])('%j show as %j', (names, labels) => {
  expect(distinctNames(names)).toEqual(labels);
});

test('a player named like one of the game’s moves shows with a seat number', () => {
  const names = ['Ana', 'Rob', 'Pass', 'build', 'Atsaukt', 'Skip'];
  expect(cartelOf(names).atDay().last('[Withdraw]')).toContain('[Rob] [Pass #3] [build] [Atsaukt] [Skip] [Pass]');
  expect(labelsOf(cartelOf(names, {}, { server: { language: 'lv' } }).match)[4]).toBe('Atsaukt #5');
  expect(labelsOf(economyOf(names).match).slice(2, 4)).toEqual(['Pass', 'build #4']);
});

test('right-to-left names, and no others, are isolated wherever they stand in text, but not in exports', () => {
  const game = economyOf(['יעל', 'علي', 'Cy', 'Di', 'Ed']).deadline();
  const texts = game.messages.flatMap(({ post }) => post.card?.lines ?? []).join('\n');
  expect(texts).toContain('\u2068יעל\u2069');
  expect(texts.replace(/\u2068(יעל|علي)\u2069/g, '')).not.toMatch(/יעל|علي|[\u2068\u2069]/);
  // Spreadsheets and scripts take their names from here.
  expect(labelsOf(game.match)[0]).toBe('יעל');
});
