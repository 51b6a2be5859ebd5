import {
  type Board,
  findBoards,
  holdLane,
  markAttempted,
  nextLanes,
  type Person,
  type StoredLetter,
} from '../../store/letters.js';
import { findPeople } from '../../store/people.js';
import type { Surroundings } from '../runtime.js';
import { type Letter, readLetter, type Sealed } from './letter.js';

/** A lane's next letter, with everything that delivering it needs from the database. */
export interface Parcel extends Sealed {
  row: StoredLetter;
  /** Later edits of the same board, whose content this one carries. */
  merged: number[];
  board?: Board;
  thread?: Board;
  person?: Person;
}

const UNREADABLE_RETRY_MS = 3_600_000;

function isEdit(letter: Letter): boolean {
  return letter.how === 'show' || letter.how === 'edit';
}

function boardOf(letter: Letter): string | undefined {
  return letter.how === 'look-up' ? undefined : (letter.board ?? letter.messageId);
}

function threadOf(letter: Letter): string | undefined {
  return 'to' in letter && 'thread' in letter.to ? letter.to.thread?.key : undefined;
}

/** A burst of votes becomes one edit. A letter that may already be out is left as it was, to be recognised. */
function pack(row: StoredLetter, behind: StoredLetter[]): Parcel {
  const parcel: Parcel = { ...readLetter(row.data), row, merged: [] };
  if (!isEdit(parcel.letter) || row.attemptedAt !== null) return parcel;
  for (const next of behind.filter(({ gameId }) => gameId === row.gameId)) {
    const { letter } = readLetter(next.data);
    if (boardOf(letter) !== boardOf(parcel.letter)) continue;
    if (letter.how !== parcel.letter.how) break;
    parcel.letter = letter;
    parcel.merged.push(next.id);
  }
  return parcel;
}

function makesMessage({ letter, board }: Parcel): boolean {
  return letter.how !== 'look-up' && letter.how !== 'edit' && !(letter.how === 'show' && board);
}

async function heads(around: Surroundings, rows: StoredLetter[]): Promise<Parcel[]> {
  const parcels: Parcel[] = [];
  for (const lane of new Set(rows.map((row) => row.lane))) {
    const [head, ...behind] = rows.filter((row) => row.lane === lane);
    if (!head) continue;
    try {
      if (head.retryAt <= around.now()) parcels.push(pack(head, behind));
      else await holdLane(around.store, lane, head.retryAt);
    } catch (err) {
      around.log.error({ err, game: head.gameId }, 'a letter could not be read');
      await holdLane(around.store, lane, around.now() + UNREADABLE_RETRY_MS);
    }
  }
  return parcels;
}

/** Takes the next letter of up to `lanes` lanes, and records the attempt before anything is sent. */
export async function collectParcels(around: Surroundings, busy: string[], lanes: number): Promise<Parcel[]> {
  const { store, shards, now } = around;
  const parcels = await heads(around, await nextLanes(store, { shards: shards.ids, now: now(), busy, lanes }));
  const keys = parcels.flatMap(({ row: { gameId }, letter }) =>
    [isEdit(letter) ? boardOf(letter) : undefined, threadOf(letter)].flatMap((key) =>
      gameId && key ? { gameId, key } : [],
    ),
  );
  const boards = await findBoards(store, keys);
  const userIds = parcels.flatMap(({ letter }) => ('to' in letter && 'userId' in letter.to ? letter.to.userId : []));
  const people = await findPeople(store, userIds);

  for (const parcel of parcels) {
    const find = (key?: string): Board | undefined =>
      boards.find((board) => board.gameId === parcel.row.gameId && board.key === key);
    parcel.board = isEdit(parcel.letter) ? find(boardOf(parcel.letter)) : undefined;
    parcel.thread = find(threadOf(parcel.letter));
    parcel.person = people.find(({ id }) => `@${id}` === parcel.row.lane);
  }
  const first = parcels.filter((parcel) => makesMessage(parcel) && parcel.row.attemptedAt === null);
  await markAttempted(
    store,
    first.map(({ row }) => row.id),
    now(),
  );
  return parcels;
}
