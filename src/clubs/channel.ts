import { gameOf } from '../games/registry.js';
import { type Card, notice, paragraphs, timestamp } from '../lib/card.js';
import type { Draft } from '../match/play/draft.js';
import { cancelLobby } from '../match/play/lobby.js';
import { announce } from '../match/play/post.js';
import { MOST_PINGED } from '../match/state/limits.js';
import type { Opening } from '../match/state/new-lobby.js';
import { usersAt } from '../match/state/seats.js';
import { openLobby } from '../runtime/open-lobby.js';
import type { Runtime } from '../runtime/runtime.js';
import { clubIn } from '../store/clubs.js';
import { gameIn } from '../store/games.js';
import { timesAhead } from './calendar.js';
import { readClub } from './club.js';
import { words } from './words/index.js';

/** Closes any lobby in the channel, and returns whether that left it free. A game that has begun is not touched. */
export async function clearChannel({ store, queue }: Runtime, channelId: string): Promise<boolean> {
  const id = await gameIn(store, [channelId]);
  if (id === null) return true;
  return queue.change(id, (draft) => {
    const { match } = draft;
    if (match.status !== 'lobby') return 'endedAt' in match;
    const text = words[match.language];
    const told = new Set([...(match.host ? [match.host.id] : []), ...usersAt(match)]);
    cancelLobby(draft, text.lobbyClosed);
    announce(draft, notice(text.lobbyGaveWay), [...told].slice(0, MOST_PINGED));
    return true;
  });
}

/** When a club will next need this channel for its game, if one will. */
async function neededAt({ store }: Runtime, channelId: string): Promise<number | undefined> {
  const row = await clubIn(store, [channelId]);
  const club = row && readClub(row.data);
  return club?.gameId === null && gameOf(club.kind).club?.societies ? timesAhead(club)[0] : undefined;
}

/** Opens a person's lobby. Its host's answer, which `fill` gives, warns them if a club will need the channel. */
export async function hostLobby(runtime: Runtime, opening: Opening, fill: (draft: Draft) => Card): Promise<Card> {
  const at = await neededAt(runtime, opening.venue.channelId);
  return openLobby(runtime, opening, (draft) => {
    const card = fill(draft);
    const { status, language } = draft.match;
    if (at === undefined || status !== 'lobby') return card;
    return { ...card, lines: paragraphs(card.lines, [words[language].lobbyWarning(timestamp(at, 'F'))]) };
  });
}
