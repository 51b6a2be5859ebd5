import { type Card, notice } from '../lib/card.js';
import type { Outgoing } from '../match/state/messages/outgoing.js';
import { Refusal } from '../match/state/refusal.js';
import { toRows } from '../runtime/outbox/rows.js';
import type { Runtime } from '../runtime/runtime.js';
import { serverSettings } from '../runtime/servers.js';
import { boardsOfClub, clubBoardsShownIn, findClub } from '../store/clubs.js';
import { addToOutbox } from '../store/outbox.js';
import { adoptInherited, boardsOf } from './boards.js';
import { changeClub } from './change.js';
import { words } from './words/index.js';

/** A public message with a club's buttons. `copy` is a card that format 1 posted with news on it. */
export interface Pressed {
  guildId: string;
  channelId: string;
  messageId: string;
  shows: { kind: 'card' | 'copy' } | { kind: 'check-in'; date: string };
}

function lastEdit({ channelId, messageId }: Pressed, card: Card): Outgoing {
  return { how: 'edit', to: { channelId }, messageId, post: { card } };
}

/** Format 1 lost track of most of its cards. One that is pressed becomes the true one if none is known, or is retired. */
export async function cardPressed(runtime: Runtime, clubId: string, pressed: Pressed): Promise<void> {
  const { store } = runtime;
  const { guildId, messageId, shows } = pressed;
  const known = await boardsOfClub(store, clubId);
  if (known.some((board) => board.messageId === messageId)) return;
  if (!(await findClub(store, clubId))) {
    const over = notice(words[(await serverSettings(store, guildId)).language].over);
    await addToOutbox(store, toRows(runtime, [lastEdit(pressed, over)], { gameId: null, guildId }));
    return runtime.wakeOutbox();
  }
  await changeClub(runtime, clubId, (draft) => {
    const { club, words: text } = draft;
    const open = shows.kind !== 'check-in' || shows.date === club.checkIn?.date;
    const board = boardsOf(draft).find(({ kind }) => open && kind === shows.kind);
    if (board && board.kind !== 'news' && board.kind in club.inherited) {
      club.inherited[board.kind] = messageId;
      return adoptInherited(draft);
    }
    // A board that has no message on record has only just been posted, and this is it.
    const elsewhere = [...known, ...draft.adopted].some(
      (each) => each.key === board?.key && each.messageId !== messageId,
    );
    if (!board || elsewhere) draft.outgoing.push(lastEdit(pressed, notice(open ? text.replaced : text.checkInClosed)));
  });
}

/** A club's board that has been deleted is posted again. */
export async function cardsDeleted(runtime: Runtime, messageIds: string[]): Promise<void> {
  for (const { clubId, key } of await clubBoardsShownIn(runtime.store, messageIds)) {
    await changeClub(runtime, clubId, ({ club }) => {
      if (key in club.boards) club.boards[key] = '';
    }).catch((error: unknown) => {
      // The term is over.
      if (!(error instanceof Refusal)) throw error;
    });
  }
}
