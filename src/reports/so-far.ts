import { type Card, notice, withNews } from '../lib/card.js';
import type { Frozen } from '../lib/frozen.js';
import { dated } from '../match/cards/render-context.js';
import { publicStandings } from '../match/cards/status.js';
import type { Running } from '../match/state/match.js';
import { hasSheets, settledRounds } from '../match/state/results.js';
import { snapshotOf } from '../match/state/snapshot.js';
import { words } from './words/index.js';

/** How a running game stands, for a private reply. It is drawn from the public's view, whoever asks. */
export function soFarCard(match: Frozen<Running>, now: number): Card {
  const [snapshot, { lookUp }] = [snapshotOf(match, now), words[match.language]];
  const news = lookUp.underWay(`<#${match.channelId}>`, settledRounds(match));
  const rows = hasSheets(match) ? [[{ id: `sheets:${match.id}`, label: lookUp.sheetsButton }]] : [];
  return dated(snapshot, { ...withNews(news, publicStandings(snapshot) ?? notice()), rows });
}
