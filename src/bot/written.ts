import type { Message } from 'discord.js';
import { placesOf } from '../controls/context.js';
import { words } from '../controls/words/index.js';
import type { PhaseName } from '../games/contract.js';
import { type Card, notice, withNews } from '../lib/card.js';
import type { Language } from '../lib/language.js';
import { headingOf } from '../match/cards/render-context.js';
import type { Draft, Read } from '../match/play/draft.js';
import { makeMove } from '../match/play/moves.js';
import { postPanels, sendDm } from '../match/play/post.js';
import { limits } from '../match/state/limits.js';
import { phaseKey } from '../match/state/phase.js';
import { Refusal } from '../match/state/refusal.js';
import { phaseName, running } from '../match/state/snapshot.js';
import { type Hearing, hear, moveAloud } from '../match/written/moves.js';
import { toRows } from '../runtime/outbox/rows.js';
import { NotSaved } from '../runtime/queue.js';
import type { Runtime } from '../runtime/runtime.js';
import { languageOf } from '../runtime/servers.js';
import { gameIn, openGamesOf } from '../store/games.js';
import { addToOutbox } from '../store/outbox.js';

const MOST_GAMES_OFFERED = 5;

/** An answer that changes no game. `read` is recorded with it, so that the DM is answered exactly once. */
async function reply(
  runtime: Runtime,
  userId: string,
  posts: { text?: string; card: Card }[],
  read?: Read,
): Promise<void> {
  const outgoing = posts.map((post) => ({ how: 'reply', to: { userId }, post }) as const);
  await addToOutbox(runtime.store, toRows(runtime, outgoing, { gameId: null, guildId: null }), read);
  runtime.wakeOutbox();
}

/** A fault in one game is no reason to leave the DM unread, which would hold up the writer's other games. */
function survive({ log }: Runtime, error: unknown): null {
  if (error instanceof NotSaved) throw error;
  log.error({ err: error }, 'a game could not take a written move');
  return null;
}

function refusalCard(runtime: Runtime, error: unknown, language: Language): Card {
  if (!(error instanceof Refusal)) return survive(runtime, error) ?? notice(words[language].errors.fault);
  // Its panel is left out: nothing would bring that copy up to date.
  return notice(error.message);
}

/** `shown` is the phase of the writer's last panel. After a backup is restored, that can be one still to come. */
function take(draft: Draft, { moves: [move], phase }: Hearing, read: Read, shown?: PhaseName): void {
  const open = running(draft).phase;
  if (!move) return;
  if (shown && shown.number > open.number) throw new Refusal(draft.words.play.stale(phaseName(draft, shown)));
  if (read.at < open.openedAt && phase === phaseKey(open)) throw new Refusal(draft.words.play.writtenEarlier);
  const { seat, text, stands } = makeMove(draft, { id: read.userId, name: '' }, { move, phase, id: read.messageId });
  draft.reads.push(read);
  if (stands && move.do !== 'unvote') {
    postPanels(draft, [seat], 'reply');
    return;
  }
  // The confirmation goes ahead of whatever the move set off.
  const consequences = draft.outgoing.splice(0);
  sendDm(draft, read.userId, notice(`✅ ${text}`), 'reply');
  draft.outgoing.push(...consequences);
}

/** A DM is a move or it is nothing: it is never passed on to anybody. */
export async function answerDm(
  runtime: Runtime,
  read: Read,
  typed: string,
  panels: Map<string, PhaseName> = new Map(),
): Promise<void> {
  const { queue, store } = runtime;
  const { userId } = read;
  const tooLong = typed.length > limits.writtenLength;
  const ids = await openGamesOf(store, userId);
  const heard = await Promise.all(
    ids.map((id) =>
      queue
        .read(id, (draft) => hear(draft, userId, tooLong ? '' : typed))
        .catch((error: unknown) => survive(runtime, error) ?? ('fault' as const)),
    ),
  );
  const hearings = heard.filter((each) => each !== null && each !== 'fault');
  const { written: text, errors } = words[hearings[0]?.language ?? (await languageOf(store, userId))];
  if (hearings.length === 0) {
    return reply(runtime, userId, [{ card: notice(heard.includes('fault') ? errors.fault : text.noGame) }], read);
  }
  if (tooLong) return reply(runtime, userId, [{ card: notice(text.tooLong(limits.writtenLength)) }], read);

  const takers = hearings.filter(({ legal, moves, vague }) => legal && moves.length > 0 && !vague);
  // With no game that would take it, one that at least understood it can say why not.
  const [only, second] = takers.length > 0 ? takers : hearings.filter(({ sure }) => sure);
  if (only?.sure && !second) {
    return queue
      .change(only.gameId, (draft) => take(draft, only, read, panels.get(only.gameId)))
      .catch((error: unknown) =>
        reply(runtime, userId, [{ text: only.heading, card: refusalCard(runtime, error, only.language) }], read),
      );
  }
  const doubt = takers.length > 1 ? text.whichGame : text.unclear;
  const likeliest = [takers, hearings.filter(({ legal }) => legal)].find((some) => some.length > 0) ?? hearings;
  const offered = likeliest.slice(0, MOST_GAMES_OFFERED);
  return reply(
    runtime,
    userId,
    offered.map(({ heading, card }) => ({ text: heading, card: withNews(doubt, card) })),
    read,
  );
}

/** `@bot vote Gus` in a game's channel. The board shows the vote; anything else is said by DM. */
export async function answerMention(runtime: Runtime, message: Message): Promise<void> {
  const [, botId, typed = ''] = /^\s*<@!?(\d+)>[\s,:]*(.*)$/s.exec(message.content) ?? [];
  if (botId !== message.client.user.id || typed.length > limits.writtenLength) return;
  const gameId = await gameIn(runtime.store, placesOf(message));
  if (gameId === null) return;
  const userId = message.author.id;
  let text: string | undefined;
  let language: Language = 'en';
  await runtime.queue
    .change(gameId, (draft) => {
      [text, language] = [headingOf(draft), draft.match.language];
      const card = moveAloud(draft, { id: userId, name: '' }, typed, message.id);
      if (card) sendDm(draft, userId, card, 'reply');
    })
    .catch((error: unknown) => reply(runtime, userId, [{ text, card: refusalCard(runtime, error, language) }]));
}
