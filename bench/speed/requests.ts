import { type Message, type Person, textOf } from '../../src/fake-discord/index.js';
import { at } from '../../src/lib/lists.js';
import { HOUR } from '../../src/lib/time/units.js';
import { startSandbox } from '../../src/sandbox/sandbox.js';
import { addChannels, addPlayers } from './seed.js';

/** Past the reminder of a slow night and of a slow day, and short of their deadlines. */
const REMINDED = { night: 10 * HOUR, day: 19 * HOUR };

/**
 * A whole slow game from `/cartel` to the ending, in which everyone acts once a phase and the market wins on Day 3.
 * Half of the table waits for the reminder, and no two clicks come close enough to share a message.
 */
export async function requests(): Promise<Record<string, number>> {
  const sandbox = await startSandbox();
  const { discord, bot } = sandbox;
  const { channel, players } = addPlayers(discord, at(addChannels(discord, 1), 0));
  const before = discord.requests.length;
  const newest = (messages: Message[], text: string): Message =>
    at(messages.filter((message) => textOf(message).includes(text)).reverse(), 0);
  const press = async (person: Person, message: Message, label: string): Promise<void> => {
    await person.click(message, label);
    await bot.settle();
  };
  let playerPhases = 0;
  const play = async (people: Person[], wait: number, act: (person: Person, place: number) => Promise<void>) => {
    playerPhases += people.length;
    for (const [place, person] of people.entries()) {
      if (place === Math.ceil(people.length / 2)) await sandbox.skipTo(sandbox.now() + wait);
      await act(person, place);
    }
  };

  const host = at(players, 0);
  await host.command(channel, 'cartel');
  await bot.settle();
  const lobby = newest(channel.messages, '[Join]');
  for (const person of players.slice(1)) await press(person, lobby, 'Join');
  await press(host, lobby, 'Start');
  const holding = (text: string): Person[] =>
    players.filter(({ dm }) => dm.messages.some((each) => textOf(each).includes(text)));
  const [members, entrepreneurs] = [holding('Who goes bankrupt'), holding('Press Ready')];

  let living = players;
  for (const [day, suspect] of members.entries()) {
    const victim = at(entrepreneurs, day);
    await play(living, REMINDED.night, (person) =>
      press(person, newest(person.dm.messages, '[More]'), entrepreneurs.includes(person) ? 'Ready' : victim.name),
    );
    living = living.filter((person) => person !== victim && person !== suspect);
    // The passes come first, so that the majority is made by the very last vote.
    const passes = Math.ceil((living.length + 1) / 2) - 1;
    await play([suspect, ...living], REMINDED.day, (voter, place) =>
      press(voter, newest(channel.messages, '[Withdraw]'), place < passes ? 'Pass' : suspect.name),
    );
  }

  const ended = channel.messages.some((message) => textOf(message).includes('The market wins'));
  const counted = discord.requests.slice(before).filter((request) => request.global).length;
  await sandbox.close();
  if (!ended) throw new Error('The game did not end as scripted');
  return { requestsPerPlayerPhase: counted / playerPhases, requestsInGame: counted };
}
