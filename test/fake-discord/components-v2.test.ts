import { Routes } from 'discord.js';
import { expect, test } from 'vitest';
import { buttonsOf, textOf, titleOf } from '../../src/fake-discord/index.js';
import { button, card, long, raw, row, select, setUp, text, times } from './setup.js';

const [SILENT, EPHEMERAL, V2] = [4096, 64, 32768];
const gallery = (url) => ({ type: 12, items: [{ media: { url } }] });

test('what breaks a limit is refused, and is a violation', async () => {
  const { discord, channel } = await setUp({ openapi: false });
  const send = async (body) => (await raw(discord, 'POST', `/channels/${channel.id}/messages`, body)).status;
  const refused = {
    '40 components': card(...times(7, (at) => row(...times(5, (each) => button(`${at}.${each}`))))),
    '4000 characters in total': card(text(long(2000)), text(long(2001))),
    blank: card(text(' ')),
    'cannot be in a container': card(...card(text('x')).components),
    'custom_ids must be unique': card(row(button('a')), row(button('a'))),
    'ids must be unique': card({ ...text('a'), id: 7 }, { ...text('b'), id: 7 }),
    'chart.png was not found': card(gallery('attachment://chart.png')),
    'must start with': card({ type: 13, file: { url: 'https://example.com/a.csv' } }),
    'only an action row': { components: [text('No flag')] },
  };
  for (const body of Object.values(refused)) expect(await send(body)).toBe(400);
  expect([await send(card(text('語'.repeat(3387)))), await send(card(text('語'.repeat(3386))))]).toEqual([500, 200]);
  expect(discord.violations).toEqual([...Object.keys(refused), 'bytes'].map((it) => expect.stringContaining(it)));
});

test('it takes the place of content, for good', async () => {
  const { discord, post, edit } = await setUp();
  const message = await post({ content: 'Plain' });
  const layout = { flags: V2, components: [text('Laid out')] };
  await expect(edit(message, layout)).rejects.toMatchObject({ code: 50035 });
  expect(await edit(message, { ...layout, content: null, embeds: [] })).toMatchObject({ ...layout, content: '' });
  await expect(edit(message, { content: 'Plain', components: [], flags: 0 })).rejects.toMatchObject({ code: 50035 });
  expect(discord.violations).toHaveLength(2);
});

test('a card reads like an embed, but no setting hides it, and it needs no Embed Links', async () => {
  const { ana, channel, post } = await setUp();
  const rows = [row(button('A')), row(select(['X'], { placeholder: 'Who' }))];
  const classic = await post({ embeds: [{ title: 'T', description: 'D' }], components: rows });
  channel.denyBot('EmbedLinks');
  const modern = await post(card(text('### T\nD'), { type: 14 }, ...rows));
  for (const read of [textOf, titleOf, buttonsOf]) expect(read(modern)).toEqual(read(classic));
  ana.linkPreviews = false;
  expect([ana.reads(classic), ana.reads(modern)]).toEqual(['[A]\n[Who: X]', 'T\nD\n[A]\n[Who: X]']);
});

test('only the uploads that it refers to are shown, and its components come back with ids', async () => {
  const { client, channel, edit } = await setUp();
  const sent = await client.rest.post(Routes.channelMessages(channel.id), {
    body: card({ ...text('Chart'), id: 2 }, gallery('attachment://chart.png')),
    files: ['chart.png', 'loose.png'].map((name) => ({ name, data: Buffer.from(name) })),
  });
  const [message] = channel.messages;
  expect(message.attachments.map(({ filename }) => filename)).toEqual(['chart.png']);
  expect(sent.components).toMatchObject([
    { id: 1, components: [{ id: 2 }, { id: 3, items: [{ media: { url: message.attachments[0].url } }] }] },
  ]);
  await expect(edit(message, { attachments: [] })).rejects.toMatchObject({ code: 50035 });
  await edit(message, card(text('No chart')));
  expect(message.attachments).toEqual([]);
});

test('a notification is made at creation, and previews only plain content', async () => {
  const { ana, post, edit } = await setUp();
  const call = `Day 1 <@${ana.id}>`;
  const plain = await post({ content: call });
  await edit(plain, { ...card(text('Vote')), content: null });
  const others = [await post(card(text(call))), await post({ content: 'Hi' }, ana.dm)];
  expect([plain, ...others].map(({ push }) => push)).toEqual(
    [call, '', 'Hi'].map((preview) => ({ to: [ana.id], preview })),
  );
  const unheard = [await post({ content: call, flags: SILENT }), await post({ content: 'Nobody' })];
  expect(unheard.map(({ push }) => push)).toEqual([undefined, undefined]);
});

test('it can be an answer, an update, a deferred edit or a follow-up, but not the deferral itself', async () => {
  const { discord, channel, ana, next } = await setUp();
  const answered = async (asking, respond) => {
    const [answer] = await Promise.all([asking, next().then(respond)]);
    return answer;
  };
  const saying = (words, flags = V2) => ({ ...card(text(words), row(button('Go'))), flags });
  const { message } = await answered(ana.command(channel, 'play'), (it) => it.reply(saying('One', V2 | EPHEMERAL)));
  const updated = await answered(ana.click(message, 'Go'), (it) => it.update({ components: saying('Two').components }));
  const followed = await answered(ana.click(message, 'Go'), async (it) => {
    await it.deferUpdate();
    await it.followUp(saying('Three'));
  });
  const deferred = await answered(ana.command(channel, 'play'), async (it) => {
    await expect(it.deferReply({ flags: V2 })).rejects.toMatchObject({ code: 50035 });
    await it.deferReply();
    await it.editReply(saying('Four'));
  });
  expect([updated, followed, deferred].map((it) => it.text)).toEqual(['Two\n[Go]', 'Three\n[Go]', 'Four\n[Go]']);
  expect(discord.violations).toHaveLength(1);
});
