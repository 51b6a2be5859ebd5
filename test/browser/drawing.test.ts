import type { ChatInputCommandInteraction } from 'discord.js';
import { Routes } from 'discord.js';
import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
// The built server, since only dist/ holds the compiled page.
import { servePage } from '../../dist/sandbox/page/server.js';
import { button, card, command, MINUTE, option, row, type Setup, setUp, text } from '../fake-discord/setup.js';
import { buttonIn, message, needsChromium, openPage, press, write } from './browser.js';

needsChromium();

const DOT = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);

/** The page on a stand-in whose bot is the test, for what the real bot cannot be made to send on demand. */
async function openTestPage(): Promise<Setup & { page: Page }> {
  const setup = await setUp();
  const { discord, guild, clock } = setup;
  const server = await servePage({ discord, guild, now: () => clock.now, skip: async () => ({}) }, 0);
  onTestFinished(() => server.close());
  const page = await openPage(server.url);
  await press(page, 'Just explore');
  return { ...setup, page };
}

test('Markdown, mentions and timestamps are drawn as Discord draws them', async () => {
  const { page, post, bo, guild, channel, clock } = await openTestPage();
  const lines = [
    '**bold \\*star\\* and *slant*** `**code**` snake_case_name',
    '> quoted',
    '- one\n- two',
    '3. three',
    '1\\. no list',
    `<@${bo.id}> <#${channel.id}> <@&${guild.roles[0]?.id}> <t:${(clock.now + 10 * MINUTE) / 1000}:R>`,
  ];
  await post({ content: lines.join('\n') });
  await message(page).waitFor();
  const texts = (selector: string): Promise<string[]> => message(page).locator(selector).allInnerTexts();
  expect(await texts('strong')).toEqual(['bold *star* and slant']);
  expect(await texts('em')).toEqual(['slant']);
  expect(await texts('code')).toEqual(['**code**']);
  expect(await texts('blockquote')).toEqual(['quoted']);
  expect(await texts('ul li, ol[start="3"] li')).toEqual(['one', 'two', 'three']);
  expect(await texts('.mention')).toEqual(['@Bo', '#games', '@Manage Server']);
  await page.getByText('1. no list').waitFor();
  clock.now += 60 * 24 * MINUTE;
  await press(page, 'Skip to the next deadline');
  await page.getByText(/(hours|day) ago/).waitFor();
});

test('a card holds its pictures and files, and a picture from elsewhere is never asked for', async () => {
  const { page, client, channel, discord } = await openTestPage();
  const items = [
    { media: { url: 'attachment://chart.png' }, description: 'Wealth by round' },
    { media: { url: 'attachment://role.png' }, description: 'Your role', spoiler: true },
    { media: { url: `${new URL(discord.apiUrl).origin}/elsewhere.png` } },
  ];
  await client.rest.post(Routes.channelMessages(channel.id), {
    files: ['chart.png', 'role.png', 'loose.png', 'rounds.csv'].map((name) => ({ name, data: DOT })),
    body: card(text('### Debrief'), { type: 12, items }, { type: 13, file: { url: 'attachment://rounds.csv' } }),
  });
  const drawn = page.locator('.card');
  await drawn.getByAltText('Wealth by round').evaluate((image: HTMLImageElement) => image.decode());
  expect(await message(page).locator('img').count()).toBe(2);
  expect(await drawn.locator('h2, .file b').allInnerTexts()).toEqual(['Debrief', 'rounds.csv']);
  expect(await drawn.getByAltText('Your role').count()).toBe(0);
  await press(drawn, 'Show spoiler');
  await drawn.getByAltText('Your role').waitFor();
});

test('a picture opens full screen, and follows its message and then the next', async () => {
  const { page, client, channel } = await openTestPage();
  const pictured = (name, description) => ({
    files: [{ name, data: DOT }],
    body: {
      ...card({ type: 12, items: [{ media: { url: `attachment://${name}` }, description }] }),
      attachments: [{ id: '0', filename: name }],
    },
  });
  const { id } = await client.rest.post(Routes.channelMessages(channel.id), pictured('standings.png', 'Round 1'));
  await page.getByAltText('Round 1').click();
  const viewer = page.getByRole('dialog', { name: 'Picture' });
  expect((await viewer.getByAltText('Round 1').boundingBox()).width).toBe(await page.evaluate(() => innerWidth));
  await client.rest.patch(Routes.channelMessage(channel.id, id), pictured('standings.png', 'Round 2'));
  await viewer.getByAltText('Round 2').waitFor();
  await client.rest.delete(Routes.channelMessage(channel.id, id));
  await client.rest.post(Routes.channelMessages(channel.id), pictured('ranking.png', 'The end'));
  await viewer.getByAltText('The end').waitFor();
  await viewer.getByRole('button', { name: 'Close' }).click();
  await viewer.waitFor({ state: 'detached' });
});

test('an edit of a card’s words leaves its buttons in place', async () => {
  const { page, post, edit } = await openTestPage();
  const board = await post(card(text('No votes'), row(button('Pass'))));
  const pass = await buttonIn(page, 'Pass').elementHandle();
  await edit(board, card(text('One vote'), { type: 14 }, row(button('Pass'))));
  await message(page, 'One vote').waitFor();
  expect(await pass.evaluate((element) => element.isConnected)).toBe(true);
});

test('every kind of option reaches the bot, which may think before it answers', async () => {
  const { page, register, next, bo, guild, post } = await openTestPage();
  const options = [option('count', 4), option('sure', 5), option('who', 6), option('role', 8), option('file', 11)];
  await register(command('club', { options: [option('start', 1, { options })] }));
  await post({ content: 'Registered' });
  await message(page, 'Registered').waitFor();
  await write(page, '/club start count:3 sure:true who:Bo file:');
  await page.getByLabel('role', { exact: true }).selectOption('Manage Events');
  await page.getByLabel('file', { exact: true }).setInputFiles({ name: 'dot.png', mimeType: 'image/png', buffer: DOT });
  const arriving = next<ChatInputCommandInteraction>();
  await page.getByRole('dialog').getByRole('button', { name: 'Send' }).click();
  const interaction = await arriving;
  await interaction.deferReply();
  const given = ['count', 'sure', 'who', 'role'].map((name) => interaction.options.get(name)?.value);
  expect(given).toEqual([3, true, bo.id, guild.roles[1]?.id]);
  expect(interaction.options.getAttachment('file')).toMatchObject({ name: 'dot.png', size: DOT.length });
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
  await message(page, 'is thinking…').waitFor();
  await interaction.editReply('Done');
  await message(page, /Ana used \/club start.*Done/).waitFor();
});
