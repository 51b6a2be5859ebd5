import { gameOf } from '../../games/registry.js';
import { buttonRows, type Card, paragraphs, timestamp } from '../../lib/card.js';
import type { Language } from '../../lib/language.js';
import { at } from '../../lib/lists.js';
import { dated } from '../../match/cards/render-context.js';
import { Refusal } from '../../match/state/refusal.js';
import { hasSheets, type Reported, settledRounds, wasPlayedOut } from '../../match/state/results.js';
import { words as matchWords } from '../../match/words/index.js';
import { debriefOf } from '../../reports/debrief.js';
import { seasonCard, seasonOf } from '../../reports/season.js';
import { type Dialect, idCell } from '../../reports/sheets/csv.js';
import { exportOf } from '../../reports/sheets/export.js';
import { soFarCard } from '../../reports/so-far.js';
import { words } from '../../reports/words/index.js';
import { inWorker } from '../../reports/worker/run.js';
import { serverSettings } from '../../runtime/servers.js';
import type { Answer, Control } from '../control.js';
import { costs } from '../costs.js';
import { postButtons } from './debrief.js';
import { type Asking, chosenGame, chosenSeason, maySeeGame, tablesWith } from './targets.js';

export async function gameReply(call: Asking, gameId: string | null): Promise<Answer> {
  const { store, now } = call.runtime;
  const match = await chosenGame(call, gameId);
  if (match.status === 'running') return { card: soFarCard(match, now()) };
  const { lookUp } = words[match.language];
  const recap = await inWorker('recap', match, now());
  const debrief = await debriefOf(store, match);
  const playedOut = wasPlayedOut(match);
  const lines = paragraphs(
    [lookUp.playedIn(`<#${match.channelId}>`, timestamp(match.endedAt, 'f'))],
    recap.lines,
    debrief?.lines ?? [],
    playedOut ? [] : [lookUp.cutShort],
  );
  const sheets = playedOut ? [{ id: `sheets:${match.id}`, label: lookUp.sheetsButton }] : [];
  const post = debrief ? postButtons(match, call.actor) : [];
  const buttons = (recap.rows ?? []).flat().filter((control) => 'label' in control);
  const pictures = [...(recap.pictures ?? []), ...(debrief?.pictures ?? [])];
  return { card: { ...recap, lines, rows: [[...sheets, ...buttons], ...buttonRows(post)], pictures } };
}

export async function seasonReply(call: Asking, seasonId: string | null): Promise<Card> {
  const { runtime, interaction, actor, server } = call;
  const { id, last } = await chosenSeason(call, seasonId);
  if (last.status === 'running') return soFarCard(last, runtime.now());
  const card = await seasonCard(runtime.store, interaction.guildId ?? '', id, server.language, actor.id);
  if (!card) throw new Refusal(words[server.language].lookUp.nothingScored);
  return card;
}

/** With its id as the files have it, which tells several tables' rows apart. */
function gameLine(match: Reported, language: Language): string {
  const [{ lookUp }, where] = [words[language], `<#${match.channelId}>`];
  const { title } = gameOf(match.kind).wording.about(language);
  const when =
    match.status === 'over'
      ? lookUp.playedIn(where, timestamp(match.endedAt, 'f'))
      : lookUp.underWay(where, settledRounds(match));
  return `**${title}** (\`${idCell('g', match.id)}\`). ${when}`;
}

function headed({ card, files }: Awaited<ReturnType<typeof exportOf>>, lines: string[]): Answer {
  return { card: { ...card, lines: paragraphs(lines, card.lines) }, files };
}

async function exportTables(call: Asking, tables: Reported[], dialect: Dialect): Promise<Answer> {
  const {
    runtime,
    server: { language },
  } = call;
  const { lookUp } = words[language];
  const games = tables.filter(hasSheets);
  const named = tables.map((match) => {
    const lacks = match.status === 'over' ? lookUp.cutShort : lookUp.nothingSettled;
    return [gameLine(match, language), ...(hasSheets(match) ? [] : [lacks])].join(' ');
  });
  if (games.length === 0) throw new Refusal(at(named, 0));
  const answer = headed(await exportOf(runtime.store, { games, dialect, language }), named);
  if (games.every(({ status }) => status === 'over')) return answer;
  return { ...answer, card: dated({ words: matchWords[language], now: runtime.now() }, answer.card) };
}

export async function gameExport(call: Asking, gameId: string | null, dialect: Dialect): Promise<Answer> {
  return exportTables(call, await tablesWith(call, await chosenGame(call, gameId)), dialect);
}

export async function seasonExport(call: Asking, seasonId: string, dialect: Dialect): Promise<Answer> {
  const {
    runtime,
    interaction,
    server: { language },
  } = call;
  const { lookUp } = words[language];
  const { id, last } = await chosenSeason(call, seasonId);
  if (last.status === 'running') {
    if (!maySeeGame(interaction, last)) throw new Refusal(lookUp.noSuchGame);
    return exportTables(call, [last], dialect);
  }
  const season = await seasonOf(runtime.store, interaction.guildId ?? '', id);
  if (!season) throw new Refusal(lookUp.nothingScored);
  const games = season.games.filter((match) => maySeeGame(interaction, match));
  const named = lookUp.seasonIn(gameOf(last.kind).wording.about(language).title, `<#${last.club?.home}>`, games.length);
  return headed(await exportOf(runtime.store, { games, season, dialect, language }), [named]);
}

export const sheetsButton: Control = {
  cost: costs.export,
  async press(press) {
    const server = await serverSettings(press.runtime.store, press.interaction.guildId ?? '');
    return gameExport({ ...press, server }, press.subject, 'commas');
  },
};
