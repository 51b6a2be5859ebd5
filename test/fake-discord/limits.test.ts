import { Routes } from 'discord.js';
import { expect, test } from 'vitest';
import { buttonsOf, selectsOf, textOf } from '../../src/fake-discord/index.js';
import { button, command, long, option, present, raw, row, select, setUp, times } from './setup.js';

const field = { name: 'n', value: 'v' };
const buttons = (count: number, from = 0) => times(count, (i) => button(`b${from + i}`));
const embed = (fields: object) => ({ embeds: [fields] });
const rowOf = (...components: object[]) => ({ components: [row(...components)] });

test.each<[string, object]>([
  ['content over 2000', { content: long(2001) }],
  ['content over 2000 UTF-16 units', { content: '😀'.repeat(1001) }],
  ['nothing in it', { content: ' ' }],
  ['11 embeds', { embeds: times(11, () => ({ title: 't' })) }],
  ['a title over 256', embed({ title: long(257) })],
  ['a description over 4096', embed({ description: long(4097) })],
  ['26 fields', embed({ fields: times(26, () => field) })],
  ['a field name over 256', embed({ fields: [{ ...field, name: long(257) }] })],
  ['a field value over 1024', embed({ fields: [{ ...field, value: long(1025) }] })],
  ['a footer over 2048', embed({ footer: { text: long(2049) } })],
  ['an author over 256', embed({ author: { name: long(257) } })],
  ['embeds over 6000 together', { embeds: [{ description: long(3000) }, { description: long(3001) }] }],
  ['6 rows', { components: buttons(6).map((it) => row(it)) }],
  ['6 buttons in a row', rowOf(...buttons(6))],
  ['a label over 80', rowOf(button(long(81)))],
  ['a custom_id over 100', rowOf(button('a', { custom_id: long(101) }))],
  ['a repeated custom_id', { components: [row(button('a')), row(button('a'))] }],
  ['a link button with a custom_id', rowOf(button('a', { style: 5, url: 'https://example.com' }))],
  ['a select beside a button', rowOf(select(['A']), button('b'))],
  ['26 options', rowOf(select(times(26, String)))],
  ['repeated option values', rowOf(select(['A', 'a']))],
  ['max_values above the option count', rowOf(select(['A'], { max_values: 2 }))],
  ['a placeholder over 150', rowOf(select(['A'], { placeholder: long(151) }))],
  ['a nonce over 25', { content: 'x', nonce: long(26) }],
  ['the ephemeral flag', { content: 'x', flags: 64 }],
  ['content beside Components V2', { flags: 32768, content: 'x', components: [{ type: 10, content: 'x' }] }],
  ['users both parsed and listed', { content: 'x', allowed_mentions: { parse: ['users'], users: ['1'] } }],
])('a message with %s is a violation', async (_name, body) => {
  const { discord, channel, post } = await setUp({ openapi: false });
  await expect(post(body)).rejects.toMatchObject({ status: 400 });
  expect([discord.violations.length, channel.messages]).toEqual([1, []]);
});

test('a message at the limits is accepted', async () => {
  const { discord, post } = await setUp();
  await post({
    content: long(2000),
    embeds: [{ title: long(256), description: long(4096) }, { footer: { text: long(1648) } }],
    components: [...times(4, (i) => row(...buttons(5, 5 * i))), row(select(times(25, String)))],
  });
  expect(discord.violations).toEqual([]);
});

test('the errors of a refusal mirror the request', async () => {
  const { post } = await setUp();
  await expect(post(embed({ title: long(257) }))).rejects.toMatchObject({
    rawError: { code: 50035, errors: { embeds: { 0: { title: { _errors: [expect.anything()] } } } } },
  });
});

test('a message reads as its content, its embeds, then a line for each row', async () => {
  const { post } = await setUp();
  const message = await post({
    content: 'Hi',
    embeds: [{ title: 'T', description: 'D', fields: [field], footer: { text: 'F' } }],
    components: [row(button('A'), button('B')), row(select(['X', 'Y'], { placeholder: 'Who' }))],
  });
  expect(textOf(message)).toBe('Hi\nT\nD\nn\nv\nF\n[A] [B]\n[Who: X | Y]');
  expect(buttonsOf(message)[0]).toEqual({ label: 'A', customId: 'A', disabled: false });
  expect(selectsOf(message)[0]?.options[0]).toEqual({ label: 'X', value: 'x', default: false });
});

test.each([
  ['11 files', 11, 1, 30015],
  ['a file over 10 MiB', 1, 10 * 2 ** 20 + 1, 50045],
  ['a request over 25 MiB', 3, 9 * 2 ** 20, 40005],
])('an upload of %s is a violation', async (_name, count, size, code) => {
  const { discord, client, channel } = await setUp({ openapi: false });
  const files = times(count, (i) => ({ name: `${i}.txt`, data: Buffer.alloc(size) }));
  await expect(client.rest.post(Routes.channelMessages(channel.id), { files })).rejects.toMatchObject({ code });
  expect(discord.violations).toHaveLength(1);
});

const choices = (count: number, length = 1) => times(count, (i) => ({ name: long(length), value: `${i}` }));
const withOptions = (...options: object[]) => [command('a', { options })];

test.each<[string, object[]]>([
  ['a capital in a name', [command('Play')]],
  ['a space in a name', [command('a b')]],
  ['a description over 100', [command('a', { description: long(101) })]],
  ['a repeated name', [command('a'), command('a')]],
  ['101 commands', times(101, (i) => command(`c${i}`))],
  ['26 options', withOptions(...times(26, (i) => option(`o${i}`, 3)))],
  ['a required option after an optional one', withOptions(option('b', 3), option('c', 3, { required: true }))],
  ['26 choices', withOptions(option('b', 3, { choices: choices(26) }))],
  ['choices and autocomplete', withOptions(option('b', 3, { choices: choices(1), autocomplete: true }))],
  ['a subcommand in a subcommand', withOptions(option('b', 1, { options: [option('c', 1)] }))],
  ['over 8000 characters', withOptions(...times(4, (i) => option(`o${i}`, 3, { choices: choices(25, 100) })))],
  ['an unknown locale', [command('a', { name_localizations: { lv: 'b' } })]],
  ['numeric default permissions', [command('a', { default_member_permissions: 32 })]],
])('registering %s is a violation', async (_name, commands) => {
  const { discord, register } = await setUp({ openapi: false });
  await expect(register(...commands)).rejects.toMatchObject({ status: 400 });
  expect(discord.violations).toHaveLength(1);
});

test('an unknown route is a violation', async () => {
  const { discord, guild } = await setUp();
  expect((await raw(discord, 'GET', `/guilds/${guild.id}/members`)).status).toBe(404);
  expect(discord.violations).toEqual([expect.stringContaining('unknown')]);
});

test.skipIf(!process.env.DISCORD_OPENAPI)('a body that only the OpenAPI file forbids is a violation', async () => {
  const { discord, post } = await setUp();
  await expect(post({ content: 'x', tts: 'yes' })).rejects.toMatchObject({ code: 50035 });
  expect(present(discord.violations[0])).toMatch(/tts.*OpenAPI/);
});
