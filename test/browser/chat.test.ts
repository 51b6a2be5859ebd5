import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import {
  become,
  buttonIn,
  DESKTOP,
  expectInSight,
  goTo,
  message,
  needsChromium,
  openSandbox,
  press,
  skip,
  write,
} from './browser.js';

needsChromium();

const HOSTILE = '<img src=x onerror=alert(1)>';

async function explore(...viewport: Parameters<typeof openSandbox>): Promise<Page> {
  const page = await openSandbox(...viewport);
  await press(page, 'Just explore');
  return page;
}

async function addPeople(page: Page, names: string[]): Promise<void> {
  await press(page, /^You are/);
  await page.getByLabel('Add people').fill(names.join(', '));
  await press(page, 'Add');
  await press(page, 'Close');
}

async function everyoneJoins(page: Page): Promise<void> {
  await press(page, 'Everyone presses…');
  await press(page.getByRole('dialog'), 'Join');
}

test('commands are chosen, filled in and completed from the keyboard, and a mention votes', async () => {
  const page = await explore(DESKTOP);
  const box = page.getByRole('combobox', { name: 'Message' });
  await box.pressSequentially('/cart');
  await box.press('Enter');
  await page.getByLabel('pace', { exact: true }).selectOption('async');
  await page.getByLabel('early', { exact: true }).selectOption('False');
  await page.getByLabel('day', { exact: true }).fill('2h');
  await page.getByRole('option', { name: '1 minute' }).waitFor({ state: 'detached' });
  await page.getByRole('option', { name: '2 hours', exact: true }).waitFor();
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  await message(page, 'Every phase runs to its deadline').waitFor();
  await everyoneJoins(page);
  await press(page, 'Start');
  await press(page, 'Start one table');
  await skip(page);

  await box.pressSequentially('/vote');
  await box.press('Enter');
  await page.getByRole('option', { name: 'Pass' }).waitFor();
  await page.keyboard.type('gu');
  await page.getByRole('option', { name: 'Pass' }).waitFor({ state: 'detached' });
  await page.keyboard.press('Enter');
  expect(await page.getByRole('combobox', { name: 'player', exact: true }).inputValue()).toBe('Gus');
  await page.keyboard.press('Enter');
  await expectInSight(message(page, 'your vote is for Gus'));

  await become(page, 'Bo');
  expect(await message(page, 'your vote is for Gus').count()).toBe(0);
  await box.pressSequentially('@inv');
  await box.press('Enter');
  await box.pressSequentially('vote @Gus');
  await box.press('Enter');
  await message(page, 'Gus 2').waitFor();
});

test('a select and a modal change a lobby’s settings', async () => {
  const page = await explore();
  await write(page, '/economy');
  await press(page, 'More');
  await press(page, 'Settings');
  await page.locator('.select').last().click();
  await press(page.getByRole('dialog'), /^Round length/);
  await press(page, 'Type a value');
  await page.getByRole('dialog').getByRole('textbox').fill('45 minutes');
  await press(page, 'Submit');
  await message(page, /Round length: 45 min.*Players/s).waitFor();
});

test('a file is downloaded from a private reply, which can be dismissed', async () => {
  const page = await explore();
  await write(page, '/privacy data');
  const reply = message(page, 'Only you can see this');
  const [download] = await Promise.all([page.waitForEvent('download'), reply.getByRole('link').click()]);
  expect(download.suggestedFilename()).toBe('my-data.json');
  expect(JSON.parse(readFileSync(await download.path(), 'utf8'))).toBeTypeOf('object');
  await press(reply, 'Dismiss');
  await reply.waitFor({ state: 'detached' });
});

test('with closed DMs the panel opens in the channel, and reopened ones take a written choice', async () => {
  const page = await explore();
  const setDms = async (open: boolean): Promise<void> => {
    await press(page, /^You are/);
    await page.getByLabel('DMs open for Ana').setChecked(open);
    await press(page, 'Close');
  };
  await setDms(false);
  await press(page, 'Channels');
  await press(page, 'Quick game');
  await press(page, 'Play Financial Year');
  await expectInSight(buttonIn(message(page, 'Only you can see this'), 'Build'));
  await goTo(page, 'dms');
  expect(await page.getByRole('article').count()).toBe(0);
  await setDms(true);
  await write(page, 'steal bolt');
  await message(page, 'Round 2 of 10').waitFor();
});

test('a reply to the board votes, and shows what it answers', async () => {
  const page = await openSandbox();
  await press(page, 'Play Cartel');
  await goTo(page, 'channel');
  await press(message(page, 'Not voting'), 'Reply');
  await page.getByText('Replying to Invisible Hand').waitFor();
  await write(page, 'I pass');
  expect(await message(page, 'I pass').innerText()).toContain('↩ Invisible Hand:');
  await message(page, 'Ana passes').waitFor();
});

test('twenty people fill a lobby in one go, and each economy gets a thread', async () => {
  const page = await explore(DESKTOP);
  await addPeople(page, 'Max Nia Oz Pia Quin Ro Sam Tia'.split(' '));
  await press(page, 'Add a channel');
  await page.getByLabel('Name', { exact: true }).fill('Club Night');
  await press(page, 'Add');
  await write(page, '/economy economies:2');
  await everyoneJoins(page);
  await expectInSight(page.getByText('Players: 20'));
  await press(page, 'Start');
  await page.locator('.place.thread').nth(1).click();
  await message(page, 'Round 1 of 10').waitFor();
  await skip(page);
  await message(page, 'Round 2 of 10').waitFor();

  await become(page, 'Tia');
  await page.reload();
  await message(page, 'Round 2 of 10').waitFor();
  expect(await page.title()).toMatch(/^Tia/);
});

test('a hostile name or message is only ever text', async () => {
  const page = await explore();
  await addPeople(page, [HOSTILE, '**@everyone**', 'W'.repeat(32)]);
  await become(page, HOSTILE);
  await write(page, '/economy');
  await everyoneJoins(page);
  await message(page, '**@everyone**').getByText(HOSTILE).first().waitFor();
  await press(page, 'Start');
  await write(page, `@${HOSTILE} <script>alert(2)</script> [x](javascript:alert(3)) ${'W'.repeat(300)}`);
  await message(page, '<script>alert(2)</script>').locator('.mention', { hasText: HOSTILE }).waitFor();
  expect(await page.locator('#chat').locator('img, script, a').count()).toBe(0);
  await become(page, 'W'.repeat(32));
});
