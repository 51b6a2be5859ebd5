import {
  type AutocompleteInteraction,
  type ButtonInteraction,
  type ChatInputCommandInteraction,
  type ModalSubmitInteraction,
  Routes,
  type StringSelectMenuInteraction,
  type UserSelectMenuInteraction,
} from 'discord.js';
import { expect, test } from 'vitest';
import type { OptionValues } from '../../src/fake-discord/index.js';
import { button, command, long, option, row, select, setUp, times } from './setup.js';

const end = option('end', 1, {
  options: [
    option('pace', 3, { required: true, choices: [{ name: 'Live', value: 'live' }] }),
    option('rounds', 4, { min_value: 1, max_value: 9 }),
    option('player', 3, { autocomplete: true }),
    option('sure', 5),
    option('who', 6),
    option('where', 7),
    option('file', 11),
  ],
});
const host = command('host', { options: [end], description_localizations: { de: 'Leiter' } });

const input = (id: string, rest: object = {}) => ({
  type: 18,
  label: id,
  component: { type: 4, style: 1, custom_id: id, ...rest },
});
const form = { custom_id: 'form', title: 'Settings', components: [input('day', { max_length: 5 })] };

test('every kind of option value reaches the bot resolved', async () => {
  const { discord, channel, ana, bo, register, next } = await setUp();
  await register(host);
  const file = { filename: 'a.csv', data: Buffer.from('1,2') };
  void ana.command(channel, 'host end', { pace: 'live', rounds: 3, sure: false, who: bo, where: channel, file });
  const { options } = await next<ChatInputCommandInteraction>();
  expect([options.getSubcommand(), options.getInteger('rounds'), options.getBoolean('sure')]).toEqual([
    'end',
    3,
    false,
  ]);
  expect([options.getUser('who')?.displayName, options.getChannel('where')?.name]).toEqual(['Bo', 'games']);
  expect(await (await fetch(options.getAttachment('file', true).url)).text()).toBe('1,2');
  expect(discord.violations).toEqual([]);
});

test.each<[string, OptionValues, string]>([
  ['nope', {}, 'not a registered command'],
  ['host', {}, 'needs a subcommand'],
  ['host end', {}, 'requires "pace"'],
  ['host end', { pace: 'slow' }, 'not a choice'],
  ['host end', { pace: 'live', rounds: 10 }, 'out of range'],
  ['host end', { pace: 'live', rounds: 1.5 }, 'type'],
  ['host end', { pace: 'live', colour: 'red' }, 'no option'],
])('the client will not send /%s with %j', async (path, values, reason) => {
  const { channel, ana, register } = await setUp();
  await register(host);
  await expect(ana.command(channel, path, values)).rejects.toThrow(reason);
});

test('a command is offered only in its contexts and to those with its default permissions', async () => {
  const { guild, channel, ana, register, next } = await setUp();
  await register(command('setup', { contexts: [0], default_member_permissions: '32' }));
  await expect(ana.command(ana.dm, 'setup')).rejects.toThrow('context');
  await expect(ana.command(channel, 'setup')).rejects.toThrow('lacks');
  guild.addMember(ana, { permissions: ['ManageGuild'] });
  channel.denyBot('EmbedLinks');
  void ana.command(channel, 'setup');
  const { memberPermissions, appPermissions } = await next();
  expect(memberPermissions?.missing(['ManageGuild', 'ManageEvents'])).toEqual(['ManageEvents']);
  expect(appPermissions.missing(['SendMessages', 'EmbedLinks'])).toEqual(['EmbedLinks']);
});

test('registering again keeps the id of a command', async () => {
  const { discord, client, register } = await setUp();
  const id = discord.commands[0]?.id;
  await register(host, command('play'));
  expect((await client.application?.commands.fetch())?.find(({ name }) => name === 'play')?.id).toBe(id);
});

test('autocomplete shows at most 25 choices', async () => {
  const { discord, channel, ana, register, next } = await setUp();
  await register(host);
  const shown = ana.autocomplete(channel, 'host end', { player: 'g' }, 'player');
  const interaction = await next<AutocompleteInteraction>();
  const gus = { name: 'Gus', value: '7' };
  expect(interaction.options.getFocused()).toBe('g');
  await expect(interaction.respond(times(26, () => gus))).rejects.toMatchObject({ code: 50035 });
  await interaction.respond([gus]);
  expect([await shown, discord.violations.length]).toEqual([[gus], 1]);
  expect(ana.received).toMatchObject([{ kind: 'autocomplete', snapshot: [gus] }]);
});

test('a select sends the values of the options it offers, and no more than it allows', async () => {
  const { ana, bo, post, next } = await setUp();
  const components = [row(select(['A', 'B'], { placeholder: 'Pick' })), row({ type: 5, custom_id: 'who' })];
  const message = await post({ components });
  await expect(ana.select(message, 'Pick', ['C'])).rejects.toThrow('not one of');
  await expect(ana.select(message, 'Pick', ['A', 'B'])).rejects.toThrow('1 to 1');
  void ana.select(message, 'Pick', ['B']);
  expect((await next<StringSelectMenuInteraction>()).values).toEqual(['b']);
  void ana.select(message, 'who', [bo]);
  expect((await next<UserSelectMenuInteraction>()).users.first()?.id).toBe(bo.id);
});

test('a modal opened from a button may update that message, but not open another modal', async () => {
  const { discord, client, ana, post, next } = await setUp();
  const message = await post({ components: [row(button('Settings'))] });
  const opening = ana.click(message, 'Settings');
  await (await next<ButtonInteraction>()).showModal(form);
  await expect(ana.submit(await opening, {})).rejects.toThrow('required');
  await expect(ana.submit(await opening, { day: long(6) })).rejects.toThrow('out of range');

  const answer = ana.submit(await opening, { day: '12h' });
  const submit = await next<ModalSubmitInteraction>();
  const again = { body: { type: 9, data: form }, auth: false };
  await expect(client.rest.post(Routes.interactionCallback(submit.id, submit.token), again)).rejects.toThrow();
  if (submit.isFromMessage()) await submit.update(submit.fields.getTextInputValue('day'));
  expect([(await answer).message, message.content, discord.violations.length]).toEqual([message, '12h', 1]);
});

test.each<[string, object]>([
  ['a title over 45', { title: long(46) }],
  ['6 components', { components: times(6, (i) => input(`${i}`)) }],
  ['a label over 45', { components: [input(long(46))] }],
  ['a placeholder over 100', { components: [input('a', { placeholder: long(101) })] }],
  ['a repeated custom_id', { components: [input('a'), input('a')] }],
])('a modal with %s is a violation', async (_name, change) => {
  const { discord, channel, ana, next } = await setUp({ openapi: false });
  void ana.command(channel, 'play');
  const interaction = await next<ChatInputCommandInteraction>();
  await expect(interaction.showModal({ ...form, ...change })).rejects.toMatchObject({ code: 50035 });
  expect(discord.violations).toHaveLength(1);
});
