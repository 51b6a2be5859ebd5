import { describe, expect, test } from 'vitest';
import { FROM_THE_EDGE, textOf, titleOf } from '../../src/fake-discord/index.js';
import { HOUR, MINUTE, SECOND } from '../../src/lib/time/units.js';
import { openLobby, startEconomy } from '../support/tables.js';
import { count, everything, latest, openWorld } from '../support/world.js';

const SEND = 'POST /channels/{channel_id}/messages';
const HISTORY = 'GET /channels/{channel_id}/messages';
const NEW_THREAD = 'POST /channels/{channel_id}/threads';
const REGISTER = 'PUT /applications/{application_id}/commands';
const CALLBACK = /callback$/;
const ODD = [...FROM_THE_EDGE, 'strayUnauthorized'];
const CATCH_UP = 'Discord keeps failing';

const requestsTo = (world, name) => world.discord.requests.filter(({ method, route }) => `${method} ${route}` === name);

/** Each time, whatever has stalled gets one more try. */
async function retry(world, times = 1) {
  for (let each = 0; each < times; each++) await world.pass(16 * SECOND);
}

async function aboutToStart(players = 5, settings = {}) {
  const world = await openWorld();
  const people = world.people(players);
  const lobby = await openLobby(world, 'economy', people, settings);
  return { world, people, faults: world.discord.faults, start: () => world.click(people[0], lobby, 'Start') };
}

describe('an odd answer', () => {
  test.each(ODD)('(%s) loses no message, DM, thread or answer to a click', async (fault) => {
    const { world, people, faults, start } = await aboutToStart(10, { economies: 2 });
    faults.once(SEND, fault, 5);
    faults.once(HISTORY, fault);
    faults.once(CALLBACK, fault, 2);
    faults.once(/webhooks/, fault);
    expect((await start()).text).toContain('[My panel]');
    await retry(world, 4);
    expect(count(world.channel, 'Financial Year begins')).toBe(1);
    expect(world.channel.threads.map(({ messages }) => messages.length)).toEqual([2, 2]);
    expect(people.map(({ dm }) => dm.messages.length)).toEqual(Array(10).fill(1));
    expect(everything(world.channel)).not.toMatch(/would not let me|paused/);
  });

  test('to a request for a thread is not taken for a refusal', async () => {
    const { world, faults, start } = await aboutToStart(10, { economies: 2 });
    faults.once(NEW_THREAD, 'htmlForbidden', 2);
    await start();
    await retry(world);
    expect(titleOf(latest(world.channel.messages))).toBe('Financial Year begins');
  });

  test.each(['htmlForbidden', 'emptySuccess', 'strayUnauthorized'])(
    '(%s) loses no move written while the bot was down',
    async (fault) => {
      const world = await openWorld();
      const [ana] = (await startEconomy(world, world.people(5))).people;
      await world.down();
      ana.say(ana.dm, 'good deed');
      world.discord.faults.once(HISTORY, fault, 5);
      await world.up();
      expect(textOf(latest(ana.dm.messages))).toContain('Saved: **Good deed**');
    },
  );
});

describe('starting', () => {
  test.each(['serverError', 'htmlSuccess', 'strayUnauthorized'])('outlasts %s at login', async (fault) => {
    const world = await openWorld({ down: true });
    world.discord.faults.once('GET /gateway/bot', fault, 4);
    await world.up();
    expect((await world.command(world.person('Ana'), 'economy')).text).toContain('Your lobby is open');
  });

  test('outlasts a gateway that is down, and logs in once', async () => {
    const world = await openWorld({ down: true });
    const { discord } = world;
    // The address is given out, and then the socket is refused.
    discord.faults.always('serverError', ({ name }) => {
      if (name === 'GET /gateway/bot') discord.faults.outage(true);
      return false;
    });
    const starting = world.up();
    await discord.until(() => world.logs.join().includes('the gateway connection failed'));
    discord.faults.clear();
    await starting;
    expect([discord.identifies, discord.connections]).toEqual([1, 1]);
  });

  test('plays on while the commands cannot be registered, and registers them later', async () => {
    const world = await openWorld();
    const table = await startEconomy(world, world.people(5));
    world.discord.faults.always('serverError', ({ name }) => name === REGISTER);
    await world.restart();
    await table.timeUp();
    expect(count(world.channel, 'Round 1 results')).toBe(1);
    world.discord.faults.clear();
    await world.discord.until(() => requestsTo(world, REGISTER).filter(({ status }) => status === 200).length === 2);
  });
});

test('a token that is refused for minutes on end stops the bot, even if the gateway stays open', async () => {
  const world = await openWorld({ patienceMs: 1000 });
  world.discord.revokeToken({ closeSockets: false });
  world.jump(MINUTE);
  await world.discord.until(() => !world.bot.isServing());
  world.jump(5 * MINUTE);
  expect((await world.bot.evicted).message).toContain('Discord does not accept DISCORD_TOKEN');
});

describe('a long wait', () => {
  test('on every DM holds up no channel, and is kept', async () => {
    const { world, people, faults, start } = await aboutToStart(60, { economies: 6 });
    const dms = people.map(({ dm }) => dm.id);
    faults.always('longRateLimit', ({ name, channelId }) => name === SEND && dms.includes(channelId));
    await start();
    await world.command(people[0], 'host say', { text: 'Still here' });
    await world.pass(50 * MINUTE);
    expect(count(world.channel, 'Still here')).toBe(1);
    expect(world.discord.requests.filter(({ fault }) => fault)).toHaveLength(60);

    faults.clear();
    const searches = requestsTo(world, HISTORY).length;
    await world.pass(11 * MINUTE);
    expect(people.map(({ dm }) => dm.messages.length)).toEqual(Array(60).fill(1));
    expect(requestsTo(world, HISTORY)).toHaveLength(searches);
  });

  test('from Cloudflare is met with one probe a minute, and play goes on when it ends', async () => {
    const world = await openWorld();
    const { discord } = world;
    const table = await startEconomy(world, world.people(5), { pace: 'live' });
    discord.faults.once(SEND, 'edgeBan');
    await table.people[0].command(world.channel, 'host say', { text: 'Hold on' });
    await discord.until(() => !world.bot.isServing());
    const before = discord.requests.length;
    world.jump(30 * MINUTE);
    await discord.until(() => discord.requests.length > before);
    expect(discord.requests.slice(before).map(({ route }) => route)).toEqual(['/users/@me']);

    world.jump(31 * MINUTE);
    await discord.until(() => count(world.channel, 'that time back') > 0);
    await world.settle();
    expect([count(world.channel, 'Hold on'), count(world.channel, ' results')]).toEqual([1, 0]);
  });
});

describe('a message that always fails', () => {
  test('is given up, with a word on how to catch up, and its channel goes on', async () => {
    const world = await openWorld();
    world.errorsExpected = true;
    const [host] = (await startEconomy(world, world.people(5))).people;
    world.discord.faults.always('serverError', ({ name, body }) => name === SEND && body.includes('Cursed'));
    for (const text of ['Cursed', 'After']) await world.command(host, 'host say', { text });
    await retry(world, 11);
    expect(world.channel.messages.slice(-2).map(textOf)).toEqual([
      expect.stringMatching(/Discord keeps failing.*\/status.*\[My panel\]/s),
      expect.stringContaining('After'),
    ]);
  });

  test('in a DM is given up with no public trace', async () => {
    const { world, people, faults, start } = await aboutToStart();
    world.errorsExpected = true;
    const [ana] = people;
    faults.always('serverError', ({ channelId, body }) => channelId === ana.dm.id && body.includes('Vandalise'));
    await start();
    const before = everything(world.channel);
    await retry(world, 11);
    expect(ana.dm.messages.map(textOf)).toEqual([expect.stringContaining(CATCH_UP)]);
    expect(everything(world.channel)).toBe(before);
    expect(await world.bot.runtime.store.db.outbox.count()).toBe(0);
  });

  test('is kept however long every message fails, although Discord answers the probe', async () => {
    const world = await openWorld();
    const [host] = (await startEconomy(world, world.people(5))).people;
    world.discord.faults.always('serverError', ({ name }) => name === SEND);
    await world.command(host, 'host say', { text: 'Hold on' });
    await retry(world, 25);
    world.discord.faults.clear();
    await retry(world);
    expect([count(world.channel, 'Hold on'), count(world.channel, CATCH_UP)]).toEqual([1, 0]);
  });
});

test('one person’s DMs that can never be read hold up their game only for a while', async () => {
  const world = await openWorld();
  world.errorsExpected = true;
  const table = await startEconomy(world, world.people(5));
  const [ana] = table.people;
  await world.down();
  world.discord.faults.always('serverError', ({ name, channelId }) => name === HISTORY && channelId === ana.dm.id);
  const hurry = setInterval(() => world.jump(16 * SECOND), 20);
  await world.up().finally(() => clearInterval(hurry));
  expect(count(ana.dm, CATCH_UP)).toBe(1);
  await table.timeUp();
  expect(count(world.channel, 'Round 1 results')).toBe(1);
});

test.each([
  ['while the bot listens', (_world, mend) => mend()],
  [
    'while the bot is down',
    async (world, mend) => {
      await world.down();
      mend();
      await world.up();
    },
  ],
])('a channel whose permissions are mended %s plays on at once', async (_, meanwhile) => {
  const world = await openWorld();
  const table = await startEconomy(world, world.people(5));
  world.channel.denyBot('SendMessages');
  await world.settle();
  for (let tries = 0; tries < 8; tries++) await world.pass(HOUR);
  await meanwhile(world, () => world.channel.allowBot('SendMessages'));
  await world.settle();
  expect(table.last()).toContain('I can post here again');
});

describe.each([
  {
    place: 'a private thread that the bot is not in',
    cure: /Write a message here that mentions/,
    make: (world) => world.channel.addThread('secret', { variant: 'private' }),
    mend: (world, thread, person) => person.say(thread, `<@${world.discord.botId}>`),
  },
  {
    place: 'a voice channel’s chat without Connect',
    cure: /\*\*Connect\*\*.*Edit Channel/s,
    make(world) {
      const voice = world.guild.addChannel('Lounge', 'voice');
      voice.denyBot('Connect');
      return voice;
    },
    mend: (_world, voice) => voice.allowBot('Connect'),
  },
])('$place', ({ cure, make, mend }) => {
  test('takes no lobby, game or club, and each refusal has the cure, which works', async () => {
    const world = await openWorld();
    const officer = world.person('Officer', ['ManageGuild', 'ManageEvents']);
    await startEconomy(world, [officer, ...world.people(4)]);
    const place = make(world);
    for (const [command, values] of [
      ['cartel', {}],
      ['economy', {}],
      ['host move', {}],
      ['club start', { game: 'economy', weekday: 'Monday', time: '19:00' }],
      ['setup check', {}],
    ]) {
      expect((await world.command(officer, command, values, place)).text, command).toMatch(cure);
    }
    expect(place.messages).toEqual([]);

    mend(world, place, officer);
    await world.settle();
    expect((await world.command(officer, 'setup check', {}, place)).text).toContain('I can run games');
    await world.command(officer, 'cartel', {}, place);
    expect(count(place, '[Join]')).toBe(1);
  });
});
