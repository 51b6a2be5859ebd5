import Database from 'better-sqlite3';
import { expect, onTestFinished, test, vi } from 'vitest';
import { textOf } from '../../src/fake-discord/index.js';
import { range } from '../../src/lib/lists.js';
import { HOUR, MINUTE } from '../../src/lib/time/units.js';
import { scratchSqlite } from '../support/scratch.js';
import { startCartel, without } from '../support/tables.js';
import { count, everything, latest, openWorld } from '../support/world.js';

const TALK = [
  (name) => `I would never vote ${name} on a hunch`,
  (name) => `> vote ${name}\nThat is what you said yesterday, marmalade`,
  (name) => `vote ${name}?`,
  (name) => `${name} has been very quiet`,
  (name) => `should we vote ${name} or wait`,
];
const VOTES = [
  (name) => `vote ${name}`,
  (name) => `**Vote: ${name}**`,
  (name) => `I have thought about it.\n##vote ${name}`,
  (name) => `!v ${name}`,
  (name) => `[v]${name}[/v]`,
];
const [PLAIN_RULE, MENTION_RULE] = ['on a line of its own', '@mention me'];

const voteLines = (channel) => everything(channel).match(/\w+ votes \*\*\w+\*\*/g) ?? [];
const privacyPage = async (world, who) => (await world.command(who, 'help', { topic: 'privacy' })).text;

/** discord.js waits five seconds between logins, by the machine's clock. */
function hurryLogins() {
  const real = Date.now;
  let ahead = 0;
  const spy = vi.spyOn(Date, 'now').mockImplementation(() => real() + ahead);
  onTestFinished(() => spy.mockRestore());
  return () => {
    ahead += 6000;
  };
}

test.each([
  ['with', true],
  ['without', false],
])('ten play a slow game among 200 lines of talk, %s Message Content, and the bot restarts in a day', async (_, on) => {
  const world = await openWorld({ messageContent: on });
  const { channel, discord } = world;
  const table = await startCartel(world, world.people(10));
  const bot = `<@${discord.botId}>`;
  const expected = [];
  let [living, lines] = [table.people, 0];
  const talk = (number) => {
    for (const _ of range(number)) {
      const [who, about] = [living[lines % living.length], living[(lines + 3) % living.length]];
      const text = TALK[lines++ % TALK.length](about.name);
      const last = channel.messages.findLast(({ authorId }) => authorId !== discord.botId);
      if (last && lines % 4 === 0) who.reply(last, text);
      else who.say(channel, text);
    }
  };
  const vote = (voter, target) => {
    talk(13);
    voter.say(channel, VOTES[expected.length % VOTES.length](target.name));
    // Without the intent that was only talk, which the board has warned of.
    if (!on) voter.say(channel, `${bot} vote ${target.name}`);
    expected.push(`${voter.name} votes **${target.name}**`);
  };
  const dms = () => living.flatMap(({ dm }) => dm.messages).length;

  for (const [day, member] of table.members.entries()) {
    await table.timeUp();
    expect(textOf(table.board())).toContain(on ? PLAIN_RULE : MENTION_RULE);
    const [last, ...voters] = without(living, member).slice(0, Math.floor(living.length / 2) + 1);
    const before = dms();
    for (const [turn, voter] of voters.entries()) {
      if (day === 0 && turn === 2) await world.down();
      if (day === 0 && turn === 4) await world.restart(HOUR);
      vote(voter, member);
      if (day > 0 || turn < 2 || turn >= 4) await world.settle();
    }
    expect([voteLines(channel), dms()]).toEqual([expected, before]);
    vote(last, member);
    await world.settle();
    living = without(living, member);
  }

  expect(lines).toBeGreaterThanOrEqual(200);
  expect(voteLines(channel)).toEqual(expected);
  expect(latest(channel.messages, '[Rematch]')).toBeDefined();
  expect(channel.messages.filter(({ authorId, replyTo }) => authorId === discord.botId && replyTo)).toEqual([]);
  expect(await privacyPage(world, living[0])).toContain(on ? 'drop it unread' : 'who writes, but not what');
  const { db } = world.bot.runtime.store;
  const kept = [await db.game.findMany(), await db.event.findMany(), world.logs];
  expect(JSON.stringify(kept)).not.toMatch(/marmalade|hunch|thought about/);
});

async function dayOfSix(options = {}) {
  const world = await openWorld({ messageContent: true, ...options });
  const table = await startCartel(world, world.people(6));
  await table.timeUp();
  return { world, table, channel: world.channel, bot: `<@${world.discord.botId}>` };
}

test('an answer in a side thread that is then deleted leaves nothing waiting to be sent', async () => {
  const { world, table, channel, bot } = await dayOfSix();
  const thread = channel.addThread('aside');
  await world.write(table.people[0], `${bot} votecount`, thread);
  expect(count(thread, 'Not voting')).toBe(1);
  thread.delete();
  await world.write(table.people[0], 'vote Flo', channel);
  expect(await world.bot.runtime.store.db.outbox.count()).toBe(0);
});

test('switched off while the bot runs, it logs in again without, and counts a mention from in between', async () => {
  const { world, table, channel, bot } = await dayOfSix();
  const [ana, bo] = table.people;
  hurryLogins()();
  world.discord.switchOffMessageContent({ closeSockets: true });
  ana.say(channel, `${bot} vote Flo`);
  await world.discord.until(() => world.discord.identifies === 2);
  await world.write(bo, 'vote Flo', channel);
  expect(voteLines(channel)).toEqual(['Ana votes **Flo**']);
  expect(textOf(table.board())).toContain(MENTION_RULE);
  expect(await privacyPage(world, ana)).toContain('who writes, but not what');
  expect(await Promise.race([world.bot.evicted, 'still here'])).toBe('still here');
});

test('if its messages only start to come empty, it finds out why and the board says so', async () => {
  const { world, table, channel } = await dayOfSix();
  world.discord.switchOffMessageContent({ closeSockets: false });
  await world.pass(2 * MINUTE);
  await world.write(table.people[0], 'hello', channel);
  await world.discord.until(() => !world.bot.runtime.operator.readsContent());
  await world.write(table.people[0], 'anyone?', channel);
  expect(textOf(table.board())).toContain(MENTION_RULE);
});

test('switched off between reading the flags and logging in, it starts all the same', async () => {
  const world = await openWorld({ down: true });
  const [hurry, answers] = [hurryLogins(), [true]];
  Object.defineProperty(world.discord.application, 'messageContent', {
    get() {
      hurry();
      return answers.shift() ?? false;
    },
  });
  await world.up();
  expect(world.logs.join()).toContain('Message Content is switched off');
  expect(await privacyPage(world, world.person('Ana'))).toContain('who writes, but not what');
});

test('switched on while the bot runs, the history’s plain text stays unread until it restarts', async () => {
  const { world, table, channel, bot } = await dayOfSix({ messageContent: false });
  const [ana, bo] = table.people;
  world.discord.application.messageContent = true;
  world.guild.setAvailable(false);
  await world.settle();
  ana.say(channel, 'vote Flo');
  bo.say(channel, `${bot} vote Flo`);
  world.guild.setAvailable(true);
  await world.write(ana, 'back again', channel);
  expect(voteLines(channel)).toEqual(['Bo votes **Flo**']);
  await world.restart();
  expect(textOf(table.board())).toContain(PLAIN_RULE);
});

test('a flood of talk where there is no game costs no query, and in a game’s channel no allowance', async () => {
  const { world, table, channel } = await dayOfSix({ databaseUrl: scratchSqlite() });
  const [ana, bo] = table.people;
  const [lounge, ended] = ['lounge', 'ended'].map((name) => world.guild.addChannel(name));
  await startCartel(world, table.people, {}, ended);
  await world.command(world.person('Mod', ['ManageGuild']), 'host end', {}, ended);
  await world.settle();
  expect(await world.bot.runtime.store.db.game.count({ where: { endedAt: null } })).toBe(1);

  // The bot's timers ask questions of their own, so this looks for the queries that name a channel or a writer.
  const statement = Object.getPrototypeOf(new Database(':memory:').prepare('SELECT 1'));
  const spies = ['all', 'get', 'run', 'bind'].map((method) => vi.spyOn(statement, method));
  onTestFinished(() => {
    for (const spy of spies) spy.mockRestore();
  });
  const naming = (...ids) =>
    spies.flatMap(({ mock }) => mock.calls).filter((values) => ids.some((id) => String(values.flat()).includes(id)));
  for (const place of [lounge, ended]) {
    for (const _ of range(100)) bo.edit(bo.reply(ana.say(place, 'vote Flo'), 'vote Ed'), 'vote Di');
  }
  await world.settle();
  expect(naming(lounge.id, ended.id, ana.id, bo.id)).toEqual([]);

  for (const _ of range(100)) ana.say(channel, 'I would vote Flo');
  await world.write(ana, 'vote Flo', channel);
  expect(naming(channel.id)).not.toEqual([]);
  expect([voteLines(channel), count(ana.dm, 'too many')]).toEqual([['Ana votes **Flo**'], 0]);
});
