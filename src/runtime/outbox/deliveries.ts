import type { Outgoing } from '../../match/state/outgoing.js';
import {
  type Board,
  boardKeyOf,
  findBoards,
  holdLane,
  isDmLane,
  markAttempted,
  nextLanes,
  type OutboxRow,
  type Person,
} from '../../store/outbox.js';
import { findPeople } from '../../store/people.js';
import type { Services } from '../services.js';
import { type Marked, readOutgoing } from './rows.js';

/** A lane's next message, with everything that delivering it needs from the database. */
export interface Delivery extends Marked {
  row: OutboxRow;
  /** Later lines, or edits of the same board, whose content this one carries. */
  merged: number[];
  board?: Board;
  thread?: Board;
  person?: Person;
}

const UNREADABLE_RETRY_MS = 3_600_000;

function isEdit(message: Outgoing): boolean {
  return message.how === 'show' || message.how === 'edit';
}

function boardOf(message: Outgoing): string | undefined {
  return 'post' in message ? (message.board ?? message.messageId) : undefined;
}

export function threadOf(message: Outgoing): string | undefined {
  return 'to' in message && 'thread' in message.to ? message.to.thread?.key : undefined;
}

/** Leaves room in a message's 2,000 characters for the pings. */
const MOST_LINE_CHARACTERS = 1500;

/** The lines behind it, up to the next message of another kind. Once attempted, they are the same lines every time. */
function joinLines({ row, message, merged }: Delivery, behind: OutboxRow[]): void {
  if (message.how !== 'line') return;
  for (const next of behind) {
    const line = readOutgoing(next.data).message;
    if (isEdit(line)) continue;
    if (line.how !== 'line' || next.gameId !== row.gameId || (row.attemptedAt !== null && next.attemptedAt === null))
      return;
    const text = `${message.post.text}\n${line.post.text}`;
    if (text.length > MOST_LINE_CHARACTERS) return;
    message.post = {
      ...message.post,
      text,
      ping: [...new Set([message.post, line.post].flatMap(({ ping }) => ping ?? []))],
    };
    merged.push(next.id);
  }
}

/** An edit that names no pictures keeps those that are there, and so also those that were still on their way. */
function keepPictures(earlier: Outgoing, later: Outgoing): void {
  if ('post' in earlier && 'post' in later && later.post.card) later.post.card.pictures ??= earlier.post.card?.pictures;
}

/** A burst of votes becomes one edit. A message that may already be out is left as it was, to be recognised. */
function pack(row: OutboxRow, behind: OutboxRow[]): Delivery {
  const delivery: Delivery = { ...readOutgoing(row.data), row, merged: [] };
  joinLines(delivery, behind);
  if (!isEdit(delivery.message) || row.attemptedAt !== null) return delivery;
  for (const next of behind.filter(({ gameId }) => gameId === row.gameId)) {
    const { message } = readOutgoing(next.data);
    if (boardOf(message) !== boardOf(delivery.message)) continue;
    if (message.how !== delivery.message.how) break;
    keepPictures(delivery.message, message);
    delivery.message = message;
    delivery.merged.push(next.id);
  }
  return delivery;
}

function makesMessage({ message, board }: Delivery): boolean {
  return 'post' in message && message.how !== 'edit' && !(message.how === 'show' && board);
}

async function heads(services: Services, rows: OutboxRow[]): Promise<Delivery[]> {
  const deliveries: Delivery[] = [];
  for (const lane of new Set(rows.map((row) => row.lane))) {
    const [head, ...behind] = rows.filter((row) => row.lane === lane);
    if (!head) continue;
    try {
      if (head.retryAt <= services.now()) deliveries.push(pack(head, behind));
      else await holdLane(services.store, lane, head.retryAt);
    } catch (err) {
      services.log.error({ err, game: head.gameId }, 'a message could not be read');
      await holdLane(services.store, lane, services.now() + UNREADABLE_RETRY_MS);
    }
  }
  return deliveries;
}

/** Fewer than there are lanes, so that however slowly DMs go, channels have a place. */
const MOST_DM_LANES = 40;

/** Takes the next message of up to `lanes` lanes, and records the attempt before anything is sent. */
export async function collectDeliveries(services: Services, busy: string[], lanes: number): Promise<Delivery[]> {
  const { store, shards, now } = services;
  const dms = MOST_DM_LANES - busy.filter(isDmLane).length;
  const deliveries = await heads(
    services,
    await nextLanes(store, { shards: shards.ids, now: now(), busy, lanes, dms }),
  );
  const keys = deliveries.flatMap(({ row, message }) =>
    [isEdit(message) ? boardOf(message) : undefined, threadOf(message)].flatMap((key) => boardKeyOf(row, key)),
  );
  const boards = await findBoards(store, keys);
  const userIds = deliveries.flatMap(({ message }) =>
    'to' in message && 'userId' in message.to ? message.to.userId : [],
  );
  const people = await findPeople(store, userIds);

  for (const delivery of deliveries) {
    const { gameId, clubId } = delivery.row;
    const find = (key?: string): Board | undefined =>
      boards.find(
        (board) => board.key === key && ('gameId' in board ? board.gameId === gameId : board.clubId === clubId),
      );
    delivery.board = isEdit(delivery.message) ? find(boardOf(delivery.message)) : undefined;
    delivery.thread = find(threadOf(delivery.message));
    delivery.person = people.find(({ id }) => `@${id}` === delivery.row.lane);
  }
  const first = deliveries.filter((delivery) => makesMessage(delivery) && delivery.row.attemptedAt === null);
  await markAttempted(
    store,
    first.flatMap(({ row, message, merged }) => (message.how === 'line' ? [row.id, ...merged] : row.id)),
    now(),
  );
  return deliveries;
}
