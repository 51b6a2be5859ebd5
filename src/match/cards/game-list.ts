import { gameOf } from '../../games/registry.js';
import { mostPlayers } from '../../games/setups.js';
import { type Card, paragraphs, timestamp } from '../../lib/card.js';
import type { Language } from '../../lib/language.js';
import { fitted } from '../../lib/pages.js';
import { type Match, paceOf } from '../state/match.js';
import { usersAt } from '../state/seats.js';
import { words } from '../words/index.js';

export interface Listed {
  match: Match;
  /** The message of its lobby, if that has been posted. */
  lobbyId?: string;
}

/** Only what the game's own channel shows to everybody. */
function factsOf(match: Match, language: Language): string[] {
  const { list } = words[language].finding;
  const game = gameOf(match.kind);
  if (match.status === 'tables') return [list.tables(match.tables.length)];
  if (match.status === 'running') {
    const free = match.offers.length > 0 ? [list.free(match.offers.length)] : [];
    return [game.wording.phaseName(match.phase, language), ...(match.pause ? [list.paused] : []), ...free];
  }
  // A computer gives its seat up to a person.
  const [people, most] = [usersAt(match).length, mostPlayers(game, match.values)];
  const { start } = match.values;
  return [
    words[language].lobby.paces[paceOf(match)],
    ...(people < most ? [list.joined(people), list.free(most - people)] : [list.full]),
    ...(typeof start === 'number' ? [list.starts(timestamp(start, 'R'))] : []),
  ];
}

function lineOf({ match, lobbyId }: Listed, language: Language): string {
  const { guildId, channelId, status } = match;
  const { title } = gameOf(match.kind).wording.about(language);
  const url = ['https://discord.com/channels', guildId, channelId, (status === 'lobby' && lobbyId) || []].flat();
  return `- [${title}](${url.join('/')}) <#${channelId}> · ${factsOf(match, language).join(' · ')}`;
}

/** `listed` are the first of so many games in all, lobbies first. */
export function gameListCard(listed: Listed[], total: number, language: Language): Card {
  const { list } = words[language].finding;
  return fitted(listed.length, (rows) => {
    const section = (heading: string, lobbies: boolean): string[] => {
      const own = listed.slice(0, rows).filter(({ match }) => (match.status === 'lobby') === lobbies);
      return own.length === 0 ? [] : [heading, ...own.map((each) => lineOf(each, language))];
    };
    const rest = total > rows ? [list.more(total - rows)] : [];
    const lines = paragraphs([list.noneHere], section(list.lobbies, true), section(list.running, false), rest);
    return { title: list.title, lines, tone: 'day' };
  });
}
