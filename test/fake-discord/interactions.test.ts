import { type ButtonInteraction, type ChatInputCommandInteraction, MessageFlags, Routes } from 'discord.js';
import { expect, test } from 'vitest';
import { textOf } from '../../src/fake-discord/index.js';
import { button, MINUTE, present, row, setUp } from './setup.js';

const flags = MessageFlags.Ephemeral;

async function played() {
  const it = await setUp();
  const answer = it.ana.command(it.channel, 'play');
  return { ...it, answer, interaction: await it.next<ChatInputCommandInteraction>() };
}

test('a reply is the answer, and everyone in the channel sees it', async () => {
  const { discord, channel, bo, answer, interaction } = await played();
  const response = await interaction.reply({ content: 'Hello', withResponse: true });
  expect(await answer).toMatchObject({ acknowledged: true, deferred: false, text: 'Hello', private: false });
  expect(bo.sees(channel).map(({ id }) => id)).toEqual([response.resource?.message?.id]);
  expect(discord.violations).toEqual([]);
});

test('an ephemeral reply is seen by its invoker alone and is out of reach of the channel routes', async () => {
  const { client, channel, ana, bo, answer, interaction, edit } = await played();
  await interaction.reply({ content: 'Secret', flags, components: [row(button('Go'))] });
  const message = present((await answer).message);
  expect(ana.sees(channel).map(textOf)).toEqual(['Secret\n[Go]']);
  expect([bo.sees(channel), bo.received, channel.messages]).toEqual([[], [], []]);
  expect(await client.rest.get(Routes.channelMessages(channel.id))).toEqual([]);
  await expect(edit(message, { content: 'x' })).rejects.toMatchObject({ code: 10008 });
  await expect(bo.click(message, 'Go')).rejects.toThrow('cannot see');
});

test('an ephemeral follow-up to a public deferral is public', async () => {
  const { channel, bo, answer, interaction } = await played();
  await interaction.deferReply();
  await interaction.followUp({ content: 'Secret', flags });
  await interaction.followUp({ content: 'Really secret', flags });
  expect(await answer).toMatchObject({ deferred: true, private: false, text: 'Secret' });
  expect(bo.sees(channel).map(textOf)).toEqual(['Secret']);
});

test('after a deferral the answer is the first edit', async () => {
  const { answer, interaction } = await played();
  await interaction.deferReply({ flags });
  await interaction.editReply('Done');
  expect(await answer).toMatchObject({ deferred: true, private: true, text: 'Done' });
  expect((await interaction.fetchReply()).content).toBe('Done');
});

test('a person gives up on a deferral that is never answered', async () => {
  const { discord, answer, interaction } = await played();
  discord.answerTimeoutMs = 1;
  await interaction.deferReply();
  expect(await answer).toMatchObject({ acknowledged: true, deferred: true, text: '' });
});

test('a token edits and deletes its own follow-ups and no other message', async () => {
  const { channel, interaction, post } = await played();
  await interaction.reply('First');
  const second = await interaction.followUp('Second');
  const other = await post({ content: 'Other' });
  await interaction.webhook.editMessage(second.id, 'Changed');
  await interaction.deleteReply();
  await expect(interaction.webhook.editMessage(other.id, 'x')).rejects.toMatchObject({ code: 10008 });
  expect(channel.messages.map(textOf)).toEqual(['Changed', 'Other']);
});

test('an acknowledgement after 3 s is refused and is one violation', async () => {
  const { discord, answer, interaction } = await played();
  expect(await answer).toMatchObject({ acknowledged: false });
  await expect(interaction.reply('Late')).rejects.toMatchObject({ code: 10062 });
  expect(discord.violations).toEqual(['/play was not acknowledged within 3 s']);
});

test('a second acknowledgement is a violation', async () => {
  const { discord, interaction } = await played();
  await interaction.reply('One');
  interaction.replied = false;
  await expect(interaction.reply('Two')).rejects.toMatchObject({ code: 40060 });
  expect(discord.violations).toEqual([expect.stringContaining('acknowledged twice')]);
});

test('a token is no use before the acknowledgement', async () => {
  const { discord, interaction } = await played();
  await expect(interaction.webhook.send('Early')).rejects.toMatchObject({ code: 10015 });
  expect(discord.violations).toHaveLength(1);
});

test('a token lives 15 minutes', async () => {
  const { discord, clock, interaction } = await played();
  await interaction.reply('One');
  clock.now += 15 * MINUTE;
  await interaction.editReply('Two');
  clock.now += 1;
  await expect(interaction.editReply('Three')).rejects.toMatchObject({ code: 50027 });
  expect(discord.violations).toEqual([expect.stringContaining('after 15 minutes')]);
});

test.each([
  ['a deferred update', { type: 6 }],
  ['an update', { type: 7, data: { content: 'x' } }],
  ['choices', { type: 8, data: { choices: [] } }],
  ['a silent deferral', { type: 5, data: { flags: 4096 } }],
])('a command cannot be answered with %s', async (_name, body) => {
  const { discord, client, interaction } = await played();
  const path = Routes.interactionCallback(interaction.id, interaction.token);
  await expect(client.rest.post(path, { body, auth: false })).rejects.toMatchObject({ code: 50035 });
  expect(discord.violations).toHaveLength(1);
});

test('an update edits the clicked message in place, and its old buttons can still be sent', async () => {
  const { discord, ana, post, next } = await setUp();
  const message = await post({
    content: 'Night 1',
    components: [row(button('Old'), button('Off', { disabled: true }))],
  });
  await expect(ana.click(message, 'Off')).rejects.toThrow('No enabled button');
  const first = ana.click(message, 'Old');
  await (await next<ButtonInteraction>()).update({ content: 'Night 2', components: [] });
  expect((await first).message).toBe(message);
  await expect(ana.click(message, 'Old')).rejects.toThrow('No enabled button');
  await expect(ana.clickId(message, 'Never')).rejects.toThrow('never had');

  const second = ana.clickId(message, 'Old');
  const stale = await next<ButtonInteraction>();
  await stale.deferUpdate();
  await stale.editReply('Too late');
  expect([(await second).text, message.edits, discord.violations]).toEqual(['Too late', 2, []]);
});

test('a click in a DM names no guild and its answer is private', async () => {
  const { ana, post, next } = await setUp();
  const answer = ana.click(await post({ components: [row(button('Go'))] }, ana.dm), 'Go');
  const interaction = await next<ButtonInteraction>();
  await interaction.reply('Saved');
  expect([interaction.guildId, interaction.user.displayName, (await answer).private]).toEqual([null, 'Ana', true]);
});

test('a bot that drops or is absent leaves people unanswered without a violation', async () => {
  const { discord, client, channel, ana, answer } = await played();
  await client.destroy();
  expect((await answer).acknowledged).toBe(false);
  expect((await ana.command(channel, 'play')).acknowledged).toBe(false);
  expect(discord.violations).toEqual([]);
});
