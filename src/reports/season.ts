import { cartel } from '../games/cartel/index.js';
import { economy } from '../games/economy/index.js';
import { type Card, paragraphs } from '../lib/card.js';
import type { Language } from '../lib/language.js';
import { literal } from '../lib/text.js';
import type { Store } from '../store/store.js';
import { fitted } from './fit.js';
import { DRAW_POINTS, winPoints } from './scoring.js';
import { type Season, type Standing, seasonOf, weeksCounted } from './standings.js';
import { type Words, words } from './words/index.js';

const MOST_ROWS = 40;

function row({ rank, name, total, weeks }: Standing, text: Words['season']): string {
  const scores = weeks.flatMap(({ score }) => score ?? []);
  return text.row(rank, literal(name), total, scores.length, scores.filter(({ outcome }) => outcome === 'won').length);
}

function scoringLines({ games, weeks, standings }: Season, text: Words['season']): string[] {
  const sealed = standings.some((each) => each.weeks.some(({ score }) => score?.kind === 'economy' && score.sealed));
  const size = games.findLast(({ kind }) => kind === cartel.kind)?.seats.length;
  return [
    text.scoring,
    ...(games.some(({ kind }) => kind === economy.kind) ? [text.economy] : []),
    ...(sealed ? [text.sealed] : []),
    ...(size ? [text.cartel(size, winPoints('entrepreneur', size), winPoints('cartel', size), DRAW_POINTS)] : []),
    ...(weeks.length > 1 ? [text.dropped(weeksCounted(weeks.length), weeks.length)] : []),
    text.whoCounts,
  ];
}

/** One message, or null if nothing has been scored. A `readerId` is shown their own row however far down it is. */
export async function seasonCard(
  store: Store,
  guildId: string,
  clubId: string,
  language: Language,
  readerId?: string,
): Promise<Card | null> {
  const season = await seasonOf(store, guildId, clubId);
  if (!season) return null;
  const text = words[language].season;
  const { home, games, weeks, standings } = season;
  const oneYear = games.every(({ club }) => club?.calendar);
  const heading = oneYear ? text.oneYear(`<#${home}>`) : text.weeks(`<#${home}>`, weeks.length);
  return fitted(MOST_ROWS, (rows) => {
    const shown = standings.filter(({ userId }, place) => place < rows || userId === readerId);
    const rest = standings.length - shown.length;
    const table = [...shown.map((standing) => row(standing, text)), ...(rest > 0 ? [text.more(rest)] : [])];
    return {
      title: text.title,
      lines: paragraphs([heading], table.length > 0 ? table : [text.nobody], scoringLines(season, text)),
      tone: 'ending',
    };
  });
}
