import { expect, onTestFinished, test, vi } from 'vitest';
import { drawPictures } from '../../src/discord/pictures.js';
import { shows } from '../../src/discord/recognise.js';
import { renderEdit, renderNew } from '../../src/discord/render.js';
import { textOf } from '../../src/fake-discord/index.js';
import { parseMessage } from '../../src/fake-discord/limits/message.js';
import { range } from '../../src/lib/lists.js';
import { pages } from '../../src/lib/pages.js';
import { renamed, tagged } from '../../src/lib/tags.js';
import * as drawing from '../../src/reports/drawing/draw.js';

const [SILENT, EPHEMERAL, V2] = [4096, 64, 32768];
const [marker, OTHER] = ['0123456789ab', 'ba9876543210'];
const rows = [[{ id: 'go', label: 'Go' }]];

/** As the stand-in takes it, which throws where Discord would refuse. */
function sent({ body }) {
  const { content, embeds, ...others } = parseMessage(JSON.parse(JSON.stringify(body)), SILENT | EPHEMERAL | V2);
  return { ...others, content: content ?? '', embeds: embeds ?? [] };
}

test('a card has its heading and pings above it, and neither its lead nor any tag', () => {
  const card = { title: 'Day 1', lines: [tagged('1', 'Ana')], rows: [[{ id: 'go', label: tagged('2', 'Bo') }]] };
  const message = sent(renderEdit({ text: 'Cartel <@1>', ping: ['1', '2'], lead: 'News', card }, { marker }));
  expect(textOf(message)).toBe('-# Cartel <@1>\n-# <@2>\nDay 1\nAna\n[Bo]');
  expect(message).toMatchObject({ flags: V2, allowed_mentions: { parse: [], users: ['1', '2'] }, attachments: [] });
});

test('only a private reply says when it was drawn', () => {
  const post = { card: { lines: ['Day 1'], rows, asOf: 'As of noon' } };
  const texts = [true, false].map((isPrivate) => textOf(sent(renderEdit(post, { isPrivate }))));
  expect(texts).toEqual(['Day 1\n[Go]\n-# As of noon', 'Day 1\n[Go]']);
});

test('a plain card is content with rows, and is silent unless it notifies', () => {
  const card = { lines: ['Hurry'], plain: true };
  const reminder = { text: 'Cartel', lead: '', card: { ...card, rows } };
  expect(sent(renderNew(reminder, {}))).toMatchObject({
    content: 'Cartel\nHurry',
    flags: 0,
    components: [{ type: 1 }],
  });
  expect(sent(renderNew({ card }, {})).flags).toBe(SILENT);
  expect(sent(renderEdit({ card }, {})).content).toBe('Hurry');
  expect(sent(renderEdit(reminder, {})).flags).toBe(V2);
});

test.each(['x', 'ā', '語', '🤖'])('every page of a long card in %s fits a message, with nothing lost', (letter) => {
  const lines = range(300).map((line) => `${line} ${letter.repeat(line % 70)}.`);
  const [text, ping] = [letter.repeat(120), range(75).map((id) => `${10n ** 18n + BigInt(id)}`)];
  const shown = pages({ title: letter.repeat(100), lines, rows }).flatMap((card) =>
    textOf(sent(renderEdit({ text, ping, card }, { marker }))).split('\n'),
  );
  expect(shown.filter((line) => /^\d/.test(line))).toEqual(lines);
  expect(textOf(sent(renderNew({ text, card: { lines: [letter.repeat(5000)] } }, {})))).toMatch(/…$/);
});

test('a picture is drawn and described without tags', async () => {
  const draw = vi.spyOn(drawing, 'draw').mockResolvedValue(Buffer.alloc(0));
  onTestFinished(() => draw.mockRestore());
  const name = tagged('1', 'Ana');
  const [file] = await drawPictures([{ name: 'a.png', description: name, figure: { title: name } }], console);
  expect([file.description, draw.mock.calls]).toEqual(['Ana', [[{ title: 'Ana' }]]]);
});

test.each([[[]], [rows]])('a card is recognised by its marker, and not by its words', (rows) => {
  const post = { card: { lines: ['Same'], rows } };
  const message = sent(renderNew(post, { marker }));
  expect([shows(message, { card: { lines: ['Redrawn'] } }, marker), shows(message, post, OTHER)]).toEqual([
    true,
    false,
  ]);
  expect(shows(sent(renderNew({ text: 'Same' }, {})), post, marker)).toBe(false);
});

test('plain words are recognised after somebody in them is forgotten, and not for another’s', () => {
  const text = `${tagged('1', 'Ana')} votes **${tagged('2', 'Bo')}**: 1 of 3`;
  const message = sent(renderNew({ text: `${text}\nCog: hello`, ping: ['1', '2'] }, { marker }));
  const isIt = (post) => shows(message, post, marker);
  expect(isIt(renamed({ text, ping: ['2'] }, '1', 'Former player'))).toBe(true);
  expect(isIt(renamed({ text, ping: ['1'] }, '2', 'Former player'))).toBe(true);
  const others = [{ text, ping: ['3'] }, { text: 'Ana votes Bo: 2 of 3' }, { text: 'Former player votes Cy: 1 of 3' }];
  expect(others.map(isIt)).toEqual([false, false, false]);
});

test('an earlier release’s embed is recognised by its button or its words, also as the lead that it now gets', () => {
  const embeds = [{ title: 'Dawn 1', description: 'Bo has left the market.' }];
  const card = { title: 'Dawn 1', lines: ['Bo has left the market.'] };
  const message = { content: '<@1>', embeds, components: [] };
  const posts = [{ card }, { text: 'Dawn 1\nBo has le…', ping: ['1'] }, { card: { ...card, title: 'Dawn 2' } }];
  expect(posts.map((post) => shows(message, post, marker))).toEqual([true, true, false]);
  const components = [{ type: 1, components: [{ type: 2, custom_id: `go~${marker}` }] }];
  expect([marker, OTHER].map((each) => shows({ ...message, components }, { card }, each))).toEqual([true, false]);
});
