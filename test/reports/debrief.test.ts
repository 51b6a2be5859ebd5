import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { seeded } from '../../bench/seeded.js';
import { drawPictures } from '../../src/discord/pictures.js';
import { cardsId, cardsKey } from '../../src/games/economy/plan.js';
import { drawableName } from '../../src/lib/figure.js';
import { pages } from '../../src/lib/pages.js';
import { regulate } from '../../src/match/play/phases.js';
import { substitute } from '../../src/match/play/seats/substitutes.js';
import { debriefOf } from '../../src/reports/debrief.js';
import * as drawing from '../../src/reports/drawing/draw.js';
import { atRandom, crowd, FIVE, openRuntime, type Plan, play } from './games.js';

const FIGURE = { kind: 'bars', title: 'A', panels: [{ heading: 'B', max: 1 }], rows: [] } as const;

async function debriefFor(plan: Plan) {
  const runtime = await openRuntime();
  const card = await debriefOf(runtime.store, await play(runtime, plan));
  return { card, files: await drawPictures(card.pictures, runtime.log), text: card.lines.join('\n') };
}

test('a debrief tells wealth, inequality, the two imagined years, three questions and a caution', async () => {
  const { text, files } = await debriefFor({
    names: [...FIVE, '**Flo**'],
    values: { equality: 'very-divided', rounds: 2 },
  });
  // Building: 3, 5, 7 and 17, 22, 27. Giving: 8 a head, and then 10.
  expect(text).toContain('Seat 1, Ana: from 3 to **7**');
  expect(text).toContain('Seat 6, \\*\\*Flo\\*\\*: from 17 to **27**');
  expect(text).toContain('**17** tokens a head. Inequality (Gini) began at 0.35 and ended at **0.29**');
  expect(text).toContain('built every round: **17** a head. If all had given, with a Selfless act: **28**');
  expect(text.match(/^\d\. .*\?$/gm)).toHaveLength(3);
  expect(text).toContain('Groups this small prove nothing');
  expect(files.map(({ name }) => name)).toEqual(['by-round.png', 'societies.png', 'actions.png']);
  for (const { data } of files) expect(data.toString('latin1', 1, 4)).toBe('PNG');
  expect(files[0].description).toContain('1 Ana: from 3 to 7.');
});

test.each([false, true])(
  'a change of rule is marked and compared, by the Treasury alone if sealed (%s)',
  async (anonymous) => {
    const { text, card, files } = await debriefFor({
      values: { rounds: 4, chart: 'flat', anonymous },
      late: (draft, round) => round === 2 && regulate(draft, { group: 0, on: true }),
    });
    const open = (from: number, to: number) =>
      anonymous ? '.' : `; wealth a head went from ${from} to **${to}**; Gini`;
    expect(text).toContain(`Rounds 1–2, without Welfare: the Treasury paid **0** a head a round${open(10, 16)}`);
    expect(text).toContain(`Rounds 3–4, with Welfare: the Treasury paid **1** a head a round${open(16, 22)}`);
    expect(card.pictures[0].figure.marks).toEqual([{ step: '3', label: 'Welfare on' }]);
    expect(files[0].name).toBe('by-round.png');
  },
);

test('missed choices and computer players are no part of how people behaved', async () => {
  const moves = [{ do: 'selfless-act' }, { do: 'build' }, null, { do: 'vandalise', target: 0 }, { do: 'build' }];
  const { text } = await debriefFor({ names: ['Ana', 'Bo', 'Cy', 'Cog!', 'Jig!'], choose: (seat) => moves[seat] });
  expect(text).toContain('Attacking **0%**: Vandalise ×0, Steal ×0\nBuilding **50%**: Build ×10\nGiving **50%**');
  expect(text).not.toContain('vandalised destroyed');
  expect(text).toContain('Computer players made 10 attacks, and people made none.');
});

test.each([
  ['nobody attacked', {}, null, true],
  ['nobody attacked in a sealed economy', { anonymous: true }, null, true],
  ['a computer stole', {}, 'stays', false],
  ['a computer stole in a sealed economy', { anonymous: true }, 'stays', false],
  ['a computer stole and gave up its seat', {}, 'goes', false],
  ['a computer stole in a sealed economy and gave up its seat', { anonymous: true }, 'goes', false],
])('what kept the peace is asked only if there was peace: %s', async (_, values, computer, asked) => {
  const runtime = await openRuntime();
  const match = await play(runtime, {
    names: computer ? FIVE.with(4, 'Cog!') : FIVE,
    values: { ...values, rounds: 2 },
    choose: (seat, round) => (computer && seat === 4 && round === 1 ? { do: 'steal', target: 0 } : { do: 'build' }),
    late: (draft, round) => computer === 'goes' && round === 1 && substitute(draft, 4, { id: '1', name: 'Sub' }),
  });
  expect((await debriefOf(runtime.store, match)).lines.join().includes('What kept the peace')).toBe(asked);
});

test('a year in which nobody chose has no chart of choices, and still three questions', async () => {
  const { text, files } = await debriefFor({ choose: () => null });
  expect(files).toHaveLength(2);
  expect(text.match(/^\d\. /gm)).toHaveLength(3);
  expect(text).not.toContain('NaN');
});

test('the questions come from what happened', async () => {
  const feud = [
    [{ do: 'vandalise', target: 1 }],
    [null, { do: 'steal', target: 0 }],
    [4, 4, 4, 4, 3].map((target) => ({ do: 'steal', target })),
  ];
  const { text } = await debriefFor({
    values: { rounds: 3 },
    choose: (seat, round) => feud[round - 1][seat] ?? { do: 'build' },
  });
  expect(text).toContain('1. Attacks were 100% of people’s choices in the last round, against 20% before it.');
  expect(text).toContain('2. Once, someone struck back at an attacker in the very next round.');
  expect(text).toContain('3. People who vandalised destroyed 10 tokens');
});

test('Welfare is compared only between economies that are otherwise alike', async () => {
  const cards = [{ welfare: true }, {}, { equality: 'very-divided' }].map((each, table) => [
    cardsKey(table),
    cardsId({ equality: 'equal', welfare: false, anonymous: false, ...each }),
  ]);
  const { text } = await debriefFor({
    names: crowd(15),
    values: { rounds: 1, economies: 3, ...Object.fromEntries(cards) },
  });
  expect(text).toContain('players ended with 13 a head and a Gini of 0.00; without, 13 and 0.00.');
});

test('a game that is cut short at once has no debrief', async () => {
  const runtime = await openRuntime();
  expect(await debriefOf(runtime.store, await play(runtime, { cutShort: true }))).toBeNull();
  expect(
    await debriefOf(runtime.store, await play(runtime, { kind: 'cartel', names: crowd(6), cutShort: true })),
  ).toBeNull();
});

test.each([
  [200, { economies: 8, preset: 'random', reveal: true }],
  [200, { economies: 40, preset: 'random' }],
  [200, { economies: 40, preset: 'random', anonymous: true }],
  [8, {}],
])('%i players with the longest names fit one message: %j', async (size, values) => {
  const names = crowd(size, () => '*'.repeat(32));
  const { card, files } = await debriefFor({
    names,
    values: { ...values, rounds: 3 },
    random: seeded(1),
    choose: atRandom(1),
  });
  expect(pages(card)).toEqual([card]);
  expect(files).toHaveLength(3);
  for (const { data, description } of files) {
    expect(description.length).toBeLessThanOrEqual(1024);
    expect(data.length).toBeLessThan(1024 * 1024);
  }
});

test('a name that the font lacks is never drawn', () => {
  const names = ['Līga', 'Дмитрий 🎉', '𝓐𝓷𝓪', '李小龙', 'प्रिया', 'Kim 민준', '😀'];
  expect(names.map(drawableName)).toEqual(['Līga', 'Дмитрий', 'Ana', null, null, null, null]);
});

test('a chart that breaks the worker does not spoil the next', async () => {
  await expect(drawing.draw({ ...FIGURE, rows: [{ label: 'No bars', bars: [] }] })).rejects.toThrow();
  expect((await drawing.draw(FIGURE)).length).toBeGreaterThan(0);
});

test('the bot itself never loads the canvas, and a worker does not keep it from ending', async () => {
  const script = `
    const { draw } = await import('./src/reports/drawing/draw.js');
    const png = await draw(${JSON.stringify(FIGURE)});
    const loaded = process.report.getReport().sharedObjects.some((file) => file.includes('skia'));
    console.log(png.toString('latin1', 1, 4), loaded);`;
  const flags = ['--import', 'tsx', '--input-type=module', '-e', script];
  const { stdout } = await promisify(execFile)(process.execPath, flags, { env: { PATH: process.env.PATH } });
  expect(stdout.trim()).toBe('PNG false');
});
