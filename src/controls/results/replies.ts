import { buttonRows, type Card, paragraphs, timestamp } from '../../lib/card.js';
import { Refusal } from '../../match/state/refusal.js';
import { wasPlayedOut } from '../../match/state/results.js';
import { debriefOf } from '../../reports/debrief.js';
import { seasonCard, seasonOf } from '../../reports/season.js';
import type { Dialect } from '../../reports/sheets/csv.js';
import { exportOf } from '../../reports/sheets/export.js';
import { words } from '../../reports/words/index.js';
import { inWorker } from '../../reports/worker/run.js';
import { serverSettings } from '../../runtime/servers.js';
import type { Answer, Control } from '../control.js';
import { costs } from '../costs.js';
import { postButtons } from './debrief.js';
import { type Asking, chosenGame, chosenSeason, maySeeGame } from './targets.js';

export async function gameReply(call: Asking, gameId: string | null): Promise<Answer> {
  const { store, now } = call.runtime;
  const match = await chosenGame(call, gameId);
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
  const clubId = await chosenSeason(call, seasonId);
  const card = await seasonCard(runtime.store, interaction.guildId ?? '', clubId, server.language, actor.id);
  if (!card) throw new Refusal(words[server.language].lookUp.nothingScored);
  return card;
}

export async function gameExport(call: Asking, gameId: string | null, dialect: Dialect): Promise<Answer> {
  const { language } = call.server;
  const match = await chosenGame(call, gameId, wasPlayedOut);
  if (!wasPlayedOut(match)) throw new Refusal(words[language].lookUp.cutShort);
  return exportOf(call.runtime.store, { games: [match], dialect, language });
}

export async function seasonExport(call: Asking, seasonId: string, dialect: Dialect): Promise<Answer> {
  const { runtime, interaction, server } = call;
  const season = await seasonOf(runtime.store, interaction.guildId ?? '', await chosenSeason(call, seasonId));
  if (!season) throw new Refusal(words[server.language].lookUp.nothingScored);
  const games = season.games.filter((match) => maySeeGame(interaction, match));
  return exportOf(runtime.store, { games, season, dialect, language: server.language });
}

export const sheetsButton: Control = {
  cost: costs.export,
  async press(press) {
    const server = await serverSettings(press.runtime.store, press.interaction.guildId ?? '');
    return gameExport({ ...press, server }, press.subject, 'commas');
  },
};
