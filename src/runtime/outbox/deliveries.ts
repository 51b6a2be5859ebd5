import { at } from '../../lib/lists.js';
import { untagged } from '../../lib/tags.js';
import { isDmLane, laneOfPerson } from '../../match/state/messages/lanes.js';
import type { Message, Outgoing, Post } from '../../match/state/messages/outgoing.js';
import {
  type Board,
  boardKeyOf,
  findBoards,
  holdLane,
  markAttempted,
  nextLanes,
  type OutboxRow,
  type Person,
} from '../../store/outbox.js';
import { findPeople } from '../../store/people.js';
import type { Transaction } from '../../store/store.js';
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
  return 'post' in message && (message.how === 'show' || message.how === 'edit');
}

function boardOf(message: Outgoing): string | undefined {
  return 'post' in message ? (message.key ?? message.messageId) : undefined;
}

export function threadOf(message: Outgoing): string | undefined {
  return 'to' in message && 'thread' in message.to ? message.to.thread?.key : undefined;
}

/** Below a message's 2,000. */
const MOST_LINE_CHARACTERS = 1500;

function isLine(message: Outgoing): message is Message {
  return 'post' in message && message.how === 'line';
}

/** A ping stays beside the line that it is for. */
function withPings({ text, ping = [] }: Post): string {
  return [text, ...ping.map((id) => `<@${id}>`)].join(' ');
}

/** The lines behind it, up to the next message of another kind. Once attempted, they are the same lines every time. */
function joinLines({ row, message, merged }: Delivery, behind: OutboxRow[]): void {
  if (!isLine(message)) return;
  const { post } = message;
  post.text = withPings(post);
  for (const next of behind) {
    const line = readOutgoing(next.data).message;
    if (isEdit(line)) continue;
    if (!isLine(line) || next.gameId !== row.gameId || (row.attemptedAt !== null && next.attemptedAt === null)) return;
    const text = `${post.text}\n${withPings(line.post)}`;
    if (untagged(text).length > MOST_LINE_CHARACTERS) return;
    Object.assign(post, { text, ping: [...new Set([post, line.post].flatMap(({ ping }) => ping ?? []))] });
    merged.push(next.id);
  }
}

/** A burst of votes becomes one edit. A message that may already be out is left as it was, to be recognised. */
function pack(row: OutboxRow, behind: OutboxRow[]): Delivery {
  const delivery: Delivery = { ...readOutgoing(row.data), row, merged: [] };
  const first = delivery.message;
  joinLines(delivery, behind);
  if (!('post' in first) || !isEdit(first) || row.attemptedAt !== null) return delivery;
  const { ping, lead } = first.post;
  for (const next of behind.filter(({ gameId }) => gameId === row.gameId)) {
    const { message } = readOutgoing(next.data);
    if (!('post' in message) || boardOf(message) !== boardOf(first)) continue;
    if (message.how !== first.how) break;
    delivery.message = { ...message, post: ping ? { ...message.post, ping, lead } : message.post };
    delivery.merged.push(next.id);
  }
  return delivery;
}

function makesMessage({ message, board }: Delivery): boolean {
  return 'post' in message && message.how !== 'edit' && !(message.how === 'show' && board);
}

/** What the bot only repeats for somebody waits behind all else in its lane, so it can never hold up a vote or a board. */
function inOrder(lane: OutboxRow[]): OutboxRow[] {
  const first = lane.findIndex(({ attemptedAt, data }) => {
    const { message } = readOutgoing(data);
    return attemptedAt !== null || !('post' in message && message.author);
  });
  return first > 0 ? lane.slice(first) : lane;
}

async function heads({ now, log }: Services, tx: Transaction, lanes: OutboxRow[][]): Promise<Delivery[]> {
  const deliveries: Delivery[] = [];
  const held: [lane: string, until: number][] = [];
  for (const lane of lanes) {
    try {
      const [head, ...behind] = lane.length > 1 ? inOrder(lane) : lane;
      if (!head) continue;
      if (head.retryAt <= now()) deliveries.push(pack(head, behind));
      else held.push([head.lane, head.retryAt]);
    } catch (err) {
      log.error({ err, game: at(lane, 0).gameId }, 'a message could not be read');
      held.push([at(lane, 0).lane, now() + UNREADABLE_RETRY_MS]);
    }
  }
  for (const [lane, until] of held) await holdLane(tx, lane, until);
  return deliveries;
}

/** What there is room for. */
export interface Vacancies {
  busy: string[];
  lanes: number;
  /** How many of those may be people's. */
  dms: number;
}

/** Each lane that is sending holds a connection. */
const LANES = { fewest: 48, most: 192 };
/** Kept from DMs, so that however slowly those go, channels have a place. */
const CHANNEL_LANES = 8;

/** About a second's requests: enough to fill the budget, and few enough that an urgent message soon gets a place. */
export function vacanciesBeside(busy: string[], requestsPerSecond: number): Vacancies {
  const lanes = Math.min(LANES.most, Math.max(LANES.fewest, Math.floor(requestsPerSecond)));
  return { busy, lanes: lanes - busy.length, dms: lanes - CHANNEL_LANES - busy.filter(isDmLane).length };
}

/** Takes the next message of the most urgent lanes, and records the attempt. Nothing may be sent until that is committed. */
export async function collectDeliveries(
  services: Services,
  tx: Transaction,
  vacancies: Vacancies,
): Promise<Delivery[]> {
  const { shards, now } = services;
  const deliveries = await heads(services, tx, await nextLanes(tx, { ...vacancies, shards: shards.ids, now: now() }));
  const keys = deliveries.flatMap(({ row, message }) =>
    [isEdit(message) ? boardOf(message) : undefined, threadOf(message)].flatMap((key) => boardKeyOf(row, key)),
  );
  const boards = await findBoards(tx, keys);
  const userIds = deliveries.flatMap(({ message }) =>
    'to' in message && 'userId' in message.to ? message.to.userId : [],
  );
  const people = new Map((await findPeople(tx, userIds)).map((person) => [laneOfPerson(person.id), person]));

  for (const delivery of deliveries) {
    const { gameId, clubId, lane } = delivery.row;
    const find = (key?: string): Board | undefined =>
      boards.find((board) => board.key === key && board.ownerId === (gameId ?? clubId));
    delivery.board = isEdit(delivery.message) ? find(boardOf(delivery.message)) : undefined;
    delivery.thread = find(threadOf(delivery.message));
    delivery.person = people.get(lane);
  }
  const first = deliveries.filter((delivery) => makesMessage(delivery) && delivery.row.attemptedAt === null);
  await markAttempted(
    tx,
    first.flatMap(({ row, message, merged }) => (isLine(message) ? [row.id, ...merged] : row.id)),
    now(),
  );
  return deliveries;
}
