import { expect, onTestFinished } from 'vitest';
import { seeded } from '../../bench/seeded.js';
import { type Bot, startBot } from '../../src/bot/bot.js';
import { createLog } from '../../src/bot/log.js';
import {
  buttonsOf,
  type Channel,
  type MemberPermission,
  type Message,
  type OptionValues,
  type Person,
  selectsOf,
  startStandIn,
  textOf,
} from '../../src/fake-discord/index.js';
import type { Random } from '../../src/lib/random.js';
import { readMatch } from '../../src/match/state/read.js';
import { FORMAT_VERSION } from '../../src/match/state/stored.js';
import { NAMES } from './names.js';
import { scratchDatabase } from './scratch.js';
import { awaited, gameOfButton, isStale, looksOpen } from './stale.js';

export function labels(message: Message) {
  return buttonsOf(message).map(({ label }) => label);
}

/** The newest of these messages whose text matches. */
export function latest(messages: Message[], pattern: string | RegExp = '') {
  const found = messages.findLast((message) =>
    typeof pattern === 'string' ? textOf(message).includes(pattern) : pattern.test(textOf(message)),
  );
  if (!found)
    throw new Error(`No message has ${pattern}. The last were:\n${messages.slice(-3).map(textOf).join('\n---\n')}`);
  return found;
}

/** The clock runs on between two private replies, so they are compared without the time that each was drawn. */
export function undated(text: string) {
  return text.replace(/As of <t:\d+:f>/, 'As of now');
}

export function everything(channel: Channel) {
  return channel.messages.map(textOf).join('\n---\n');
}

export function count(channel: Channel, text: string) {
  return channel.messages.filter((message) => textOf(message).includes(text)).length;
}

/** The lasting messages that are no longer true of their game's phase. Nothing counts while edits are still to be sent. */
async function staleOffers({ discord, bot, beyondReach }) {
  const { db } = bot.runtime.store;
  const channels = discord.guilds.flatMap((guild) => guild.channels.flatMap((each) => [each, ...each.threads]));
  const lasting = [...channels, ...discord.people.map(({ dm }) => dm)].flatMap(({ messages }) =>
    messages.filter((message) => message.authorId === discord.botId && !beyondReach.has(message)),
  );
  if (lasting.length === 0 || (await db.outbox.count()) > 0) return [];
  const games = await db.game.findMany();
  const matches = games
    .filter(({ data }) => JSON.parse(data).version <= FORMAT_VERSION)
    .map(({ data }) => readMatch(data));
  const [times, open] = ['times', 'open'].map((key) => matches.flatMap((match) => awaited(match)[key]));
  const allKnown = matches.length === games.length && matches.every(({ pause }) => pause?.why !== 'fault');
  const stale = lasting.filter((message) => {
    const ids = [...buttonsOf(message), ...selectsOf(message)].map(({ customId }) => customId).filter(gameOfButton);
    if (ids.some((id) => matches.some((match) => isStale(match, id, message.channel.recipient?.id)))) return true;
    return allKnown && looksOpen(textOf(message), times, open);
  });
  return [...new Set(stale.map(textOf))];
}

interface Options {
  seed?: number;
  random?: Random;
  /** Where the clock starts. It runs on from there, and `pass` jumps it. */
  start?: number;
  databaseUrl?: string;
  /** Leaves the bot for the test to start. */
  down?: boolean;
  /** How long a vote’s line waits for others. */
  gatherMs?: number;
  /** The bot is not told the time, and has only its machine's clock and Discord to go by. */
  ownClock?: boolean;
  patienceMs?: number;
  /** The portal’s switch for the Message Content intent. */
  messageContent?: boolean;
  newDmsPerMinute?: number;
  operator?: { privacyPolicyUrl?: string; reportChannelId?: string };
}

/**
 * The real bot, on a real database, logged in to the stand-in. Every action waits until the bot has nothing left to
 * do. When the test ends, the bot must have broken none of Discord's rules and logged no error. Then, and whenever
 * time has passed, no message may offer a move that cannot be made, or show a deadline that has gone.
 */
export async function openWorld(options: Options = {}) {
  let offset = (options.start ?? Date.UTC(2030, 0, 7, 12)) - performance.now();
  const now = () => Math.round(performance.now() + offset);
  const random = options.random ?? seeded(options.seed ?? 1);
  const discord = await startStandIn({ now, speed: 100 });
  discord.application.messageContent = options.messageContent;
  const guild = discord.addGuild('Club');
  const logs: string[] = [];
  let running: Bot | undefined;

  const person = (name: string, permissions: MemberPermission[] = [], home = guild) => {
    const added = discord.addPerson(name);
    home.addMember(added, { permissions });
    return added;
  };
  const usher = person('Usher', [], discord.addGuild('Foyer'));

  const world = {
    discord,
    guild,
    channel: guild.addChannel('games'),
    databaseUrl: options.databaseUrl ?? (await scratchDatabase()),
    now,
    logs,
    errorsExpected: false,
    /** Messages that the bot has no way to edit. */
    beyondReach: new Set<Message>(),
    person,
    people: (number: number) =>
      Array.from({ length: number }, (_, index) => person(NAMES[index] ?? `Player ${index + 1}`)),

    get bot() {
      if (!running) throw new Error('The bot is down');
      return running;
    },
    async up() {
      const log = createLog('debug', { write: (line) => logs.push(line) });
      const { token, apiUrl } = discord;
      const { databaseUrl } = world;
      running = await startBot({
        token,
        apiUrl,
        databaseUrl,
        log,
        now: options.ownClock ? undefined : now,
        patienceMs: options.patienceMs ?? 30_000,
        random,
        requestsPerSecond: 5000,
        newDmsPerMinute: options.newDmsPerMinute ?? 2000,
        gatherMs: options.gatherMs ?? 0,
        shards: { ids: [0], count: 1 },
        ...options.operator,
      });
      await running.settle();
    },
    async down() {
      await running?.stop();
      running = undefined;
    },
    async restart(downFor = 0) {
      await world.down();
      offset += downFor;
      await world.up();
    },
    /** Events arrive in order, so once a command has been answered the bot has heard everything before it. */
    async settle() {
      await usher.command(usher.dm, 'help');
      await world.bot.settle();
    },
    /** Moves the clock without waiting for the bot to notice. */
    jump(by: number) {
      offset += by;
    },
    async pass(by: number) {
      offset += by;
      await running?.settle();
      if (running) expect(await staleOffers(world)).toEqual([]);
    },
    passTo: (time: number) => world.pass(time - now()),

    async after<T>(action: Promise<T>) {
      const result = await action;
      await world.bot.settle();
      return result;
    },
    click: (who: Person, message: Message, label: string) => world.after(who.click(message, label)),
    select: (who: Person, message: Message, menu: string, choice: string) =>
      world.after(who.select(message, menu, [choice])),
    command: (who: Person, path: string, values: OptionValues = {}, channel?: Channel) =>
      world.after(who.command(channel ?? world.channel, path, values)),
    /** Presses a button that opens a form, and fills it in. */
    async fillIn(who: Person, message: Message, label: string, text: string) {
      return world.after(who.submit(await who.click(message, label), { text }));
    },
    /** Writes to the bot, and gives the first thing it wrote back by DM. */
    async write(who: Person, text: string, channel: Channel = who.dm) {
      const before = who.dm.messages.length;
      who.say(channel, text);
      await world.settle();
      return who.dm.messages.slice(before).find(({ authorId }) => authorId === discord.botId) as Message;
    },
  };

  onTestFinished(async () => {
    // A test may have left the database broken.
    const stale = running ? await staleOffers(world).catch((error) => (world.errorsExpected ? [] : [error])) : [];
    await world.down();
    await discord.close();
    expect(stale).toEqual([]);
    expect(discord.violations).toEqual([]);
    if (!world.errorsExpected) expect(logs.filter((line) => JSON.parse(line).level >= 50)).toEqual([]);
  });
  if (!options.down) await world.up();
  return world;
}

export type World = Awaited<ReturnType<typeof openWorld>>;
