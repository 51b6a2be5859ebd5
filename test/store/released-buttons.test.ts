import { expect, test } from 'vitest';
import { buttonsOf, textOf } from '../../src/fake-discord/index.js';
import { DAY, HOUR, MINUTE } from '../../src/lib/time/units.js';
import { restoreRelease } from '../support/release.js';
import { count, everything, latest } from '../support/world.js';

/*
 * test/fixtures/f573041 was written by that commit's own bot, and is never rewritten. Its wire tests' helpers played a
 * game in each channel, as far as the step of that name below says. Then the stand-in lost three replies and failed
 * every further message, and the bot was stopped. bot.db is its backup, messages.jsonl every message then standing in
 * a channel, thread or DM, and server.json the ids and the roles that were dealt.
 */
async function openRelease() {
  const { world, guild, games, posted } = await restoreRelease('test/fixtures/f573041');
  const asPosted = posted.map((message) => ({ message, buttons: buttonsOf(message) }));
  // The release kept track of each person's newest panel only.
  const panels = posted.filter((message) => message.channel.kind === 'dm' && textOf(message).includes('[More]'));
  for (const message of panels)
    if (message !== panels.findLast(({ channel }) => channel === message.channel)) world.beyondReach.add(message);
  world.jump(10 * MINUTE);
  await world.up();

  /** Presses a button by the id that the release gave it, whatever its message has been edited to since. */
  function pressOld(who, channel, label) {
    for (const { message, buttons } of asPosted.toReversed()) {
      const button = message.channel === channel && buttons.find((each) => each.label === label);
      if (button) return world.after(who.clickId(message, button.customId));
    }
    throw new Error(`The release left no ${label} button in ${channel.name}`);
  }
  const pressNew = (who, channel, label) => world.click(who, latest(channel.messages, `[${label}]`), label);
  const inTurn = (press) => async (people, label, channel?) => {
    for (const who of people) await press(who, channel ?? who.dm, label);
  };
  return { world, guild, games, pressOld, allPressOld: inTurn(pressOld), allPressNew: inTurn(pressNew) };
}

const expectMarketWin = (channel) => expect(count(channel, 'The market wins'), channel.name).toBe(1);
const ending = (channel) => textOf(latest(channel.messages, 'The year is over'));

/** In order. Each is given its own channel's game, and those that let time pass come last. */
const steps = {
  /** The year had ended. Discord stored the debrief, which has its marker in the footer, and the reply was lost. */
  async over({ channel, people }, { pressOld }) {
    expect([count(channel, 'The year is over'), count(channel, 'Wealth by round')]).toEqual([1, 1]);
    for (const { dm } of people) expect(textOf(latest(dm.messages))).toMatch(/This game is over\.\n\[My panel\]$/);
    const { message } = await pressOld(people[0], channel, 'Replay script');
    expect(JSON.parse(message.attachments[0].data).moves).toContainEqual({ by: 'Ana', do: 'build' });
    await pressOld(people[0], channel, 'Rematch');
    expect(count(channel, '[Join]')).toBe(1);
  },

  /** Discord stored the lobby's card, and the reply was lost. */
  async unrecorded({ channel, people }, { pressOld }) {
    await pressOld(people[1], channel, 'Join');
    expect(channel.messages.map(textOf)).toEqual([expect.stringContaining('Ana, Bo')]);
  },

  /** The game had started, and none of its messages had left. */
  async unsent({ channel, people }, { allPressNew }) {
    expect(count(channel, 'Financial Year begins')).toBe(1);
    for (const { dm } of people) expect(count(dm, '[Build]')).toBe(1);
    await allPressNew(people, 'Build');
    expect(ending(channel)).toContain('13 tokens');
  },

  /** Three of six had joined. */
  async lobby({ channel, people }, { pressOld, allPressOld }) {
    await allPressOld(people.slice(3), 'Join', channel);
    await pressOld(people[0], channel, 'Start');
    expect(textOf(latest(channel.messages, 'Cartel begins'))).toMatch(/Ana.*Bo.*Cy.*Di.*Ed.*Flo/);
  },

  /** Two of the three votes needed were on the last member. The host had said two things, which were in the outbox. */
  async day({ channel, council, members }, { pressOld }) {
    expect(everything(channel).match(/Sent but not recorded|Not sent yet/g)).toEqual([
      'Sent but not recorded',
      'Not sent yet',
    ]);
    await pressOld(council, channel, members[1].name);
    expectMarketWin(channel);
  },

  /** The same day, in a channel that had been deleted. */
  async lost({ people, council, members }, { world, guild, allPressNew }) {
    const home = guild.addChannel('new-home');
    await world.command(people[0], 'host move', {}, home);
    await allPressNew([council], members[1].name, home);
    expectMarketWin(home);
  },

  /** The same day, and the Council had asked for a substitute. */
  async offer({ channel, members }, { world, guild, pressOld }) {
    const sub = world.person('Sub', [], guild);
    expect((await pressOld(sub, channel, 'Take the seat')).text).toContain('You are the **Competition Council**');
    await pressOld(sub, channel, members[1].name);
    expectMarketWin(channel);
  },

  /** On the first night one member had written to the other, and picked the first entrepreneur. */
  async night({ channel, council, members, entrepreneurs }, { world, pressOld, allPressOld, allPressNew }) {
    const [victim, ...others] = entrepreneurs;
    const form = await pressOld(members[1], members[1].dm, 'Write to the cartel');
    await world.after(members[1].submit(form, { text: 'I am calm' }));
    expect((await pressOld(members[0], channel, 'My panel')).text).toMatch(/Stay calm.*I am calm/s);
    await allPressOld([members[1]], victim.name);
    await allPressOld([council], members[0].name);
    await allPressOld(entrepreneurs, 'Ready');
    await world.pass(3 * MINUTE);
    const dawn = textOf(latest(channel.messages, 'Dawn 1'));
    for (const { name } of [victim, members[0]]) expect(dawn).toContain(`**${name}**`);
    await allPressNew([council, ...others], members[1].name, channel);
    expectMarketWin(channel);
  },

  /** The Narrator held a dawn that takes a member and the first entrepreneur, and the second had quit meanwhile. */
  async narrated({ channel, host, council, members, entrepreneurs }, { pressOld, allPressNew }) {
    expect(everything(channel)).not.toMatch(/Dawn 1|has left the game/);
    await pressOld(host, host.dm, 'Reveal');
    expect(everything(channel)).toMatch(
      new RegExp(`Dawn 1.*\\*\\*${entrepreneurs[1].name}\\*\\* has left the game`, 's'),
    );
    await allPressNew([council, ...entrepreneurs.slice(2, 4)], members[1].name, channel);
    expectMarketWin(channel);
  },

  /** Ana had chosen to steal from Bo in the only round, and the Accountant had paused. */
  async paused({ channel, host, people }, { world, pressOld, allPressOld, allPressNew }) {
    expect((await world.command(host, 'status', {}, channel)).text).toContain('Paused');
    await pressOld(host, host.dm, 'Resume');
    await allPressOld(people.slice(1), 'Build');
    await allPressNew([host], 'Deal');
    expect(ending(channel)).toContain('**Ana** wins with 16 tokens');
  },

  /** The host, who plays, had asked to end the game, and one more had agreed. */
  async petition({ channel, people }, { pressOld }) {
    expect(everything(channel)).not.toContain('The table ended the game');
    await pressOld(people[2], channel, 'Agree');
    expect(everything(channel)).toContain('The table ended the game');
  },

  /** Two economies in threads. All built in the first round, and five had chosen in the last. */
  async year({ channel, people }, { pressOld, allPressOld }) {
    await allPressOld([people[0], ...people.slice(5)], 'Build');
    expect(channel.threads.map((thread) => count(thread, 'Round 2 results'))).toEqual([1, 1]);
    // Bo gave 8 to a Treasury of five instead of building, so those beside him have one more than the other economy.
    expect(ending(channel)).toContain('17 tokens');
    const [thread] = channel.threads;
    expect((await pressOld(people[1], thread, 'My panel')).text).toContain('14 tokens');
  },

  /** A whole game each week for two. Three of five had checked in for the first, which was under an hour away. */
  async weekly({ channel, people }, { world, allPressOld, allPressNew }) {
    await allPressOld(people.slice(3), 'Check in', channel);
    await world.passTo(Date.UTC(2030, 0, 7, 15));
    await allPressNew(people, 'Build');
    const tables = [channel, ...channel.threads];
    expect(tables.map(everything).join()).toContain('The year is over');
  },

  /** One round each week for two. Ana and Bo had chosen a Good deed in the first. */
  async term({ channel, people }, { world, allPressOld, allPressNew }) {
    await allPressOld(people.slice(2), 'Build');
    await world.pass(7 * DAY);
    expect(textOf(latest(channel.messages, 'Round 1 results')).match(/good deed/gi)).toHaveLength(2);
    await allPressNew(people, 'Build');
    await world.pass(7 * DAY);
    await world.pass(HOUR);
    expect([count(channel, 'The year is over'), count(channel, 'The term is over')]).toEqual([1, 1]);
  },
};

test('the games that f573041 left are finished from the buttons that it posted, and nothing is posted twice', async () => {
  const release = await openRelease();
  expect(Object.keys(steps).sort()).toEqual(Object.keys(release.games).sort());
  for (const [name, step] of Object.entries(steps)) await step(release.games[name], release);
});
