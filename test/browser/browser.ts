import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium, type Locator, type Page } from 'playwright-core';
import { afterAll, beforeEach, expect, onTestFinished } from 'vitest';
import { launch } from '../support/terminal.js';

const PHONE = { width: 390, height: 844 };
export const DESKTOP = { width: 1280, height: 800 };

const MISSING = 'Chromium is not on PATH, and CHROMIUM does not name it';
const QUIET = ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update'];
const PATIENCE_MS = 30_000;

function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = folders.flatMap((folder) => ['chromium', 'chromium-browser'].map((name) => join(folder, name)));
  return process.env.CHROMIUM || onPath.find((path) => existsSync(path));
}

let browser: Promise<Browser> | undefined;

export function needsChromium(): void {
  beforeEach(({ skip }) => {
    if (findChromium()) return;
    if (process.env.CI === 'true') throw new Error(MISSING);
    skip(MISSING);
  });
  afterAll(async () => {
    await (await browser)?.close();
    browser = undefined;
  });
}

/** When the test ends, the page must have logged no error and asked for nothing from anywhere else. */
export async function openPage(url: string, viewport = PHONE): Promise<Page> {
  browser ??= chromium.launch({ executablePath: findChromium(), args: QUIET });
  const page = await (await browser).newPage({ viewport, locale: 'en-GB' });
  const trouble: string[] = [];
  const checkAddress = (address: string): unknown =>
    new URL(address).host === new URL(url).host || trouble.push(address);
  page.setDefaultTimeout(PATIENCE_MS);
  page.on('console', (line) => line.type() === 'error' && trouble.push(line.text()));
  page.on('pageerror', (error) => trouble.push(String(error)));
  page.on('request', (request) => checkAddress(request.url()));
  page.on('websocket', (socket) => checkAddress(socket.url()));
  onTestFinished(async () => {
    await page.close();
    expect(trouble).toEqual([]);
  });
  await page.goto(url);
  return page;
}

/** The built command, which must stop cleanly and find that the bot kept Discord's rules. */
export async function openSandbox(viewport = PHONE): Promise<Page> {
  const sandbox = launch(['sandbox'], { SANDBOX_PORT: '0' });
  const [url] = await sandbox.prints(/http:\S+(?=\n)/);
  onTestFinished(async () => {
    sandbox.child.kill('SIGINT');
    expect(await sandbox.ended).toMatchObject({ code: 0, stderr: '' });
  });
  return openPage(url, viewport);
}

export function buttonIn(scope: Page | Locator, name: string | RegExp): Locator {
  return scope.getByRole('button', { name, exact: true });
}

/** Clicks, waits for the answer, and checks that nothing sticks out sideways. */
export async function tap(target: Locator): Promise<void> {
  await target.click();
  await target.page().locator('[aria-busy]').first().waitFor({ state: 'detached' });
  await expectNoOverflow(target.page());
}

export function press(scope: Page | Locator, name: string | RegExp): Promise<void> {
  return tap(buttonIn(scope, name).last());
}

async function expectNoOverflow(page: Page): Promise<void> {
  const wide = await page
    .locator('html, #feed, dialog[open], dialog[open] .sheet-body')
    .evaluateAll((all) => all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.id || it.tagName));
  expect(wide).toEqual([]);
}

/** Within the visible part of the feed, as it stands. */
export async function expectInSight(target: Locator): Promise<void> {
  const inSight = async (): Promise<boolean> => {
    const [box, feed] = [await target.boundingBox(), await target.page().locator('#feed').boundingBox()];
    return Boolean(box && feed && box.y >= feed.y - 1 && box.y + box.height <= feed.y + feed.height + 1);
  };
  await expect.poll(inSight, { timeout: PATIENCE_MS }).toBe(true);
}

export function message(page: Page, text: string | RegExp = ''): Locator {
  return page.getByRole('article').filter({ hasText: text }).last();
}

export async function write(page: Page, text: string): Promise<void> {
  await page.getByRole('combobox', { name: 'Message' }).fill(text);
  await press(page.locator('#composer'), 'Send');
}

export async function become(page: Page, name: string): Promise<void> {
  await press(page, /^You are/);
  await tap(page.locator('.person').filter({ hasText: name }));
  await page.locator('#me').getByText(name).waitFor();
}

/** Goes to the DMs, or from there back to the channel. */
export async function goTo(page: Page, place: 'dms' | 'channel'): Promise<void> {
  const inDms = (await page.locator('#title').innerText()).startsWith('@');
  if (inDms === (place === 'dms')) return;
  await tap(page.locator('#other button'));
  await page.locator('#title', { hasText: inDms ? /^#/ : /^@/ }).waitFor();
}

export function skip(page: Page): Promise<void> {
  return press(page, 'Skip to the next deadline');
}
