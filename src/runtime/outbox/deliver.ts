import { hash } from 'node:crypto';
import { notice } from '../../lib/card.js';
import { untagged } from '../../lib/tags.js';
import { clip } from '../../lib/text.js';
import { backOff, type Rests } from '../../lib/time/back-off.js';
import { MINUTE, SECOND } from '../../lib/time/units.js';
import { channelLost, channelRegained, messageGotThrough, messageRejected } from '../../match/play/outages.js';
import { channelOf, isDmLane } from '../../match/state/messages/lanes.js';
import { type Message, notifies, type Post } from '../../match/state/messages/outgoing.js';
import { isFromRoom, stillReadable } from '../../match/state/rooms.js';
import { boardKeyOf, lastInLane, type Receipts } from '../../store/outbox.js';
import { NoSuchGame } from '../queue.js';
import type { Runtime } from '../runtime.js';
import { REST, STRIKES, type Strikes } from '../strikes.js';
import { readAfterLateEnding } from '../unread.js';
import { catchUpNotice } from './catch-up.js';
import { type Delivery, threadOf } from './deliveries.js';
import { toRows } from './rows.js';
import { NotYet, type Sender, Undeliverable } from './sender.js';
import { openDm, runTask } from './tasks.js';

/** About a day and a half of trying, after which a finished game's last words are given up. */
const MOST_FAILURES_AFTER_THE_END = 200;
const MOST_TRIES_AT_A_DEBRIEF = 5;

/** After this many tries that failed while Discord was well, a message goes without its pictures. */
const MOST_TRIES_AT_AN_UPLOAD = 3;

const LONGEST_LEAD = 150;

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

function stalled({ runtime, delivery: { row } }: Attempt, rests: Rests): Receipt {
  return { stalled: [{ id: row.id, lane: row.lane, retryAt: runtime.now() + backOff(rests, row.failures) }] };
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

function toSend({ strikes, delivery }: Attempt, post: Post): Post {
  const failing = post.card?.pictures && strikes.count(delivery.marker) >= MOST_TRIES_AT_AN_UPLOAD;
  return failing && post.card ? { ...post, card: { ...post.card, pictures: undefined } } : post;
}

/**
 * A card shows nothing in a notification, so one that notifies is first sent as a few plain words, and then edited into
 * itself. Only a channel's card, which holds no secret, may lend those words.
 */
function leadOf(post: Post): Post | null {
  const { text, card, ping, lead, replyTo } = post;
  if (!card || card.plain || !notifies(post)) return null;
  const words = lead ?? clip(untagged([card.title, card.lines.find(Boolean)].filter(Boolean).join('\n')), LONGEST_LEAD);
  const said = [text, words].filter(Boolean).join('\n');
  return said ? { text: said, ping, lead: words, replyTo } : null;
}

async function post(attempt: Attempt, message: Message): Promise<Receipt> {
  const { runtime, sender, delivery } = attempt;
  const { row, marker, person } = delivery;
  const { gameId } = row;
  let channelId =
    'userId' in message.to ? await openDm({ runtime, sender, person }, message.to.userId) : channelOf(row.lane);
  if ('thread' in message.to && message.to.thread && gameId && row.lane !== channelId) {
    const { key, name } = message.to.thread;
    if (!delivery.thread)
      return {
        shown: [{ ownerId: gameId, key, channelId: await openThread(attempt, channelId, name), messageId: '' }],
      };
    channelId = delivery.thread.channelId;
  }
  if (message.echo && channelId === channelOf(row.lane)) return done(delivery);
  const report = message.debrief ? await debrief(attempt) : undefined;
  if (report === null) return done(delivery);
  // An earlier format sent no lead, and may have sent this already.
  const lead = delivery.untagged ? null : leadOf(message.post);
  const content = lead ?? toSend(attempt, report ? { card: report } : message.post);
  const earlier =
    row.attemptedAt === null
      ? null
      : await sender.find(channelId, content, marker, row.attemptedAt, await lastInLane(runtime.store, row.lane));
  const messageId = earlier ?? (await sender.send(channelId, content, marker));
  const shown = boardKeyOf(row, message.key).map((board) => ({ ...board, channelId, messageId }));
  const lanes = content.card?.rows?.length ? [] : [{ id: row.lane, messageId, sentAt: runtime.now() }];
  return { ...(lead ? { led: [{ id: row.id, channelId, messageId }] } : done(delivery)), shown, lanes };
}

/** What goes to a channel in place of a DM. It belongs to the game only if that will want to edit it. */
function fallBack({ runtime, delivery }: Attempt, { how, key, otherwise }: Message): Receipt {
  if (!otherwise) return done(delivery);
  const { guildId, channelId, post } = otherwise;
  const origin = { gameId: key ? delivery.row.gameId : null, guildId };
  return { ...done(delivery), added: toRows(runtime, [{ how, to: { channelId }, post, key }], origin) };
}

function isInOldChannel({ message, row }: Delivery): boolean {
  return (
    'post' in message &&
    message.key !== undefined &&
    'channelId' in message.to &&
    message.to.channelId !== channelOf(row.lane)
  );
}

async function send(attempt: Attempt, message: Message): Promise<Receipt> {
  const { runtime, sender, delivery } = attempt;
  const { board, row, person, marker } = delivery;
  const { how, to, otherwise, probe } = message;
  if (message.reminder && person?.reminders === false) return done(delivery);
  // The game has moved since, so this live message has a successor.
  if (how !== 'edit' && isInOldChannel(delivery)) return done(delivery);
  if (how === 'edit' && !board && otherwise) return fallBack(attempt, message);
  const channelId = row.leadChannelId ?? board?.channelId ?? channelOf(row.lane);
  const messageId = row.leadId ?? board?.messageId ?? message.messageId;
  if (messageId) await sender.edit(channelId, messageId, toSend(attempt, message.post), marker);
  const receipt = messageId || how === 'edit' ? done(delivery) : await post(attempt, message);
  if (row.gameId && (row.failures > 0 || probe) && 'channelId' in to && !message.leftBehind)
    await runtime.queue.change(row.gameId, probe ? channelRegained : messageGotThrough);
  if (row.gameId && 'channelId' in to && how === 'send') await readAfterLateEnding(runtime, row.gameId, row.writtenAt);
  return receipt;
}

/** Whoever has left a room since this was written is sent none of its lines. Null if it has nothing else to say. */
async function forReader({ runtime, delivery: { row } }: Attempt, message: Message): Promise<Message | null> {
  const { to, post } = message;
  const { card } = post;
  if (!row.gameId || !('userId' in to) || !card?.lines.some(isFromRoom)) return message;
  const lines = await runtime.queue.read(row.gameId, (snapshot) => stillReadable(snapshot, to.userId, card.lines));
  return lines.length === 0 ? null : { ...message, post: { ...post, card: { ...card, lines } } };
}

/** A line's lead may be out already. It would stay as news of nothing, so it says what became of the line. */
async function withdraw({ runtime, sender, delivery }: Attempt, { post }: Message): Promise<Receipt> {
  const { row, marker, person } = delivery;
  const [lead, channelId] = [leadOf(post), row.leadChannelId ?? person?.dmChannelId];
  if (!lead || !channelId || !row.gameId || row.attemptedAt === null) return done(delivery);
  const messageId =
    row.leadId ??
    (await sender.find(channelId, lead, marker, row.attemptedAt, await lastInLane(runtime.store, row.lane)));
  if (messageId) {
    const card = await runtime.queue.read(row.gameId, ({ words }) => notice(words.rooms.withdrawn));
    await sender.edit(channelId, messageId, { text: post.text, card }, marker);
  }
  return done(delivery);
}

async function perform(attempt: Attempt): Promise<Receipt> {
  const { runtime, sender, delivery } = attempt;
  const { message, row, person } = delivery;
  if ('post' in message) {
    const allowed = await forReader(attempt, message);
    return allowed ? send(attempt, allowed) : withdraw(attempt, message);
  }
  return { ...done(delivery), added: await runTask({ runtime, sender, row, person }, message) };
}

/** A thread has its parent's permissions, so its refusal may be the parent's. Reading the parent tells which. */
async function isOutOfReach({ runtime, sender, delivery }: Attempt, channelId: string): Promise<boolean> {
  try {
    await sender.find(channelId, {}, delivery.marker, runtime.now());
    return false;
  } catch (error) {
    if (error instanceof Undeliverable) return true;
    throw error;
  }
}

async function refused(attempt: Attempt, error: Undeliverable): Promise<Receipt> {
  const { runtime, delivery } = attempt;
  const { row, board, thread, message } = delivery;
  const { code } = error;
  if (isInOldChannel(delivery) || ('post' in message && message.leftBehind)) return done(delivery);
  if (code === 'no-message' && row.leadId) return { ...done(delivery), gone: board ? [board] : [] };
  if (code === 'no-message' && board) return { gone: [board] };
  if (code === 'rejected') {
    runtime.log.error({ err: error.cause, game: row.gameId }, 'Discord refused a message');
    if (row.gameId && !isDmLane(row.lane)) await runtime.queue.change(row.gameId, messageRejected);
  }
  if ('otherwise' in message && message.otherwise) return fallBack(attempt, message);
  // Any other DM that fails leaves no trace: the panel is always one tap away.
  if (isDmLane(row.lane) || (code !== 'no-channel' && code !== 'no-permission')) return done(delivery);

  const channelId = channelOf(row.lane);
  const onlyThread = thread && !(code === 'no-permission' && (await isOutOfReach(attempt, channelId)));
  if (onlyThread && thread.channelId !== channelId) return { shown: [{ ...thread, channelId }] };
  // What could not be edited was left in that thread, so the parent has not been lost.
  if (onlyThread && (row.leadChannelId ?? board?.channelId ?? channelId) !== channelId)
    return { ...(row.leadId && done(delivery)), gone: board ? [board] : [] };
  const kept =
    row.gameId !== null && (await runtime.queue.change(row.gameId, (draft) => channelLost(draft, channelId, code)));
  // A message that was in a deleted channel will never be there to edit, wherever its game goes.
  if (code === 'no-channel' && 'post' in message && message.how === 'edit') return done(delivery);
  if (!kept && (code === 'no-channel' || row.failures >= MOST_FAILURES_AFTER_THE_END)) return done(delivery);
  return stalled(attempt, { first: 5 * SECOND, longest: 10 * MINUTE });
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
    return { shown: [{ ownerId: row.gameId, key, channelId: channelOf(row.lane), messageId: '' }] };
  }
  return board && !row.leadId && 'post' in message && message.how === 'show' ? { gone: [board] } : done(delivery);
}

async function failed(attempt: Attempt, err: unknown): Promise<Receipt> {
  const { runtime, strikes, delivery } = attempt;
  const { row, message, marker } = delivery;
  // Only the database can fail an `opened` row, and a clock is waiting for it.
  const count = 'task' in message && message.task === 'opened' ? 0 : strikes.add(marker);
  if (count === STRIKES.toTell && 'post' in message && !(await tellOfTrouble(attempt))) strikes.clear(marker);
  if (count < STRIKES.toGiveUp) {
    runtime.log.warn({ err, game: row.gameId }, 'a delivery failed and will be tried again');
    return stalled(attempt, REST);
  }
  strikes.clear(marker);
  runtime.log.error({ err, game: row.gameId }, 'a message kept failing while Discord was well, and was given up');
  return giveUp(attempt);
}

/** Never throws: whatever happens, the receipt says what to record. */
export async function deliver(attempt: Attempt): Promise<Receipt> {
  try {
    return await perform(attempt).catch((error: unknown) => {
      if (error instanceof Undeliverable) return refused(attempt, error);
      throw error;
    });
  } catch (error) {
    if (error instanceof NoSuchGame) return done(attempt.delivery);
    return error instanceof NotYet ? waiting(attempt, error) : failed(attempt, error);
  }
}
