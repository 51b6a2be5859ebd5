import { SnowflakeUtil } from 'discord.js';
import { relayRefusal } from '../../controls/relay.js';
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
import {
  answerLine,
  type Line,
  lineText,
  type Prospect,
  prospectOf,
  sendStraight,
  straightTo,
} from '../../match/written/lines.js';
import { type Hearing, hear, question, tooLong } from '../../match/written/moves.js';
import { type Tokens, tokenise } from '../../match/written/text/tokens.js';
import { giveWay } from '../../runtime/give-way.js';
import { sendAlone } from '../../runtime/outbox/rows.js';
import { NotSaved } from '../../runtime/queue.js';
import type { Runtime } from '../../runtime/runtime.js';
import { languageOf } from '../../runtime/servers.js';
import { openGamesOf } from '../../store/games.js';

const MOST_GAMES_OFFERED = 5;
/** A DM of more characters than this is seldom a move, and takes long to read, so others' moves go first. */
const LONG_DM = 300;

interface Heard extends Hearing, Prospect {
  gameId: string;
  phase: string;
}

interface Dm {
  userId: string;
  /** Made once, and shared by all of the writer's games. */
  tokens: Tokens;
  long: boolean;
  /** An edit has none, as it is never caught up on. */
  read?: Read;
  /** The DM as a line for a room in one game. An edit is never one. */
  lineIn?(gameId: string): Line;
}

const NO_PROSPECT: Prospect = { hasRoom: false, looksLikeMove: false, straight: false };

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

function hearDm(snapshot: Snapshot, { userId, tokens, lineIn }: Dm): Heard | null {
  const { match } = snapshot;
  const seat = seatOf(match, userId);
  if (seat === null || match.status !== 'running') return null;
  const hearing = hear(snapshot, seat, tokens);
  const prospect = lineIn ? prospectOf(snapshot, seat, lineIn(match.id), hearing) : NO_PROSPECT;
  return { ...hearing, ...prospect, gameId: match.id, phase: phaseKey(match.phase) };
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
  if (tokens) return { userId, tokens, long: typed.length > LONG_DM, read };
  await reply(runtime, userId, notice(tooLong(matchWords[await languageOf(runtime.store, userId)])), read);
  return null;
}

/** What each of the writer's running games makes of it. With none, the DM is answered here. */
async function hearAll(runtime: Runtime, dm: Dm): Promise<Heard[]> {
  const { queue, store } = runtime;
  if (dm.long) await giveWay();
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
  if (dm.long) await giveWay();
  const asked = hearings.slice(0, MOST_GAMES_OFFERED).map(({ gameId }, index) =>
    runtime.queue.change(gameId, (draft) => {
      const hearing = hearDm(draft, dm);
      if (hearing && dm.lineIn) answerLine(draft, dm.lineIn(gameId), hearing, answer(draft, hearing));
      else answerByDm(draft, dm.userId, hearing ? answer(draft, hearing) : notice(draft.words.play.over));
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

/** The games that could take it as a move, and then those with a room for it. Plain talk is for the rooms alone. */
function withRooms(asMove: Heard[], hearings: Heard[]): Heard[] {
  const rooms = hearings.filter(({ hasRoom }) => hasRoom);
  const likely = asMove.filter(({ legal, looksLikeMove }) => rooms.length === 0 || legal || looksLikeMove);
  return [...new Set([...likely, ...rooms])];
}

function linesOf(
  { userId, messageId: id, at }: Read,
  typed: string,
  panels: Map<string, PhaseName>,
): (gameId: string) => Line {
  // A connection that resumes is given its messages late.
  const line = { id, userId, writtenAt: Math.min(at, SnowflakeUtil.timestampFrom(id)), text: lineText(typed) };
  return (gameId) => ({ ...line, shown: panels.get(gameId) });
}

/** Returns whether the DM has been answered. The line and the mark that it was read are one commit, so it goes once. */
async function passOn(runtime: Runtime, gameId: string, line: Line, read: Read): Promise<boolean> {
  const refusal = await relayRefusal(runtime, gameId, (guildId) => runtime.membershipOf(guildId, line.userId));
  return runtime.queue.change(gameId, (draft) => {
    if (refusal !== null) answerByDm(draft, line.userId, notice(refusal));
    else if (!sendStraight(draft, line)) return false;
    draft.reads.push(read);
    return true;
  });
}

/** A DM is a move if it can only be one. Otherwise it goes to the room that its writer has chosen, or they are asked. */
export async function answerDm(
  runtime: Runtime,
  read: Read,
  typed: string,
  panels: Map<string, PhaseName> = new Map(),
): Promise<void> {
  const readable = await readDm(runtime, read.userId, typed, read);
  if (!readable) return;
  const dm = { ...readable, lineIn: linesOf(read, typed, panels) };
  const hearings = await hearAll(runtime, dm);
  const takers = takersOf(hearings);
  // With no game that would take it, one that at least understood it can say why not.
  const [only, second] = takers.length > 0 ? takers : hearings.filter(({ sure }) => sure);
  const room = straightTo(hearings);
  try {
    if (room && (await passOn(runtime, room.gameId, dm.lineIn(room.gameId), read))) return;
    if (only?.sure && !second)
      return await runtime.queue.change(only.gameId, (draft) => take(draft, only, read, panels.get(only.gameId)));
  } catch (error) {
    if (!(error instanceof Refusal) || !only) return survive(runtime, error) ?? sayFault(runtime, dm);
    // The move itself may have been good and only late, and then its buttons would be for another phase.
    return ask(runtime, dm, withRooms([only], hearings), (draft, hearing) =>
      hearing.refusal === error.message || draft.match.id !== only.gameId
        ? question(draft, hearing)
        : notice(error.message),
    );
  }
  const several = takers.length > 1;
  await ask(runtime, dm, withRooms(likeliest(hearings), hearings), (draft, hearing) =>
    several && hearing.legal ? withNews(draft.words.written.whichGame, hearing.card) : question(draft, hearing),
  );
}

export async function answerDmEdit(runtime: Runtime, userId: string, typed: string): Promise<void> {
  const dm = await readDm(runtime, userId, typed);
  if (!dm) return;
  await ask(runtime, dm, likeliest(await hearAll(runtime, dm)), (draft, { card }) =>
    withNews(draft.words.written.edited, card),
  );
}
