import { gameOf, games } from '../../games/registry.js';
import { type Card, paragraphs } from '../../lib/card.js';
import type { Language } from '../../lib/language.js';
import { at } from '../../lib/lists.js';
import { fitted } from '../../lib/pages.js';
import { nameOf } from '../../lib/text.js';
import { wins } from '../played.js';
import { type Words, words } from '../words/index.js';
import { type ScoredSeason, type Standing, scoreSeason, weeksCounted } from './standings.js';

const MOST_ROWS = 40;

function row({ rank, userId, name, total, weeks }: Standing, text: Words['season']): string {
  const scores = weeks.flatMap(({ score }) => score ?? []);
  return text.row(rank, nameOf({ id: userId, name }), total, scores.length, wins(scores));
}

function scoringLines({ games: played, weeks, standings }: ScoredSeason, language: Language): string[] {
  const text = words[language].season;
  const scores = standings.flatMap((each) => each.weeks.flatMap(({ score }) => score ?? []));
  const byGame = games.toReversed().flatMap(({ kind, reports }) => {
    const last = played.findLast((match) => match.kind === kind);
    const own = scores.filter((score) => score.kind === kind);
    return last ? reports.scoring(own, last.seats.length, language) : [];
  });
  return [
    text.scoring,
    ...byGame,
    ...(weeks.length > 1 ? [text.dropped(weeksCounted(weeks.length), weeks.length)] : []),
    text.whoCounts,
  ];
}

export function seasonTable(stored: string[], language: Language, readerId?: string): Card | null {
  const season = scoreSeason(stored);
  if (!season) return null;
  const text = words[language].season;
  const { home, games: played, weeks, standings } = season;
  const term = played.every(({ club }) => club?.calendar) ? gameOf(at(played, 0).kind).club?.term : undefined;
  const heading = term?.heading(`<#${home}>`, language) ?? text.weeks(`<#${home}>`, weeks.length);
  return fitted(MOST_ROWS, (rows) => {
    const shown = standings.filter(({ userId }, place) => place < rows || userId === readerId);
    const rest = standings.length - shown.length;
    const table = [...shown.map((standing) => row(standing, text)), ...(rest > 0 ? [text.more(rest)] : [])];
    const lines = paragraphs([heading], table.length > 0 ? table : [text.nobody], scoringLines(season, language));
    return { title: text.title, lines, tone: 'ending' };
  });
}
