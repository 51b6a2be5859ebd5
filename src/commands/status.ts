import { placesOf } from '../controls/context.js';
import { seesChannel } from '../controls/results/targets.js';
import type { Card } from '../lib/card.js';
import { gameListCard, type Listed } from '../match/cards/game-list.js';
import { statusCard } from '../match/cards/status.js';
import { readMatch } from '../match/state/read.js';
import { Refusal } from '../match/state/refusal.js';
import { gameIn } from '../store/games.js';
import { listOpenGames, readOpenGames } from '../store/open-games.js';
import { type Command, type CommandCall, slash } from './command.js';
import { asOfNow } from './context.js';
import { describe } from './describe.js';

const MOST_LISTED = 20;

/** A hidden game is not even counted. One in a channel that the bot no longer knows is shown only to its own people. */
async function serverList({ runtime, interaction, actor, server, words }: CommandCall): Promise<Card> {
  const open = await listOpenGames(runtime.store, interaction.guildId ?? '', actor.id);
  const seen = open.filter(({ channelId, theirs }) => seesChannel(interaction, channelId, theirs) ?? theirs);
  const ids = seen.slice(0, MOST_LISTED).map(({ id }) => id);
  const listed = (await readOpenGames(runtime.store, ids)).flatMap(({ data, lobbyId }): Listed[] => {
    try {
      return [{ match: readMatch(data), lobbyId }];
    } catch (err) {
      runtime.log.warn({ err }, 'a game could not be read, and is left out of a list');
      return [];
    }
  });
  if (listed.length === 0) throw new Refusal(words.noGameHere);
  return gameListCard(listed, listed.length + seen.length - ids.length, server.language);
}

export const status: Command = {
  data: slash('status', describe.status),

  async execute(call) {
    const { store, queue } = call.runtime;
    const gameId = await gameIn(store, placesOf(call.interaction));
    return { card: gameId === null ? asOfNow(call, await serverList(call)) : await queue.read(gameId, statusCard) };
  },
};
