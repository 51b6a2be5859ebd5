import { expect, test } from 'vitest';
import { buttonsOf, textOf } from '../../src/fake-discord/index.js';
import { DAY, HOUR, MINUTE } from '../../src/lib/time/units.js';
import { restoreRelease } from '../support/release.js';
import { count, everything, labels, latest } from '../support/world.js';

/** Only a vote had a board. Any other phase's opening, and news of the clock, was posted and forgotten. */
const openings = (posted) =>
  posted.filter(
    (message) => message.channel.kind !== 'dm' && /⏳|⏸️/.test(textOf(message)) && labels(message).join() === 'My panel',
  );

const untracked = {
  /** It also kept track of each person's newest panel only. */
  f573041(posted) {
    const panels = posted.filter((message) => message.channel.kind === 'dm' && textOf(message).includes('[More]'));
    const older = panels.filter((message) => message !== panels.findLast(({ channel }) => channel === message.channel));
    return [...openings(posted), ...older];
  },
  ba9ded0: openings,
};

const closedDms = ({ questions }) => (questions ? [questions.entrepreneurs[1], questions.council] : []);

/*
 * Each folder in test/fixtures was written by that commit's own bot, and is never rewritten. Its wire tests' helpers
 * played a game in each channel, as far as the step of that name below says. Then the stand-in lost a few replies and
 * failed every further message, and the bot was stopped. bot.db is its backup, messages.jsonl every message then
 * standing in a channel, thread or DM, and server.json the ids and the roles that were dealt.
 */
async function openRelease(commit) {
  const { world, guild, games, posted } = await restoreRelease(`test/fixtures/${commit}`);
  const asPosted = posted.map((message) => ({ message, buttons: buttonsOf(message) }));
  for (const message of untracked[commit](posted)) world.beyondReach.add(message);
  for (const who of closedDms(games)) who.closeDms();
  world.jump(10 * MINUTE);
  await world.up();
  // These two were left in the outbox.
  for (const game of [games.unsent, games.home].filter(Boolean))
    world.beyondReach.add(openings(game.channel.messages)[0]);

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
  return { commit, world, guild, games, pressOld, allPressOld: inTurn(pressOld), allPressNew: inTurn(pressNew) };
}

const expectMarketWin = (channel) => expect(count(channel, 'The market wins'), channel.name).toBe(1);
const ending = (channel) => textOf(latest(channel.messages, 'The year is over'));

/** In order. Each is given its own channel's game, and those that let time pass come last. */
const steps = {
  /** The year had ended. Discord stored the debrief, which has no button to carry a marker, and the reply was lost. */
  async over({ channel, people }, { commit, pressOld }) {
    const lastWords = {
      f573041: /This game is over\.\n\[My panel\]$/,
      ba9ded0: /Your move: Build\.[^[]*\[My panel\]$/,
    };
    expect([count(channel, 'The year is over'), count(channel, 'Wealth by round')]).toEqual([1, 1]);
    for (const { dm } of people) expect(textOf(latest(dm.messages))).toMatch(lastWords[commit]);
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

  /** The same day. The host had moved the game to #home, and the edits of the messages left behind were unsent. */
  async moved({ channel, council, members }, { games: { home }, allPressNew }) {
    expect([count(channel, '[Withdraw]'), count(home.channel, '[Withdraw]')]).toEqual([0, 1]);
    await allPressNew([council], members[1].name, home.channel);
    expectMarketWin(home.channel);
  },

  /**
   * The same day. Three entrepreneurs and the Council had each been asked whether they meant a vote, the second and the
   * Council in the channel, as their DMs are closed. The first two had since voted, and the closing edits were unsent.
   */
  async questions({ channel, council, members, entrepreneurs }, { pressOld }) {
    const asking = () => [channel, entrepreneurs[0].dm, entrepreneurs[2].dm].map((place) => count(place, '[Vote: '));
    expect(asking()).toEqual([1, 0, 1]);
    await pressOld(council, channel, `Vote: ${members[1].name}`);
    expectMarketWin(channel);
    expect(asking()).toEqual([0, 0, 0]);
  },

  /** In the last of two rounds, everybody had been reminded, and Ed prodded for his silence in the first. */
  async notes({ channel, people }, { pressOld, allPressOld }) {
    await pressOld(people[4], channel, 'I’m still here');
    expect(count(channel, 'This was a note about silence')).toBe(1);
    await allPressOld(people, 'Build');
    expect(ending(channel)).toContain('16 tokens');
    for (const { dm } of people) expect(count(dm, 'This was a reminder for Round 2')).toBe(1);
  },

  /** A lobby of twelve had been divided into two tables, which were in their first night. */
  async tables({ channel, host }, { world, pressOld }) {
    await pressOld(host, channel, 'Pause all');
    expect(textOf(latest(channel.messages, 'Cartel at')).match(/⏸️/g)).toHaveLength(2);
    for (const thread of channel.threads) {
      const { message } = await world.command(host, 'host end', {}, thread);
      await world.click(host, message, labels(message)[0]);
    }
    expect([count(channel, 'how the tables ended'), count(channel, '[Resume all]')]).toEqual([1, 0]);
  },

  /** A club with a check-in had been stopped and deleted. Discord stored the news of that, and the reply was lost. */
  async stopped({ channel }) {
    const said = ['stopped the club', 'This term has ended', 'no longer counts', 'The term is over'];
    expect(said.map((text) => count(channel, text))).toEqual([1, 1, 1, 1]);
    expect(channel.messages.flatMap(labels)).toEqual([]);
  },

  /** The same day as in `day`, and the Council had asked for a substitute. */
  async offer({ channel, members }, { world, guild, pressOld }) {
    const sub = world.person('Sub', [], guild);
    expect((await pressOld(sub, channel, 'Take the seat')).text).toContain('You are the **Competition Council**');
    await pressOld(sub, channel, members[1].name);
    expectMarketWin(channel);
  },

  /** On the first night one member had written to the other, and picked the first entrepreneur. ba9ded0's is live. */
  async night({ channel, council, members, entrepreneurs }, { commit, world, pressOld, allPressOld, allPressNew }) {
    const [victim, ...others] = entrepreneurs;
    const form = await pressOld(members[1], members[1].dm, 'Write to the cartel');
    await world.after(members[1].submit(form, { text: 'I am calm' }));
    expect((await pressOld(members[0], channel, 'My panel')).text).toMatch(/Stay calm.*I am calm/s);
    await allPressOld([members[1]], victim.name);
    await allPressOld([council], members[0].name);
    await allPressOld(entrepreneurs, 'Ready');
    await world.pass(commit === 'ba9ded0' ? MINUTE : 3 * MINUTE);
    const dawn = textOf(latest(channel.messages, 'Dawn 1'));
    for (const { name } of [victim, members[0]]) expect(dawn).toContain(`**${name}**`);
    await allPressNew([council, ...others.slice(0, 3)], members[1].name, channel);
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
    expect(['[Enrol]', '[Check in]', 'Checked in: 5'].map((text) => count(channel, text))).toEqual([1, 1, 1]);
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

test.each([
  ['f573041', 14],
  ['ba9ded0', 18],
])(
  'the games that %s left are finished from the buttons that it posted, and nothing is posted twice',
  async (commit, games) => {
    const release = await openRelease(commit);
    const played = Object.keys(steps).filter((name) => name in release.games);
    expect(played).toHaveLength(games);
    for (const name of played) await steps[name](release.games[name], release);
  },
  120_000,
);
