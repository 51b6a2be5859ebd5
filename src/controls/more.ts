import { type Button, type Card, notice, withNews } from '../lib/card.js';
import { scriptButtons } from '../match/cards/ending.js';
import { notifyButton } from '../match/cards/notify.js';
import { recordButtons } from '../match/cards/records.js';
import { watchButtons } from '../match/cards/watching.js';
import { NOTIFY_REST_HOURS } from '../match/state/limits.js';
import { controlId } from '../match/state/messages/ids.js';
import { type Actor, runsTheGame } from '../match/state/roles.js';
import { seatOf } from '../match/state/seats.js';
import { livingPeople, type Snapshot } from '../match/state/snapshot.js';
import { mostSeats } from '../match/state/tables/size.js';
import { findPerson } from '../store/people.js';
import { subscriptionsOf } from '../store/subscriptions.js';
import type { Answer, Press } from './control.js';
import { words } from './words/index.js';

/* More holds what is rarely needed, from the lobby to the ending. It shows each person only what they may use. */

interface Choices {
  reminders: boolean;
  /** The kinds of game that they are pinged for in this server. Null in a DM, where that cannot be changed. */
  notifiedOf: string[] | null;
}

export function backButton({ match }: Snapshot): Button {
  return { id: controlId('panel', match.id), label: words[match.language].settings.back };
}

export function reminderButton({ match }: Snapshot, on: boolean): Button {
  const text = words[match.language].seat;
  return { id: controlId('reminders', match.id, on ? 'off' : 'on'), label: on ? text.turnOff : text.turnOn };
}

function gameButtons(snapshot: Snapshot, actor: Actor): Button[] {
  const [{ match }, { lobby }] = [snapshot, snapshot.words];
  const { id, status } = match;
  if (status === 'over') return [...recordButtons(snapshot, 'history', 'seal'), ...scriptButtons(snapshot)];
  const seal = status === 'running' ? recordButtons(snapshot, 'seal') : [];
  if (!runsTheGame(match, actor)) return seal;
  if (status === 'running')
    return [{ id: controlId('host', id, 'panel'), label: words[match.language].seat.hostPanel }, ...seal];
  if (status !== 'lobby') return [];
  const computer =
    match.seats.length < mostSeats(snapshot) ? [{ id: controlId('computer', id), label: lobby.addComputer }] : [];
  return [{ id: controlId('settings', id), label: lobby.settingsButton }, ...computer];
}

export function moreCard(snapshot: Snapshot, actor: Actor, { reminders, notifiedOf }: Choices): Card {
  const { match, game } = snapshot;
  const [text, { notify }] = [words[match.language].seat, snapshot.words.finding];
  const seat = match.status === 'running' ? seatOf(match, actor.id) : null;
  const [lines, rows]: [string[], Button[][]] = [[], [gameButtons(snapshot, actor)]];
  if (seat === null) rows.unshift(watchButtons(snapshot, actor.id));
  if (seat !== null) {
    const leaving: Button[] = [
      { id: controlId('substitute', match.id), label: text.substitute },
      { id: controlId('quit', match.id), label: text.quit, style: 'danger' },
    ];
    lines.push(reminders ? text.remindersOn : text.remindersOff);
    rows[0]?.push(backButton(snapshot));
    rows.unshift(
      [...recordButtons(snapshot, 'role'), reminderButton(snapshot, reminders)],
      livingPeople(snapshot).includes(seat) ? leaving : [],
    );
  } else if (notifiedOf) {
    const [on, { title }] = [notifiedOf.includes(match.kind), game.wording.about(match.language)];
    lines.push(on ? notify.on(title, NOTIFY_REST_HOURS) : notify.offer(title));
    rows.push([notifyButton(match.kind, on ? 'off' : 'on', snapshot.words)]);
  }
  return { ...notice(...lines), title: snapshot.words.play.more, rows: rows.filter((row) => row.length > 0) };
}

/** With `news`, it takes the place of the More that was pressed. */
export async function showMore(
  { runtime, interaction: { guildId }, actor, subject }: Press,
  news?: string,
): Promise<Answer> {
  const [person, all] = await Promise.all([
    findPerson(runtime.store, actor.id),
    subscriptionsOf(runtime.store, actor.id),
  ]);
  const notifiedOf = guildId ? all.filter((each) => each.guildId === guildId).map(({ kind }) => kind) : null;
  const choices = { reminders: person?.reminders ?? true, notifiedOf };
  const card = await runtime.queue.read(subject, (snapshot) => moreCard(snapshot, actor, choices));
  return news ? { card: withNews(news, card), update: true } : { card };
}
