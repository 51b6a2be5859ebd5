import type { Interaction } from 'discord.js';
import { personOf, placesOf } from '../controls/context.js';
import type { Card } from '../lib/card.js';
import { dated } from '../match/cards/render-context.js';
import type { Person } from '../match/state/match.js';
import { Refusal } from '../match/state/refusal.js';
import { words as matchWords } from '../match/words/index.js';
import { gameIn } from '../store/games.js';
import type { CommandCall } from './command.js';

export function personOption({ interaction, words }: CommandCall, name: string): Person | undefined {
  const user = interaction.options.getUser(name);
  if (!user) return undefined;
  const member = interaction.options.getMember(name);
  if (user.bot || !member) throw new Refusal(words.notAMember);
  return personOf(user, member);
}

/** For an answer that shows how several games stand. */
export function asOfNow({ runtime, server }: CommandCall, card: Card): Card {
  return dated({ words: matchWords[server.language], now: runtime.now() }, card);
}

export async function gameHere({ runtime, interaction, words }: CommandCall<Interaction>): Promise<string> {
  const gameId = await gameIn(runtime.store, placesOf(interaction));
  if (gameId === null) throw new Refusal(words.noGameHere);
  return gameId;
}
