import { expect, test } from 'vitest';
import { words as cartel } from '../../src/games/cartel/words/index.js';
import { readChart } from '../../src/games/economy/chart-file/read.js';
import { words as economy } from '../../src/games/economy/words/index.js';
import { counted } from '../../src/lib/lv-grammar.js';
import { numbers } from '../../src/lib/numbers.js';
import { fold } from '../../src/lib/text.js';
import { parseWeekday } from '../../src/lib/time/calendar.js';
import { formatLength, parseLength } from '../../src/lib/time/length.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/lib/time/units.js';
import { readWhen } from '../../src/lib/time/when.js';
import { readWritten } from '../../src/match/written/reading.js';
import { tokenise } from '../../src/match/written/text/tokens.js';
import { ARGUMENTS, anyArgument, type Entry, entriesOf, said } from '../support/catalogues.js';

const [english, latvian] = [entriesOf('en'), entriesOf('lv')];
const pairs = [...english].map(([path, en]) => ({ path, en, lv: latvian.get(path) as Entry }));
const pathsWhere = (wrong: (pair: (typeof pairs)[number]) => boolean) => pairs.filter(wrong).map(({ path }) => path);

test('every entry with a word in it is translated, but for Discord’s own names of permissions', () => {
  expect(pairs.length).toBeGreaterThan(600);
  expect(pathsWhere(({ lv }) => lv === undefined)).toEqual([]);
  expect(pathsWhere(({ en, lv }) => /\p{L}/u.test(said(en)) && said(en) === said(lv))).toEqual(
    pathsWhere(({ path }) => path.startsWith('commands.setup.permissions.')),
  );
});

/** For each argument: whether it changes the sentence, and whether it shows in it. */
function usesOf(entry: Entry) {
  const usual = ARGUMENTS.map(anyArgument);
  return ARGUMENTS.flatMap((value, place) => {
    const changes = [anyArgument(780), 1, 0].some((other) => {
      try {
        return (
          said(
            entry,
            usual.map((each, at) => (at === place ? other : each)),
          ) !== said(entry)
        );
      } catch {
        return false;
      }
    });
    const shown = [value, value + 1, value + 2].filter((figure) => said(entry).includes(String(figure)));
    return [...(changes ? [`reads ${place}`] : []), ...shown.map((figure) => `shows ${figure}`)];
  });
}

test('every argument that the English uses, the Latvian uses too', () => {
  expect(usesOf(cartel.en.news.left as Entry)).toEqual(['reads 0', 'shows 230', 'reads 1']);
  expect(pathsWhere(({ en, lv }) => usesOf(en).some((use) => !usesOf(lv).includes(use)))).toEqual([]);
});

test('Markdown, emoji and commands are as in English', () => {
  const marks = (entry: Entry) =>
    said(entry)
      .match(/\*+|`\/[^`]+`|`|^- |\p{Extended_Pictographic}/gu)
      ?.sort()
      .join();
  expect(pathsWhere(({ en, lv }) => marks(en) !== marks(lv))).toEqual([]);
});

test('a sentence that names a button uses its Latvian label', () => {
  const buttons = pairs.filter(({ path }) =>
    /lobby\.(join|start|settingsButton|addComputer)$|play\.(myPanel|more)$|buttons\.|rest\.label/.test(path),
  );
  const names = (entry: Entry, label: Entry) => said(entry).includes(`**${said(label)}**`);
  expect(pathsWhere(({ en, lv }) => buttons.some((button) => names(en, button.en) && !names(lv, button.lv)))).toEqual(
    [],
  );
});

test('labels and hints fit Discord’s forms and menus, and no sentence turns into a list', () => {
  const longer = (pattern: RegExp, most: number) =>
    pathsWhere(({ path, lv }) => pattern.test(path) && said(lv).length > most);
  expect(longer(/\.(label|button)$|\.buttons\.|\.talk\.(title|chat|speech|say)$|^commands\.settings\./, 45)).toEqual(
    [],
  );
  expect(longer(/[.s][hH]int$|\.(presets|charts|voteRules|paces)\./, 100)).toEqual([]);
  expect(pathsWhere(({ lv }) => /^\d+\. /.test(said(lv)))).toEqual([]);
});

test('numbers that end in 1 take the singular, except those that end in 11', () => {
  const singular = (count: number) => counted(count, 'žetons', 'žetoni').endsWith('žetons');
  expect([0, 1, 2, 10, 11, 12, 20, 21, 31, 101, 111, 121].filter(singular)).toEqual([1, 21, 31, 101, 121]);
  expect([1, 11, 21].map(economy.lv.panel.balance)).toEqual([
    'Tev ir **1 žetons**.',
    'Tev ir **11 žetoni**.',
    'Tev ir **21 žetons**.',
  ]);
  expect([1, 4].map(cartel.lv.board.needed)).toEqual(['Izbalsot var ar 1 balsi.', 'Izbalsot var ar 4 balsīm.']);
  expect(economy.lv.ending.winners('A un B', 2, 31)).toBe('🏆 A un B dala uzvaru ar 31 žetonu.');
  expect([20.98, 21.5].map((mean) => numbers.lv.counted(mean, 'žetons', 'žetoni'))).toEqual([
    '21 žetons',
    '21,5 žetoni',
  ]);
});

const players = ['Anna', 'Jānis'].map((label, seat) => ({ seat, label, userId: null }));
const aimed = ['bankrupt', 'inspect', 'vote', 'vandalise', 'steal', 'share'];
const verbs = Object.entries({ ...cartel.lv.verbs, ...economy.lv.actions }).map(([key, verb]) => ({
  do: key,
  ...verb,
  targets: aimed.includes(key) ? [0, 1] : undefined,
}));

/** A short tag keeps its sign. */
const unaccented = (word: string) => word.replace(/[^!]+/, fold);

test('every Latvian and every English word makes its own move, with or without diacritics', () => {
  const inEnglish = new Map(Object.entries({ ...cartel.en.verbs, ...economy.en.actions }));
  for (const { do: key, label, words, targets } of verbs) {
    const en = inEnglish.get(key) ?? { label: '?', words: [] };
    for (const word of [label, ...words, ...words.map(unaccented), en.label, ...en.words]) {
      const { moves, sure } = readWritten(tokenise(targets ? `${word} janis` : word), {
        verbs,
        players,
        language: 'lv',
      });
      expect([word, moves, sure]).toEqual([word, [{ do: key, target: targets && 1 }], true]);
    }
  }
});

test.each([
  ['30 min', 30 * MINUTE],
  ['2 stundas', 2 * HOUR],
  ['1 diena', DAY],
  ['1 nedēļa', 7 * DAY],
  ['1,5 st.', 90 * MINUTE],
  ['1 stunda un 5 MINŪTES', 65 * MINUTE],
  ['45 sek', 45 * SECOND],
  ['2 mēneši', null],
])('the length %j is %j', (typed, length) => {
  expect(parseLength(typed)).toBe(length);
});

test('a length that the bot shows can be typed back', () => {
  expect(formatLength(21 * DAY + 12 * HOUR, 'lv')).toBe('21 diena 12 stundas');
  const lengths = [SECOND, MINUTE, HOUR, DAY].flatMap((unit) => [1, 2, 10, 21].map((count) => count * unit));
  expect(lengths.map((length) => parseLength(formatLength(length, 'lv')))).toEqual(lengths);
});

test('weekdays are read in any form, and never guessed', () => {
  const typed = ['pirmd.', 'otrdiena', 'Trešdienās', 'ceturtdien', 'piektdienā', 'sestd', 'svetdiena', 'pi'];
  expect(typed.map(parseWeekday)).toEqual([1, 2, 3, 4, 5, 6, 7, null]);
});

test.each([
  ['pēc 2 stundām', '2030-01-07T14:00Z'],
  ['plkst 19', '2030-01-07T17:00Z'],
  ['šodien 19.30', '2030-01-07T17:30Z'],
  ['Rīt 19:00', '2030-01-08T17:00Z'],
  ['parit pusdienlaikā', '2030-01-09T10:00Z'],
  ['sestdien plkst. 19.00', '2030-01-12T17:00Z'],
])('on a Monday at 14:00 in Riga, %j is %s', (typed, instant) => {
  expect(readWhen(typed, Date.parse('2030-01-07T12:00Z'), 'Europe/Riga')[0].at).toBe(Date.parse(instant));
});

test.each([
  ['No;Līdz', '0;7', '8;'],
  ['Žetoni', '0 līdz 7 žetoniem', '8 un vairāk'],
])('a wealth chart may be headed %j', (heading, low, high) => {
  const file = `${heading};Postīt;Zagt;Būvēt;Dalīties;Labs darbs;Ziedot\n${low};5;3;2;2;3;4\n${high};10;6;3;4;6;8`;
  expect(readChart(Buffer.from(file), 'lv', String)).toMatchObject([
    { from: 0, steal: 3 },
    { from: 8, 'selfless-act': 8 },
  ]);
});
