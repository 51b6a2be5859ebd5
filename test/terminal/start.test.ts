import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, openSync, readdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startStandIn } from '../../src/fake-discord/index.js';
import { scratchFolder } from '../support/scratch.js';
import { launch, run } from '../support/terminal.js';

async function standIn() {
  const discord = await startStandIn();
  onTestFinished(() => discord.close());
  return { discord, env: { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl } };
}

function expectOneSentence({ code, stderr }, cause) {
  expect(code).toBe(1);
  expect(stderr).toContain(cause);
  expect(stderr).toMatch(/^[^\n]+\.\n$/);
}

test('it starts from a .env file, registers its commands, prints its invite link and stops cleanly', async () => {
  const { discord } = await standIn();
  const folder = scratchFolder();
  writeFileSync(join(folder, '.env'), `DISCORD_TOKEN=${discord.token}\nDISCORD_API_URL=${discord.apiUrl}\n`);
  const bot = launch(['start'], {}, folder);
  const [link] = await bot.prints(/https:\S+/);
  const { searchParams } = new URL(link);
  expect(searchParams.get('client_id')).toBe(discord.botId);
  expect(BigInt(searchParams.get('permissions')) & 8n).toBe(0n);
  expect([...discord.commands].map((each) => each.name ?? each[0])).toEqual(
    expect.arrayContaining(['cartel', 'economy', 'vote', 'me', 'status', 'help', 'host']),
  );
  expect(discord.commands.map((each) => each.integration_types)).toEqual(discord.commands.map(() => [0]));
  bot.child.kill('SIGTERM');
  expect((await bot.ended).code).toBe(0);
});

test('without a token it fails', async () => {
  expectOneSentence(await run(['start']), 'DISCORD_TOKEN is not set');
});

test('a token that Discord refuses gets one plain sentence', async () => {
  const { env } = await standIn();
  expectOneSentence(await run(['start'], { ...env, DISCORD_TOKEN: 'wrong' }), 'Discord does not accept DISCORD_TOKEN');
});

test('so does an address at which nothing answers', async () => {
  const { discord, env } = await standIn();
  await discord.close();
  expectOneSentence(await run(['start'], env), 'Discord cannot be reached');
});

test('so does a token that is reset while the bot runs', async () => {
  const { discord, env } = await standIn();
  const bot = launch(['start'], env);
  await bot.prints(/is running/);
  discord.revokeToken({ closeSockets: true });
  expect(await bot.ended).toMatchObject({ code: 1, stderr: expect.stringContaining('does not accept DISCORD_TOKEN') });
});

test('so does a file that is no database', async () => {
  const { discord, env } = await standIn();
  const owner = discord.addPerson('Owner');
  discord.addGuild('Club').addMember(owner);
  discord.application.ownerId = owner.id;
  const file = join(scratchFolder(), 'notes.txt');
  writeFileSync(file, 'Remember the milk. '.repeat(100));
  expectOneSentence(await run(['start'], { ...env, DATABASE_URL: `file:${file}` }), 'is damaged or is not a database');
});

test('a second process on the same file is refused, and a killed one leaves no lock behind', async () => {
  const { env } = await standIn();
  const folder = scratchFolder();
  const first = launch(['start'], env, folder);
  await first.prints(/is running/);
  expectOneSentence(await run(['start'], env, folder), 'Another copy of the bot is using');
  first.child.kill('SIGKILL');
  await first.ended;
  expect(await launch(['start'], env, folder).prints(/is running/)).not.toBeNull();
});

test('a stray rejection is logged and survived, a stray exception is logged and fatal, and neither is quoted', async () => {
  const { env } = await standIn();
  const folder = scratchFolder();
  const strays = `process.stdin.once('data', function strays() {
    Promise.reject(new RangeError('Ana is in the cartel'));
    setImmediate(() => { throw new TypeError('So is Bo'); });
  });`;
  writeFileSync(join(folder, 'strays.cjs'), strays);
  const bot = launch(['start'], { ...env, LOG_LEVEL: 'error', NODE_OPTIONS: '--require ./strays.cjs' }, folder);
  await bot.prints(/is running/);
  bot.child.stdin.write('\n');
  const { code, stderr } = await bot.ended;
  const at = expect.arrayContaining([expect.stringContaining('strays.cjs')]);
  expect(
    stderr
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { msg: 'a rejection was not caught, and the bot goes on', err: { type: 'RangeError', at } },
    { msg: 'an exception was not caught, and the bot stops', err: { type: 'TypeError', at } },
  ]);
  expect([code, /Ana|Bo\b/.test(stderr)]).toEqual([1, false]);
});

test('the demo plays both games to their end', async () => {
  const { code, stdout, stderr } = await run(['demo']);
  expect([code, stderr]).toEqual([0, '']);
  expect(stdout).toMatch(/role\.png.*The (market|cartel) wins.*The year is over/s);
});

test('a demo that is interrupted leaves nothing behind', async () => {
  const folder = scratchFolder();
  const demo = launch(['demo'], { TMPDIR: folder });
  await demo.prints(/presses/);
  demo.child.kill('SIGINT');
  expect([(await demo.ended).stderr, readdirSync(folder)]).toEqual(['', []]);
});

test('an unknown command or flag is named', async () => {
  expect(await run(['begin'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('There is no command "begin"'),
  });
  expect(await run(['demo', '--fast'])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^Unknown option '--fast'/),
  });
});

test.runIf(existsSync('/dev/full'))('a full disk under the log does not stop the bot', async () => {
  const { discord, env } = await standIn();
  const full = openSync('/dev/full', 'w');
  const bot = spawn(process.execPath, [resolve('dist/cli.js'), 'start'], {
    cwd: scratchFolder(),
    env,
    stdio: ['ignore', full, full],
  });
  closeSync(full);
  onTestFinished(() => void bot.kill('SIGKILL'));
  const ended = once(bot, 'exit');
  await discord.until(() => discord.commands.length > 0);
  const guild = discord.addGuild('Club');
  const [channel, ana] = [guild.addChannel('games'), discord.addPerson('Ana')];
  guild.addMember(ana);

  // A send that fails is logged.
  discord.faults.once('POST /channels/{channel_id}/messages', 'serverError');
  await ana.command(channel, 'cartel');
  await discord.until(() => channel.messages.length > 0 || bot.exitCode !== null);
  bot.kill('SIGTERM');
  expect([channel.messages.length, await ended]).toEqual([1, [0, null]]);
});
