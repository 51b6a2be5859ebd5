import { type Message, type Person, textOf } from '../../src/fake-discord/index.js';
import { at } from '../../src/lib/lists.js';
import { type Database, Rig } from './rig.js';
import { addChannels, addPlayers } from './seed.js';

/** Long enough for a click's edits to leave before the next click, as they would in a game played over days. */
const BETWEEN_CLICKS_MS = 60;

/** A whole game from `/cartel` to the ending, in which everyone acts once a phase and the market wins on Day 3. */
export async function requests(database: Database): Promise<Record<string, number>> {
  const rig = await Rig.open(100, database);
  const { channel, players } = addPlayers(rig.discord, at(addChannels(rig.discord, 1), 0));
  await rig.start('real');
  const before = rig.discord.requests.length;
  const newest = (messages: Message[]): Message => at(messages, messages.length - 1);
  const press = async (person: Person, message: Message, label: string): Promise<void> => {
    await person.click(message, label);
    await rig.quiet(BETWEEN_CLICKS_MS);
  };

  const host = at(players, 0);
  await host.command(channel, 'cartel');
  await rig.quiet();
  const lobby = newest(channel.messages);
  for (const person of players.slice(1)) await press(person, lobby, 'Join');
  await press(host, lobby, 'Start');
  await rig.quiet();
  const holding = (text: string): Person[] => players.filter(({ dm }) => textOf(at(dm.messages, 0)).includes(text));
  const [members, entrepreneurs] = [holding('Who goes bankrupt'), holding('Press Ready')];

  let [living, playerPhases] = [players, 0];
  for (const [day, suspect] of members.entries()) {
    const victim = at(entrepreneurs, day);
    playerPhases += living.length;
    for (const person of living)
      await press(person, newest(person.dm.messages), entrepreneurs.includes(person) ? 'Ready' : victim.name);
    await rig.quiet();

    living = living.filter((person) => person !== victim);
    playerPhases += living.length;
    const board = newest(channel.messages);
    // The passes come first, so that the majority is made by the very last vote.
    const voters = [suspect, ...living.filter((person) => person !== suspect)];
    const passes = Math.ceil(voters.length / 2) - 1;
    for (const [place, voter] of voters.entries()) await press(voter, board, place < passes ? 'Pass' : suspect.name);
    await rig.quiet();
    living = living.filter((person) => person !== suspect);
  }

  if (!textOf(newest(channel.messages)).includes('The market wins'))
    throw new Error('The game did not end as scripted');
  const counted = rig.discord.requests.slice(before).filter((request) => request.global).length;
  await rig.close();
  return { requestsPerPlayerPhase: counted / playerPhases, requestsInGame: counted };
}
