import { expect, test } from 'vitest';
import { readingContextFor } from '../../../src/match/written/moves.js';
import { readWritten } from '../../../src/match/written/reading.js';
import { tokenise } from '../../../src/match/written/text/tokens.js';
import { economyOf } from '../../support/match.js';

function reader(names: string[], language = 'en') {
  const table = economyOf(names, {}, { server: { language } }).read((draft) => readingContextFor(draft, 0));
  return (typed: string) => {
    const { moves, sure } = readWritten(tokenise(typed), table);
    return moves.map((move) => `${move.do} ${names[move.target] ?? ''}`.trim()).join(', ') + (sure ? '' : '?');
  };
}

const read = reader(['Ana', 'Bo', 'Bob', 'Žanis Bērziņš', '2', '🎩']);

test.each([
  ['steal bo', 'steal Bo'],
  ['Steal from BOB.', 'steal Bob'],
  ['steal <@102>', 'steal Bob'],
  ['steal zanis', 'steal Žanis Bērziņš'],
  ['steal 4', 'steal Žanis Bērziņš'],
  ['steal 🎩', 'steal 🎩'],
  ['2 bo', 'steal Bo'],
  ['2. from bo', 'steal Bo'],
  ['3', 'build'],
  ['3) build', 'build'],
  ['4 share with Bob', 'share Bob'],
  ['I’ll steal from Bo because he robbed me', 'steal Bo'],
  ['I will do a good deed this round', 'good-deed'],
  ['steal 2', 'steal Bo, steal 2?'],
  ['steal b', 'steal Bo, steal Bob, steal Žanis Bērziņš?'],
  ['steal zan', 'steal Žanis Bērziņš?'],
  ['steal bo or bob', 'steal Bo, steal Bob?'],
  ['steal bo?', 'steal Bo?'],
  ['3 steal bo', 'steal Bo, build?'],
  ['3?', '?'],
  ['build nothing', 'build?'],
  ['do not build', 'build?'],
  ['biuld', 'build?'],
  ['stael bob', 'steal Bob?'],
])('in an economy, %j reads as %j', (typed, reading) => {
  expect(read(typed)).toBe(reading);
});

test.each([
  ['zagt no Līgas', 'steal Līga'],
  ['zogu no Jāņa', 'steal Jānis, steal Jana?'],
  ['dalos ar Jāni', 'share Jānis'],
  ['dalos ar Jana', 'share Jana'],
  ['apzagt Pēteri', 'steal Pēteris'],
  ['postīt Pēterim', 'vandalise Pēteris?'],
  ['nezagt no Līgas', 'steal Līga?'],
])('in Latvian, %j reads as %j', (typed, reading) => {
  const sorted = (text: string) => text.replace('?', ', ?').split(', ').sort();
  expect(sorted(reader(['Anna', 'Līga', 'Jānis', 'Jana', 'Pēteris'], 'lv')(typed))).toEqual(sorted(reading));
});
