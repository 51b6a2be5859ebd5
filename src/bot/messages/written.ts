import { words } from '../../controls/words/index.js';
import type { PhaseName } from '../../games/contract.js';
import { type Card, notice, withNews } from '../../lib/card.js';
import type { Draft, Read } from '../../match/play/draft.js';
import { answerByDm } from '../../match/play/live/notes.js';
import { sendPanel } from '../../match/play/live/panels.js';
import { makeMove } from '../../match/play/moves.js';
import { Refusal } from '../../match/state/refusal.js';
import { seatOf } from '../../match/state/seats.js';
import { phaseName, running, type Snapshot } from '../../match/state/snapshot.js';
import { phaseKey } from '../../match/state/time/phase.js';
import { words as matchWords } from '../../match/words/index.js';
import { type Hearing, hear, question, tooLong } from '../../match/written/moves.js';
import { type Tokens, tokenise } from '../../match/written/tokens.js';
import { sendAlone } from '../../runtime/outbox/rows.js';
import { NotSaved } from '../../runtime/queue.js';
import type { Runtime } from '../../runtime/runtime.js';
import { languageOf } from '../../runtime/servers.js';
import { openGamesOf } from '../../store/games.js';

const MOST_GAMES_OFFERED = 5;

interface Heard extends Hearing {
  gameId: string;
  phase: string;
}

interface Dm {
  userId: string;
  /** Made once, and shared by all of the writer's games. */
  tokens: Tokens;
  /** An edit has none, as it is never caught up on. */
  read?: Read;
}

/** Words the answer, given the hearing as it stands when the answer is committed. */
type Answer = (draft: Draft, hearing: Hearing) => Card;

/** An answer from no game. */
export function reply(runtime: Runtime, userId: string, card: Card, read?: Read): Promise<void> {
  return sendAlone(runtime, { priority: 'first', to: { userId }, post: { card } }, read);
}

/** A fault in one game is no reason to leave the DM unread, which would hold up the writer's other games. */
function survive({ log }: Runtime, error: unknown): null {
  if (error instanceof NotSaved) throw error;
  log.error({ err: error }, 'a game could not take a written move');
  return null;
}

function hearDm(snapshot: Snapshot, { userId, tokens }: Dm): Heard | null {
  const { match } = snapshot;
  const seat = seatOf(match, userId);
  if (seat === null || match.status !== 'running') return null;
  return { ...hear(snapshot, seat, tokens), gameId: match.id, phase: phaseKey(match.phase) };
}

/** `shown` is the phase of the writer's last panel. After a backup is restored, that can be one still to come. */
function take(draft: Draft, { moves: [move], phase }: Heard, read: Read, shown?: PhaseName): void {
  const open = running(draft).phase;
  if (!move) return;
  if (shown && shown.number > open.number) throw new Refusal(draft.words.play.stale(phaseName(draft, shown)));
  if (read.at < open.openedAt && phase === phaseKey(open)) throw new Refusal(draft.words.written.earlier);
  const person = { id: read.userId, name: '' };
  const { seat, text, stands, withdrew } = makeMove(draft, person, { move, phase, id: read.messageId });
  draft.reads.push(read);
  if (stands && !withdrew) {
    sendPanel(draft, seat);
    return;
  }
  // The confirmation goes ahead of whatever the move set off.
  const consequences = draft.outgoing.splice(0);
  answerByDm(draft, read.userId, notice(`✅ ${text}`));
  draft.outgoing.push(...consequences);
}

async function sayFault(runtime: Runtime, { userId, read }: Dm): Promise<void> {
  await reply(runtime, userId, notice(words[await languageOf(runtime.store, userId)].errors.fault), read);
}

/** One that is too long is refused here, before any game is opened for it. */
async function readDm(runtime: Runtime, userId: string, typed: string, read?: Read): Promise<Dm | null> {
  const tokens = tokenise(typed);
  if (tokens) return { userId, tokens, read };
  await reply(runtime, userId, notice(tooLong(matchWords[await languageOf(runtime.store, userId)])), read);
  return null;
}

/** What each of the writer's running games makes of it. With none, the DM is answered here. */
async function hearAll(runtime: Runtime, dm: Dm): Promise<Heard[]> {
  const { queue, store } = runtime;
  const heard = await Promise.all(
    (await openGamesOf(store, dm.userId)).map((id) =>
      queue
        .read(id, (snapshot) => hearDm(snapshot, dm))
        .catch((error: unknown) => survive(runtime, error) ?? ('fault' as const)),
    ),
  );
  const hearings = heard.filter((each) => each !== null && each !== 'fault');
  if (hearings.length > 0) return hearings;
  if (heard.includes('fault')) await sayFault(runtime, dm);
  else await reply(runtime, dm.userId, notice(words[await languageOf(store, dm.userId)].written.noGame), dm.read);
  return [];
}

/** Each game sends its own buttons, and so takes them back when its phase closes. The queue commits them together. */
async function ask(runtime: Runtime, dm: Dm, hearings: Heard[], answer: Answer): Promise<void> {
  const asked = hearings.slice(0, MOST_GAMES_OFFERED).map(({ gameId }, index) =>
    runtime.queue.change(gameId, (draft) => {
      const hearing = hearDm(draft, dm);
      answerByDm(draft, dm.userId, hearing ? answer(draft, hearing) : notice(draft.words.play.over));
      if (dm.read && index === 0) draft.reads.push(dm.read);
    }),
  );
  await Promise.all(asked).catch((error: unknown) => survive(runtime, error) ?? sayFault(runtime, dm));
}

function takersOf(hearings: Heard[]): Heard[] {
  return hearings.filter(({ legal, vague, refusal }) => legal && !vague && refusal === null);
}

function likeliest(hearings: Heard[]): Heard[] {
  return [takersOf(hearings), hearings.filter(({ legal }) => legal)].find((some) => some.length > 0) ?? hearings;
}

/** A DM is a move or it is nothing: it is never passed on to anybody. */
export async function answerDm(
  runtime: Runtime,
  read: Read,
  typed: string,
  panels: Map<string, PhaseName> = new Map(),
): Promise<void> {
  const dm = await readDm(runtime, read.userId, typed, read);
  if (!dm) return;
  const hearings = await hearAll(runtime, dm);
  const takers = takersOf(hearings);
  // With no game that would take it, one that at least understood it can say why not.
  const [only, second] = takers.length > 0 ? takers : hearings.filter(({ sure }) => sure);
  if (takers.length > 1)
    return ask(runtime, dm, takers, (draft, { card }) => withNews(draft.words.written.whichGame, card));
  if (!only?.sure || second) return ask(runtime, dm, likeliest(hearings), question);
  try {
    await runtime.queue.change(only.gameId, (draft) => take(draft, only, read, panels.get(only.gameId)));
  } catch (error) {
    if (!(error instanceof Refusal)) return survive(runtime, error) ?? sayFault(runtime, dm);
    // The move itself may have been good and only late, and then its buttons would be for another phase.
    await ask(runtime, dm, [only], (draft, hearing) =>
      hearing.refusal === error.message ? question(draft, hearing) : notice(error.message),
    );
  }
}

export async function answerDmEdit(runtime: Runtime, userId: string, typed: string): Promise<void> {
  const dm = await readDm(runtime, userId, typed);
  if (!dm) return;
  await ask(runtime, dm, likeliest(await hearAll(runtime, dm)), (draft, { card }) =>
    withNews(draft.words.written.edited, card),
  );
}
