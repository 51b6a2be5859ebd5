import { buttonsOf, type Channel, type Guild, type Person, textOf } from '../fake-discord/index.js';
import type { GameName } from './page/protocol.js';
import type { Landing } from './page/visit.js';
import type { Sandbox } from './sandbox.js';

function freshChannel(guild: Guild, stem: string): Channel {
  let number = 1;
  while (guild.channels.some(({ name }) => name === `${stem}-${number}`)) number++;
  return guild.addChannel(`${stem}-${number}`);
}

/** Opens the choices of Play alone, from `/help`. */
async function offerAlone(channel: Channel, person: Person): Promise<Landing> {
  const { message } = await person.command(channel, 'help');
  const label = message && buttonsOf(message).find(({ customId }) => customId.startsWith('alone:'))?.label;
  return { channel, message: label ? (await person.click(message, label)).message : message };
}

/** Starts a live game against computer players, by the same command and buttons as a person would use. */
export async function quickStart({ bot }: Sandbox, guild: Guild, game: GameName, person: Person): Promise<Landing> {
  const channel = freshChannel(guild, game);
  if (game === 'alone') return offerAlone(channel, person);
  const opened = await person.command(channel, game, { pace: 'live' });
  await bot.settle();
  const lobby = channel.messages.find((message) => buttonsOf(message).some(({ label }) => label === 'Start'));
  // The bot's private reply says why not: the server may have limited who can host.
  if (!lobby) return { channel, message: opened.message };

  const started = await person.click(lobby, 'Fill and start');
  await bot.settle();
  const panel = person.dm.messages.findLast((message) => textOf(message).includes(channel.id));
  if (panel || !started.message) return { channel, message: panel };
  // Their DMs are closed, so the panel's other door is used.
  return { channel, message: (await person.click(started.message, 'My panel')).message };
}
