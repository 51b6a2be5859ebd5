import type { Game } from '../games/game.js';
import { gameOf, games } from '../games/registry.js';
import { type Card, paragraphs, timestamp } from '../lib/card.js';
import type { Language } from '../lib/language.js';
import { mean } from '../lib/statistics.js';
import type { KindScore } from '../match/state/results.js';
import { readScore } from '../runtime/results.js';
import type { Runtime } from '../runtime/runtime.js';
import { resultsIn } from '../store/results.js';
import { wins } from './played.js';
import { words } from './words/index.js';

const LATEST_LISTED = 8;

type Result = KindScore & { endedAt: number };

function tallyLines({ kind, wording, reports }: Game, results: Result[], language: Language): string[] {
  const text = words[language].record;
  const own = results.filter((result) => result.kind === kind);
  if (own.length === 0) return [];
  const parts = reports.breakdown?.(own, language).filter(({ scores }) => scores.length > 0);
  const average = parts ? null : Math.round(mean(own.map(({ points }) => points)));
  return [
    text.tally(wording.about(language).title, own.length, wins(own), average),
    ...(parts ?? []).map(({ label, scores }) => text.role(label, scores.length, wins(scores))),
  ];
}

function gameLine(result: Result, language: Language): string {
  const [text, { wording, reports }] = [words[language].record, gameOf(result.kind)];
  const [when, { title }] = [timestamp(result.endedAt, 'R'), wording.about(language)];
  return text.game(when, title, reports.detail(result, language), text.outcomes[result.outcome], result.points);
}

export async function recordCard(runtime: Runtime, guildId: string, userId: string, language: Language): Promise<Card> {
  const text = words[language].record;
  const stored = await resultsIn(runtime.store, guildId, userId);
  const results = stored.map((row): Result => ({ ...readScore(row), endedAt: row.endedAt }));
  if (results.length === 0) return { title: text.title, lines: [text.none] };
  const latest = [text.latest, ...results.slice(0, LATEST_LISTED).map((result) => gameLine(result, language))];
  const tallies = games.toReversed().map((game) => tallyLines(game, results, language));
  return { title: text.title, lines: paragraphs(...tallies, latest) };
}
