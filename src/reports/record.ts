import { roles } from '../games/cartel/state.js';
import { type Card, paragraphs, timestamp } from '../lib/card.js';
import type { Language } from '../lib/language.js';
import { seatOf } from '../match/state/match.js';
import type { Store } from '../store/store.js';
import { finishedGames } from './finished.js';
import { type Score, scoresOf } from './scoring.js';
import { mean } from './statistics.js';
import { type Words, words } from './words/index.js';

const LATEST_LISTED = 8;

type Result = Score & { endedAt: number };

function wins(results: Result[]): number {
  return results.filter(({ outcome }) => outcome === 'won').length;
}

function yearLines(results: Result[], text: Words['record']): string[] {
  const years = results.filter(({ kind }) => kind === 'economy');
  const average = Math.round(mean(years.map(({ points }) => points)));
  return years.length === 0 ? [] : [text.years(years.length, wins(years), average)];
}

function cartelLines(results: Result[], text: Words['record']): string[] {
  const games = results.filter((result) => result.kind === 'cartel');
  const byRole = roles.flatMap((role) => {
    const held = games.filter((game) => game.role === role);
    return held.length === 0 ? [] : [text.role(text.roles[role], held.length, wins(held))];
  });
  return games.length === 0 ? [] : [text.cartels(games.length, wins(games)), ...byRole];
}

function gameLine(result: Result, text: Words['record']): string {
  const [when, outcome] = [timestamp(result.endedAt, 'R'), text.outcomes[result.outcome]];
  return result.kind === 'economy'
    ? text.year(when, result.final, result.points, outcome)
    : text.cartel(when, text.roles[result.role], result.points, outcome);
}

export async function recordCard(store: Store, guildId: string, userId: string, language: Language): Promise<Card> {
  const text = words[language].record;
  const results: Result[] = [];
  for await (const match of finishedGames(store, { guildId, userId })) {
    const seat = seatOf(match, userId);
    const score = seat === null ? undefined : scoresOf(match).find((each) => each.seat === seat);
    if (score) results.push({ ...score, endedAt: match.endedAt ?? 0 });
  }
  if (results.length === 0) return { title: text.title, lines: [text.none] };
  const latest = [text.latest, ...results.slice(0, LATEST_LISTED).map((result) => gameLine(result, text))];
  return { title: text.title, lines: paragraphs(yearLines(results, text), cartelLines(results, text), latest) };
}
