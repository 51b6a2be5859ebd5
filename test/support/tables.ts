import {
  buttonsOf,
  type Channel,
  type Message,
  type OptionValues,
  type Person,
  textOf,
} from '../../src/fake-discord/index.js';
import { latest, type World } from './world.js';

/** The first person opens the lobby, and the rest join. */
export async function openLobby(
  world: World,
  kind: string,
  people: Person[],
  options: OptionValues = {},
  channel = world.channel,
) {
  const [host, ...others] = people;
  await world.command(host, kind, options, channel);
  const lobby = latest(channel.messages, '[Join]');
  const invited = options.narrator ?? options.accountant;
  if (invited && invited !== host) await world.click(invited, latest(channel.messages, '[Accept]'), 'Accept');
  // Quick joins are merged into fewer edits, by timing. A small table waits for each, so that it always looks the same.
  for (const person of others)
    await (people.length <= 10 ? world.click(person, lobby, 'Join') : person.click(lobby, 'Join'));
  await world.bot.settle();
  return lobby;
}

/** Presses More on a lobby, a game's first message or its ending, and then a button of the private answer. */
export async function underMore(world: World, who: Person, message: Message, label: string) {
  return world.click(who, (await who.click(message, 'More')).message as Message, label);
}

/** Start asks how many tables, where there could be several. */
export async function startSeveral(world: World, who: Person, lobby: Message) {
  return world.click(who, (await who.click(lobby, 'Start')).message as Message, 'Start several tables');
}

/** What a game in progress looks like from the players' side. It knows only what they have been shown. */
export function tableAt(world: World, people: Person[], channel: Channel) {
  const table = {
    people,
    channel,
    /** Through the channel's My panel button, which works whether or not DMs are open. */
    async panel(who: Person) {
      return (await who.click(latest(table.channel.messages, '[My panel]'), 'My panel')).message as Message;
    },
    async press(who: Person, ...buttons: string[]) {
      const panel = await table.panel(who);
      for (const label of buttons.slice(0, -1)) await who.click(panel, label);
      return world.click(who, panel, buttons.at(-1) as string);
    },
    /** The newest message, other than a debrief. */
    last: () =>
      textOf(
        latest(table.channel.messages.filter((message) => !message.attachments.length || buttonsOf(message).length)),
      ),
    async status() {
      return (await people[0].command(table.channel, 'status')).text;
    },
    /** The time on the public board, read as a player would. */
    async deadline() {
      const seconds = /⏳[^<]*<t:(\d+):R>/.exec(await table.status())?.[1];
      if (!seconds) throw new Error('No deadline is shown');
      return Number(seconds) * 1000;
    },
    async timeUp() {
      await world.passTo((await table.deadline()) + 1000);
    },
    async quit(who: Person) {
      const more = (await table.press(who, 'More')).message as Message;
      await who.click(more, 'Quit');
      return world.click(who, more, 'Yes, quit');
    },
  };
  return table;
}

export async function cartelAt(world: World, people: Person[], channel = world.channel) {
  const table = tableAt(world, people, channel);
  const cards = await Promise.all(people.map(async (person) => textOf(await table.panel(person))));
  const holding = (role: string) => people.filter((_, seat) => cards[seat].includes(role));
  const board = () => latest(table.channel.messages, '[Withdraw]');
  return Object.assign(table, {
    members: holding('You are in the **cartel**'),
    council: holding('You are the **Competition Council**')[0],
    entrepreneurs: holding('You are an **entrepreneur**'),
    board,
    async votes(voters: Person[], target: Person | 'Pass') {
      for (const voter of voters) await world.click(voter, board(), target === 'Pass' ? target : target.name);
    },
  });
}

export async function startCartel(world: World, people: Person[], options: OptionValues = {}, channel = world.channel) {
  await world.click(people[0], await openLobby(world, 'cartel', people, options, channel), 'Start');
  return cartelAt(world, people, channel);
}

export async function narrated(world: World, size: number, options = {}) {
  const narrator = world.person('Nora');
  const people = world.people(size);
  await world.click(
    narrator,
    await openLobby(world, 'cartel', [narrator, ...people], { narrator, ...options }),
    'Start',
  );
  const desk = () => latest(narrator.dm.messages, 'Narrator’s panel');
  return { narrator, desk, table: await cartelAt(world, people) };
}

export async function startEconomy(
  world: World,
  people: Person[],
  options: OptionValues = {},
  channel = world.channel,
) {
  await world.click(people[0], await openLobby(world, 'economy', people, options, channel), 'Start');
  return tableAt(world, people, channel);
}

export function without(people: Person[], ...gone: Person[]) {
  return people.filter((person) => !gone.includes(person));
}
