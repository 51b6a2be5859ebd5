import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import {
  buttonIn,
  expectInSight,
  goTo,
  message,
  needsChromium,
  openSandbox,
  press,
  skip,
  tap,
  write,
} from './browser.js';

needsChromium();

const MOST_PHASES = 60;
const A_MOVE = /🤖|^Ready$|^I rest my case$/;

async function isOver(page: Page): Promise<boolean> {
  await goTo(page, 'channel');
  return (await buttonIn(page, 'Rematch').count()) > 0;
}

test('Cartel is one click away, and can be played to its end on a phone', async () => {
  const page = await openSandbox();
  await press(page, 'Play Cartel');
  await expectInSight(message(page, 'Day 1').getByText(/You are (in the|the|an)/));
  await expectInSight(buttonIn(message(page), A_MOVE).first());
  expect(await page.locator('.spoiler img').evaluate((image) => getComputedStyle(image).filter)).toContain('blur');
  await buttonIn(page, 'Show spoiler').click();
  await page.getByAltText('Your role card').waitFor();
  await tap(buttonIn(message(page), A_MOVE).first());
  await press(page, /^New in #cartel-1/);
  await message(page, /🤖: /).waitFor();

  // The deal is random, so the visitor may be in any role, or out. The panel has whatever move is theirs.
  for (let phase = 0; !(await isOver(page)); phase++) {
    expect(phase).toBeLessThan(MOST_PHASES);
    await press(page, 'My panel');
    const move = buttonIn(page.locator('.private').last(), A_MOVE).first();
    if ((await move.count()) > 0) await tap(move);
    await skip(page);
  }
  const ending = message(page, /The market wins|The cartel wins|A draw/);
  await ending.locator('img').evaluateAll((all: HTMLImageElement[]) => Promise.all(all.map((image) => image.decode())));
  expect((await ending.boundingBox()).height).toBeLessThan(750);
});

test('so is Financial Year', async () => {
  const page = await openSandbox();
  await press(page, 'Play Financial Year');
  for (let round = 1; round <= 10; round++) {
    const panel = message(page, `Round ${round} of 10`);
    await expectInSight(buttonIn(panel, 'Build'));
    await press(panel, round % 2 ? 'Steal' : 'Build');
    if (round % 2) await press(panel, /Bolt/);
  }
  await press(page, /^New in #economy-1/);
  await message(page, 'The year is over').waitFor();
  await message(page, 'stole').waitFor();
});

test('a skip moves one phase on, in the game being looked at', async () => {
  const page = await openSandbox();
  await press(page, 'Just explore');
  await skip(page);
  await page.getByText('No game is waiting').waitFor();
  await write(page, '/economy');
  await buttonIn(page, 'Join').waitFor();
  await press(page, 'More');
  for (let added = 0; added < 4; added++) await press(page, 'Add computer player');
  await skip(page);
  await page.getByRole('dialog').getByText('its lobby expires').waitFor();
  await press(page, 'Close');
  await press(page, 'Start');

  // A reminder and the computers' turn both come before this deadline.
  await message(page, 'Round 1 of 10').getByText('in 12 hours').waitFor();
  await skip(page);
  await message(page, 'Round 2 of 10').getByText('in 12 hours').waitFor();
  expect(await message(page, 'Round 3 of 10').count()).toBe(0);

  await press(page, 'Channels');
  await press(page, 'Quick game');
  await press(page, 'Play Cartel');
  await press(page, 'Channels');
  await press(page.getByRole('navigation'), /^#general/);
  await skip(page);
  await message(page, 'Round 3 of 10').waitFor();
});

test('a narrator runs a whole game of Cartel from their DMs', async () => {
  const page = await openSandbox();
  await press(page, 'Just explore');
  await write(page, '/cartel pace:live narrator:@Ana');
  await press(page, 'More');
  for (let added = 0; added < 7; added++) await press(page, 'Add computer player');
  await press(page, 'Start');
  await press(page, /^New in DMs/);
  await buttonIn(page, 'Reveal').waitFor();

  await press(page, 'Peek');
  await expectInSight(message(page, 'Every role').getByText('Every role'));
  await press(page, 'Pause');
  await press(page, 'Resume');
  await press(page, 'Say');
  await page.getByRole('dialog').getByRole('textbox').fill('The sun comes up.');
  await press(page, 'Submit');
  await press(page, 'Extend');
  await press(page, 'Reveal');
  await goTo(page, 'channel');
  for (const text of ['paused the game', 'The sun comes up.', 'extended the phase']) {
    await message(page, text).waitFor();
  }
  for (let phase = 0; !(await isOver(page)); phase++) {
    expect(phase).toBeLessThan(MOST_PHASES);
    await goTo(page, 'dms');
    const held = (await buttonIn(message(page), 'Reveal').count()) > 0;
    await (held ? press(page, 'Reveal') : skip(page));
  }
});
