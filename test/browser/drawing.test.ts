import type { ChatInputCommandInteraction } from 'discord.js';
import { Routes } from 'discord.js';
import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
// The built server, since only dist/ holds the compiled page.
import { servePage } from '../../dist/sandbox/page/server.js';
import { command, MINUTE, option, type Setup, setUp } from '../fake-discord/setup.js';
import { message, needsChromium, openPage, press, write } from './browser.js';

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

test('pictures come from the page’s own origin, and one from elsewhere is never asked for', async () => {
  const { page, client, channel, discord } = await openTestPage();
  const elsewhere = `${new URL(discord.apiUrl).origin}/elsewhere.png`;
  await client.rest.post(Routes.channelMessages(channel.id), {
    files: ['chart.png', 'loose.png'].map((name) => ({ name, data: DOT })),
    body: {
      embeds: [{ image: { url: 'attachment://chart.png' }, thumbnail: { url: elsewhere } }],
      attachments: [{ id: '0', description: 'Wealth by round' }, { id: '1' }],
    },
  });
  await page
    .locator('.embed')
    .getByAltText('Wealth by round')
    .evaluate((image: HTMLImageElement) => image.decode());
  expect(await message(page).locator('img').count()).toBe(2);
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
