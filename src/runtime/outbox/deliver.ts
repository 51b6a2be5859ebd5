import { hash } from 'node:crypto';
import { MINUTE, SECOND } from '../../lib/time/units.js';
import { openingArrived } from '../../match/play/downtime.js';
import { channelLost, channelRegained, messageGotThrough, messageRejected } from '../../match/play/outages.js';
import { departed } from '../../match/play/seats/departures.js';
import { LEFT_BEHIND, type Message } from '../../match/state/outgoing.js';
import { boardKeyOf, isDmLane, lastInLane, type Receipts } from '../../store/outbox.js';
import { updatePerson } from '../../store/people.js';
import { NoSuchGame } from '../queue.js';
import type { Runtime } from '../runtime.js';
import { REST, STRIKES, type Strikes } from '../strikes.js';
import { updateTables } from '../tables.js';
import { catchUpNotice } from './catch-up.js';
import { type Delivery, threadOf } from './deliveries.js';
import { notifySubscribers } from './notify.js';
import { channelOf, toRows } from './rows.js';
import { NotYet, type Sender, Undeliverable } from './sender.js';

/** About a day and a half of trying, after which a finished game's last words are given up. */
const MOST_FAILURES_AFTER_THE_END = 200;
const MOST_TRIES_AT_A_DEBRIEF = 5;

type Receipt = Partial<Receipts>;

interface Attempt {
  runtime: Runtime;
  sender: Sender;
  strikes: Strikes;
  delivery: Delivery;
}

function done({ row, merged }: Delivery): Receipt {
  return { done: [row.id, ...merged] };
}

function stalled({ runtime, delivery: { row } }: Attempt, first: number, longest: number): Receipt {
  const retryAt = runtime.now() + Math.min(longest, first * 2 ** row.failures);
  return { stalled: [{ id: row.id, lane: row.lane, retryAt }] };
}

async function openDm({ runtime, sender, delivery }: Attempt, userId: string): Promise<string> {
  if (delivery.person?.dmChannelId) return delivery.person.dmChannelId;
  const dmChannelId = await sender.openDm(userId);
  // Stored before anything is sent there: an answer written during downtime is found through it.
  await updatePerson(runtime.store, userId, { dmChannelId }, runtime.now());
  return dmChannelId;
}

/** Where threads cannot be made, the parent channel stands in; every card names its table. */
async function openThread({ sender }: Attempt, parentId: string, name: string): Promise<string> {
  try {
    return await sender.openThread(parentId, name);
  } catch (error) {
    if (error instanceof Undeliverable) return parentId;
    throw error;
  }
}

/** One that cannot be made is given up after a few tries, or it would hold up the channel for good. */
async function debrief({ runtime, delivery: { row } }: Attempt): ReturnType<Runtime['debrief']> {
  return runtime.debrief(row.gameId ?? '').catch((err: unknown) => {
    if (row.failures < MOST_TRIES_AT_A_DEBRIEF) throw err;
    runtime.log.error({ err, game: row.gameId }, 'a debrief could not be made');
    return null;
  });
}

async function post(attempt: Attempt, message: Message): Promise<Receipt> {
  const { runtime, sender, delivery } = attempt;
  const { row, marker } = delivery;
  const { gameId } = row;
  let channelId = 'userId' in message.to ? await openDm(attempt, message.to.userId) : channelOf(row.lane);
  if ('thread' in message.to && message.to.thread && gameId && row.lane !== channelId) {
    const { key, name } = message.to.thread;
    if (!delivery.thread) {
      return { shown: [{ gameId, key, channelId: await openThread(attempt, channelId, name), messageId: '' }] };
    }
    channelId = delivery.thread.channelId;
  }
  const report = message.debrief ? await debrief(attempt) : undefined;
  if (report === null) return done(delivery);
  const content = report ? { card: report } : message.post;
  const earlier =
    row.attemptedAt === null
      ? null
      : await sender.find(channelId, content, marker, row.attemptedAt, await lastInLane(runtime.store, row.lane));
  const messageId = earlier ?? (await sender.send(channelId, content, marker));
  const shown = boardKeyOf(row, message.board).map((board) => ({ ...board, channelId, messageId }));
  const lanes = content.card?.rows?.length ? [] : [{ id: row.lane, messageId, sentAt: runtime.now() }];
  return { ...done(delivery), shown, lanes };
}

/** What goes to a channel in place of a DM. It belongs to the game only if that will want to edit it. */
function fallBack({ runtime, delivery }: Attempt, { how, otherwise }: Message): Receipt {
  if (!otherwise) return done(delivery);
  const { guildId, channelId, post, board } = otherwise;
  const message: Message = { how: how === 'edit' ? how : 'reply', to: { channelId }, post, board };
  return {
    ...done(delivery),
    added: toRows(runtime, [message], { gameId: board ? delivery.row.gameId : null, guildId }),
  };
}

async function send(attempt: Attempt): Promise<Receipt> {
  const { runtime, sender, delivery } = attempt;
  const { message, board, row } = delivery;
  if (message.how === 'look-up') {
    if (row.gameId && !(await sender.isMember(message.guildId, message.userId))) {
      await runtime.queue.change(row.gameId, (draft) => departed(draft, message.userId));
    }
    return done(delivery);
  }
  if (message.how === 'tables') {
    await updateTables(runtime, sender, message.gameId);
    return done(delivery);
  }
  if (message.how === 'notify') {
    return { ...done(delivery), added: await notifySubscribers(runtime, sender, row, message.alreadyTold) };
  }
  if (message.how === 'opened') {
    await runtime.queue.change(row.gameId ?? '', (draft) => openingArrived(draft, message.phase, message.to));
    return done(delivery);
  }
  if (message.how === 'open-dm') {
    await openDm(attempt, message.to.userId);
    return done(delivery);
  }
  if (message.how === 'remind' && delivery.person?.reminders === false) return done(delivery);
  if (message.how === 'edit' && !board && message.otherwise) return fallBack(attempt, message);
  const { channelId, messageId } = board ?? { channelId: channelOf(row.lane), messageId: message.messageId };
  if (messageId) await sender.edit(channelId, messageId, message.post, delivery.marker);
  const receipt = board || message.how === 'edit' ? done(delivery) : await post(attempt, message);
  if (row.gameId && (row.failures > 0 || message.probe) && 'channelId' in message.to)
    await runtime.queue.change(row.gameId, message.probe ? channelRegained : messageGotThrough);
  return receipt;
}

async function refused(attempt: Attempt, error: Undeliverable): Promise<Receipt> {
  const { runtime, delivery } = attempt;
  const { row, board, thread, message } = delivery;
  const { code } = error;
  if (board?.key.startsWith(LEFT_BEHIND)) return done(delivery);
  if (code === 'no-message' && board) return { gone: [board] };
  if (code === 'rejected') {
    runtime.log.error({ err: error.cause, game: row.gameId }, 'Discord refused a message');
    if (row.gameId && !row.lane.startsWith('@')) await runtime.queue.change(row.gameId, messageRejected);
  }
  if ('otherwise' in message && message.otherwise) return fallBack(attempt, message);
  // Any other DM that fails leaves no trace: the panel is always one tap away.
  if (row.lane.startsWith('@') || (code !== 'no-channel' && code !== 'no-permission')) return done(delivery);

  const channelId = channelOf(row.lane);
  if (thread && thread.channelId !== channelId) return { shown: [{ ...thread, channelId }] };
  const kept =
    row.gameId !== null && (await runtime.queue.change(row.gameId, (draft) => channelLost(draft, channelId, code)));
  if (!kept && (code === 'no-channel' || row.failures >= MOST_FAILURES_AFTER_THE_END)) return done(delivery);
  return stalled(attempt, 5 * SECOND, 10 * MINUTE);
}

function waiting({ runtime, delivery: { row, merged } }: Attempt, { ms }: NotYet): Receipt {
  const untried = row.attemptedAt === null ? [row.id, ...merged] : [];
  return { waiting: [{ lane: row.lane, retryAt: runtime.now() + ms, untried }] };
}

/** The notice is also the proof: if it gets through where the message does not, the trouble is no outage. */
async function tellOfTrouble({ runtime, sender, delivery }: Attempt): Promise<boolean> {
  const { row, thread, person, marker } = delivery;
  const channelId = isDmLane(row.lane) ? person?.dmChannelId : (thread?.channelId ?? channelOf(row.lane));
  if (!channelId) return false;
  try {
    const [content, own] = [await catchUpNotice(runtime, row), hash('sha256', marker).slice(0, marker.length)];
    const told = await sender.find(channelId, content, own, row.writtenAt, await lastInLane(runtime.store, row.lane));
    if (!told) await sender.send(channelId, content, own);
    return true;
  } catch {
    return false;
  }
}

/** A thread's messages go to its parent instead, and a board is posted afresh. */
function giveUp({ delivery }: Attempt): Receipt {
  const { row, message, board, thread } = delivery;
  const key = threadOf(message);
  if (key && row.gameId && !thread && row.lane !== channelOf(row.lane)) {
    return { shown: [{ gameId: row.gameId, key, channelId: channelOf(row.lane), messageId: '' }] };
  }
  return board && message.how === 'show' ? { gone: [board] } : done(delivery);
}

async function failed(attempt: Attempt, err: unknown): Promise<Receipt> {
  const { runtime, strikes, delivery } = attempt;
  const { row, message, marker } = delivery;
  // Only the database can fail an `opened` row, and a clock is waiting for it.
  const count = message.how === 'opened' ? 0 : strikes.add(marker);
  if (count === STRIKES.toTell && 'post' in message && !(await tellOfTrouble(attempt))) strikes.clear(marker);
  if (count < STRIKES.toGiveUp) {
    runtime.log.warn({ err, game: row.gameId }, 'a delivery failed and will be tried again');
    return stalled(attempt, REST.first, REST.longest);
  }
  strikes.clear(marker);
  runtime.log.error({ err, game: row.gameId }, 'a message kept failing while Discord was well, and was given up');
  return giveUp(attempt);
}

/** Never throws: whatever happens, the receipt says what to record. */
export async function deliver(attempt: Attempt): Promise<Receipt> {
  try {
    return await send(attempt).catch((error: unknown) => {
      if (error instanceof Undeliverable) return refused(attempt, error);
      throw error;
    });
  } catch (error) {
    if (error instanceof NoSuchGame) return done(attempt.delivery);
    return error instanceof NotYet ? waiting(attempt, error) : failed(attempt, error);
  }
}
