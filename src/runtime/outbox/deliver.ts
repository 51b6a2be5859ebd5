import { MINUTE, SECOND } from '../../games/settings.js';
import { LEFT_BEHIND, type Receipts } from '../../store/letters.js';
import { updatePerson } from '../../store/people.js';
import { channelLost, channelRegained, messageRejected } from '../mishaps.js';
import { NoSuchGame } from '../refusal.js';
import type { Runtime } from '../runtime.js';
import { departed } from '../substitutes.js';
import { type Courier, Undeliverable } from './courier.js';
import { channelOf, type Message } from './letter.js';
import type { Parcel } from './parcels.js';

/** About a day and a half of trying, after which a finished game's last words are given up. */
const MOST_FAILURES_AFTER_THE_END = 200;
const MOST_TRIES_AT_A_DEBRIEF = 5;

type Receipt = Partial<Receipts>;

interface Errand {
  runtime: Runtime;
  courier: Courier;
  parcel: Parcel;
}

function done({ row, merged }: Parcel): Receipt {
  return { done: [row.id, ...merged] };
}

function stalled({ runtime, parcel: { row } }: Errand, first: number, longest: number): Receipt {
  const retryAt = runtime.now() + Math.min(longest, first * 2 ** row.failures);
  return { stalled: [{ id: row.id, lane: row.lane, retryAt }] };
}

async function openDm({ runtime, courier, parcel }: Errand, userId: string): Promise<string> {
  if (parcel.person?.dmChannelId) return parcel.person.dmChannelId;
  const dmChannelId = await courier.openDm(userId);
  // Stored before anything is sent there: an answer written during downtime is found through it.
  await updatePerson(runtime.store, userId, { dmChannelId }, runtime.now());
  return dmChannelId;
}

/** Where threads cannot be made, the parent channel stands in; every card names its table. */
async function openThread({ courier }: Errand, parentId: string, name: string): Promise<string> {
  try {
    return await courier.openThread(parentId, name);
  } catch (error) {
    if (error instanceof Undeliverable) return parentId;
    throw error;
  }
}

/** One that cannot be made is given up after a few tries, or it would hold up the channel for good. */
async function debrief({ runtime, parcel: { row } }: Errand): ReturnType<Runtime['debrief']> {
  return runtime.debrief(row.gameId ?? '').catch((err: unknown) => {
    if (row.failures < MOST_TRIES_AT_A_DEBRIEF) throw err;
    runtime.log.error({ err, game: row.gameId }, 'a debrief could not be made');
    return null;
  });
}

async function post(errand: Errand, letter: Message): Promise<Receipt> {
  const { courier, parcel } = errand;
  const { row, marker } = parcel;
  const { gameId } = row;
  let channelId = 'userId' in letter.to ? await openDm(errand, letter.to.userId) : channelOf(row.lane);
  if ('thread' in letter.to && letter.to.thread && gameId && row.lane !== channelId) {
    const { key, name } = letter.to.thread;
    if (!parcel.thread) {
      return { shown: [{ gameId, key, channelId: await openThread(errand, channelId, name), messageId: '' }] };
    }
    channelId = parcel.thread.channelId;
  }
  const earlier = row.attemptedAt === null ? null : await courier.find(channelId, marker, row.attemptedAt);
  const report = letter.debrief && earlier === null ? await debrief(errand) : undefined;
  if (report === null) return done(parcel);
  const content = report ? { card: report.card } : letter.post;
  const messageId = earlier ?? (await courier.send(channelId, content, marker, report?.files));
  const shown = gameId && letter.board ? [{ gameId, key: letter.board, channelId, messageId }] : [];
  return { ...done(parcel), shown };
}

async function attempt(errand: Errand): Promise<Receipt> {
  const { runtime, courier, parcel } = errand;
  const { letter, board, row } = parcel;
  if (letter.how === 'look-up') {
    if (row.gameId && !(await courier.isMember(letter.guildId, letter.userId))) {
      await runtime.queue.change(row.gameId, (draft) => departed(draft, letter.userId));
    }
    return done(parcel);
  }
  if (letter.how === 'remind' && parcel.person?.reminders === false) return done(parcel);
  const { channelId, messageId } = board ?? { channelId: channelOf(row.lane), messageId: letter.messageId };
  if (messageId) await courier.edit(channelId, messageId, letter.post, parcel.marker);
  const receipt = board || letter.how === 'edit' ? done(parcel) : await post(errand, letter);
  if (row.gameId && (row.failures > 0 || letter.probe) && 'channelId' in letter.to)
    await runtime.queue.change(row.gameId, channelRegained);
  return receipt;
}

async function refused(errand: Errand, error: Undeliverable): Promise<Receipt> {
  const { runtime, parcel } = errand;
  const { row, board, thread } = parcel;
  const { code } = error;
  if (board?.key.startsWith(LEFT_BEHIND)) return done(parcel);
  if (code === 'no-message' && board) return { gone: [board] };
  if (code === 'rejected') {
    runtime.log.error({ err: error.cause, game: row.gameId }, 'Discord refused a message');
    if (row.gameId && !row.lane.startsWith('@')) await runtime.queue.change(row.gameId, messageRejected);
  }
  // A DM that fails leaves no trace: the panel is always one tap away.
  if (row.lane.startsWith('@') || (code !== 'no-channel' && code !== 'no-permission')) return done(parcel);

  const channelId = channelOf(row.lane);
  if (thread && thread.channelId !== channelId) return { shown: [{ ...thread, channelId }] };
  const waiting =
    row.gameId !== null && (await runtime.queue.change(row.gameId, (draft) => channelLost(draft, channelId, code)));
  if (!waiting && (code === 'no-channel' || row.failures >= MOST_FAILURES_AFTER_THE_END)) return done(parcel);
  return stalled(errand, 5 * SECOND, 10 * MINUTE);
}

/** Never throws: whatever happens, the receipt says what to record. */
export async function deliver(runtime: Runtime, courier: Courier, parcel: Parcel): Promise<Receipt> {
  const errand = { runtime, courier, parcel };
  try {
    return await attempt(errand).catch((error: unknown) => {
      if (error instanceof Undeliverable) return refused(errand, error);
      throw error;
    });
  } catch (err) {
    if (err instanceof NoSuchGame) return done(parcel);
    runtime.log.warn({ err, game: parcel.row.gameId }, 'a delivery failed and will be tried again');
    return stalled(errand, SECOND / 4, 15 * SECOND);
  }
}
