import { type Button, buttonRows, type Card, notice, paragraphs } from '../../lib/card.js';
import type { Frozen } from '../../lib/frozen.js';
import { at, range } from '../../lib/lists.js';
import { shortList } from '../../lib/pages.js';
import { nameOf } from '../../lib/text.js';
import { controlId } from '../state/messages/ids.js';
import { type Actor, runsTheGame } from '../state/roles.js';
import type { Snapshot } from '../state/snapshot.js';
import { divided, playersAt, tablesOf } from '../state/tables/division.js';
import { isUnopened, type Progress } from '../state/tables/progress.js';
import { rulesButton } from './buttons.js';
import { notifyButton } from './notify.js';
import { dated, renderContext } from './render-context.js';

/** The tables share this many characters for names, so that the overview is always one message. */
const ROOM_FOR_NAMES = 1800;

function heading({ words }: Snapshot, table: number, progress: Frozen<Progress>): string {
  return `**${words.tables.table(table + 1)}**${'channelId' in progress ? ` <#${progress.channelId}>` : ''}`;
}

/** Everyone at the table, or those in the given seats of it. */
function names(snapshot: Snapshot, table: number, seats?: readonly number[]): string {
  const match = divided(snapshot);
  const players = playersAt(match, table);
  const { name } = renderContext({ ...snapshot, match: { ...match, seats: players } });
  const listed = (seats ?? range(players.length)).map(name);
  return shortList(listed, ROOM_FOR_NAMES / match.tables.length, snapshot.words.lobby.more);
}

function progressLines({ words: { tables: text } }: Snapshot, progress: Frozen<Progress>): string[] {
  if (progress.is === 'blocked') return [`⚠️ ${progress.problem}`];
  if (progress.is === 'over') return [`🏁 ${progress.result?.title ?? text.cutShort}`];
  if (progress.is !== 'playing') return [text[progress.is]];
  const { phase, remaining, clock, pause } = progress;
  return [
    remaining === null ? phase : `${phase}, ${text.remaining(remaining)}`,
    pause === 'channel' ? `⚠️ ${text.stranded}` : clock,
  ];
}

/** Pause and Resume are there only while some table could take them, unless the card is a copy that is never redrawn. */
function hostButtons(snapshot: Snapshot, always: boolean): Button[] {
  const match = divided(snapshot);
  const pauses = match.tables.flatMap(({ progress }) => (progress.is === 'playing' ? [progress.pause] : []));
  const usable = { pause: pauses.includes(null), resume: pauses.includes('host'), extend: pauses.length > 0 };
  return (['pause', 'resume', 'extend'] as const)
    .filter((power) => always || usable[power])
    .map((power) => ({ id: controlId('every', match.id, power), label: snapshot.words.tables.everyTable[power] }));
}

export function myTableButton({ match, words }: Snapshot): Button {
  return { id: controlId('panel', match.id), label: words.tables.mine, style: 'primary' };
}

export function overviewCard(snapshot: Snapshot): Card {
  const [match, { game, words }] = [divided(snapshot), snapshot];
  const tables = match.tables.map(({ progress }, table) => [
    heading(snapshot, table, progress),
    ...progressLines(snapshot, progress),
    names(snapshot, table),
  ]);
  const host = match.host ? [words.tables.host(nameOf(match.host))] : [];
  return {
    title: words.tables.title(game.wording.about(match.language).title, match.tables.length),
    lines: paragraphs([words.tables.howTo], ...tables, host),
    rows: [[myTableButton(snapshot), rulesButton(snapshot)], hostButtons(snapshot, false)].filter(
      (row) => row.length > 0,
    ),
    tone: 'day',
  };
}

/** The way to this person's own table. Whoever runs the tables also gets the overview, with its powers. */
export function tablesPanel(snapshot: Snapshot, actor: Actor): Card {
  const [match, { words }] = [divided(snapshot), snapshot];
  const own = tablesOf(match, actor.id).map((table) => ({ table, ...at(match.tables, table) }));
  const lines = own.map(({ table, progress }) => words.tables.yours(heading(snapshot, table, progress)));
  const rows = own.flatMap(({ id, progress }) =>
    progress.is === 'playing' ? [[{ id: controlId('panel', id), label: words.play.myPanel }]] : [],
  );
  if (!runsTheGame(match, actor)) return { ...notice(...(own.length > 0 ? lines : [words.tables.noSeat])), rows };
  const overview = dated(snapshot, overviewCard(snapshot));
  return {
    ...overview,
    lines: paragraphs(lines, overview.lines),
    rows: [hostButtons(snapshot, true), rows.flat()].filter((row) => row.length > 0),
  };
}

export function endAllCard({ match, words }: Snapshot): Card {
  const { ask, sure } = words.tables.endAll;
  return { ...notice(ask), rows: [[{ id: controlId('every', match.id, 'end'), label: sure, style: 'danger' }]] };
}

/** Whether `/me` lists the overview. A player needs it only until their own table has opened. */
export function followsOverview(snapshot: Snapshot, userId: string): boolean {
  const match = divided(snapshot);
  return userId === match.host?.id || tablesOf(match, userId).some((table) => isUnopened(at(match.tables, table)));
}

export function summaryCard(snapshot: Snapshot): Card {
  const [match, { game, words }] = [divided(snapshot), snapshot];
  const results = match.tables.map(({ progress }) => (progress.is === 'over' ? progress.result : null));
  const titles = results.flatMap((result) => result?.title ?? []);
  const tally = [...new Set(titles)].map((title) =>
    words.tables.tally(title, titles.filter((each) => each === title).length, results.length),
  );
  const tables = match.tables.map(({ progress }, table) => {
    const winners = results[table]?.winners ?? [];
    return [
      heading(snapshot, table, progress),
      ...progressLines(snapshot, progress),
      ...(winners.length > 0 ? [`🏆 ${names(snapshot, table, winners)}`] : []),
    ];
  });
  const debriefs = match.tables.flatMap(({ id, progress }, table) =>
    progress.is === 'over' && progress.debrief
      ? [{ id: controlId('debrief', id), label: words.tables.debrief(table + 1) }]
      : [],
  );
  const played = match.tables.some(({ progress }) => progress.is === 'over');
  return {
    title: words.tables.summary(game.wording.about(match.language).title),
    lines: paragraphs(tally, ...tables, played ? [words.tables.details] : []),
    rows: [
      ...buttonRows(debriefs),
      [
        { id: controlId('rematch', match.id), label: words.play.rematch, style: 'success' },
        notifyButton(match.kind, 'on', words),
      ],
    ],
    tone: 'ending',
  };
}
