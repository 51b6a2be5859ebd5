import type { Channel } from '../../fake-discord/state/model.js';
import type { PageHost } from './host.js';

const MOST_PEOPLE = 250;

// Discord's own limits.
const NAME_LENGTH = 32;
const CHANNEL_NAME_LENGTH = 100;
const MOST_CHANNELS = 500;

/** Adds all of them or none, and gives their number. */
export function addPeople({ discord, guild }: PageHost, typed: string[]): number {
  const names = typed.map((name) => name.trim()).filter(Boolean);
  if (names.length === 0) throw new Error('Type at least one name.');
  if (names.some(({ length }) => length > NAME_LENGTH)) throw new Error(`A name can have ${NAME_LENGTH} characters.`);
  if (discord.people.length + names.length > MOST_PEOPLE) throw new Error(`The sandbox holds ${MOST_PEOPLE} people.`);
  for (const name of names) guild.addMember(discord.addPerson(name));
  return names.length;
}

export function addChannel({ guild }: PageHost, typed: string): Channel {
  const name = typed.replaceAll('#', '').trim().toLowerCase().replace(/\s+/g, '-');
  if (name === '' || name.length > CHANNEL_NAME_LENGTH) {
    throw new Error(`A channel’s name has 1 to ${CHANNEL_NAME_LENGTH} characters.`);
  }
  if (guild.channels.some((channel) => channel.name === name)) throw new Error(`There is already a #${name}.`);
  if (guild.channels.length >= MOST_CHANNELS) throw new Error(`A server holds ${MOST_CHANNELS} channels.`);
  return guild.addChannel(name);
}
