import type { Seat } from '../../games/contract.js';
import { type Card, notice, paragraphs } from '../../lib/card.js';
import { at } from '../../lib/lists.js';
import { linesOf, literal, nameOf } from '../../lib/text.js';
import { dated, renderContext } from '../cards/render-context.js';
import { allChat } from '../cards/talk/chat.js';
import { shiftPhase, stopClocks } from '../play/clock.js';
import { seatComputer } from '../play/computers/seats.js';
import type { Draft } from '../play/draft.js';
import { finish } from '../play/ending.js';
import { putUpStandings } from '../play/live/boards.js';
import { announceClock } from '../play/live/notes.js';
import { leave, nameNarrator } from '../play/lobby.js';
import { inviteNarrator, letLook, seatNarrator } from '../play/narrator.js';
import { restartClocks } from '../play/pauses.js';
import { closePhase, endPhase } from '../play/phases.js';
import { announce, announceFor, moveTo } from '../play/post.js';
import { offerSeats } from '../play/seats/offers.js';
import { clearPlaces } from '../play/seats/placing.js';
import { quit } from '../play/seats/quitting.js';
import { substitute } from '../play/seats/substitutes.js';
import { checkText } from '../play/talk.js';
import { personIn } from '../state/holders.js';
import { limits } from '../state/limits.js';
import { isStranded, type LogEntry, type Match, type Person } from '../state/match.js';
import { Refusal } from '../state/refusal.js';
import { labelsOf, seatOf } from '../state/seats.js';
import { checkStillPlaying, running, viewFor } from '../state/snapshot.js';
import { closesAt } from '../state/time/phase.js';
import { usualExtension } from '../state/time/schedule.js';
import type { Power } from '../words/en/powers.js';

/** What a power is asked to do. Its row says which of the details it needs. */
export interface Request {
  power: Power;
  /** The phase that the button was made for. */
  phase?: string;
  seat?: Seat;
  person?: Person;
  length?: number;
  text?: string;
  /** An economy, whether Welfare is to be on there, and whether it decides that for itself. */
  group?: number;
  on?: boolean;
  vote?: boolean;
  venue?: Pick<Match, 'channelId' | 'threads'>;
}

export interface Use extends Request {
  /** Null when the table agreed on it. */
  by: Person | null;
  /** Whether they have a stake in the game. */
  plays: boolean;
  /** Writes the use into the host's log, and gives the sentence that announces it. */
  log(details?: Pick<LogEntry, 'whom' | 'length' | 'change'>): string;
}

function announceSeat(draft: Draft, { seat = -1, log }: Use): Seat {
  checkStillPlaying(draft, seat);
  const whom = { id: personIn(at(draft.match.seats, seat)) ?? '', name: at(labelsOf(draft.match), seat) };
  announce(draft, notice(log({ whom })));
  return seat;
}

export function pause(draft: Draft, { plays, log }: Use): undefined {
  if (running(draft).pause) throw new Refusal(draft.words.host.alreadyPaused);
  stopClocks(draft, 'host', { firm: !plays });
  announceClock(draft, log());
}

export function resume(draft: Draft, { plays, log }: Use): undefined {
  const { pause } = running(draft);
  if (!pause) throw new Refusal(draft.words.host.notPaused);
  const firm = pause.why === 'channel' ? pause.hostPause?.firm : pause.why === 'host' && pause.firm;
  if (plays && firm) throw new Refusal(draft.words.host.notYourPause);
  restartClocks(draft, log());
}

export function extend(draft: Draft, use: Use): undefined {
  const { phase } = running(draft);
  const before = closesAt(phase);
  if (before === null) throw new Refusal(draft.words.host.noClock);
  const length = use.length ?? usualExtension(running(draft));
  if (use.plays && length > phase.length) throw new Refusal(draft.words.host.extensionTooLong);
  shiftPhase(draft, length);
  phase.spent.cue = false;
  // Quiet hours can make it longer than was asked.
  announceClock(draft, use.log({ length: (closesAt(phase) ?? 0) - before }));
}

export function advance(draft: Draft, { log }: Use): undefined {
  const match = running(draft);
  const { phase } = match;
  const { clock } = phase;
  if (match.pause) restartClocks(draft, log());
  else announce(draft, notice(log()));
  // Resuming may itself have ended the phase, which is then the one step that was asked for.
  if (clock.is === 'held') closePhase(draft, false);
  else if (draft.unread) phase.closing = { at: phase.closing?.at ?? draft.now, byHand: true };
  else if (draft.match === match && match.phase === phase && phase.clock === clock) endPhase(draft, 'hand');
}

export function say(draft: Draft, use: Use): undefined {
  const typed = use.text ?? '';
  checkText(draft, typed, limits.speechLength);
  const { says } = running(draft).phase.spent;
  const by = use.plays ? 'plays' : 'runs';
  const most = limits.saysPerPhase[by];
  if (says.filter((each) => each === by).length >= most) throw new Refusal(draft.words.host.saidEnough(most));
  says.push(by);
  // Discord ends a quote at a line with nothing in it.
  const quoted = linesOf(typed, limits.speechLines).map((line) => `> ${literal(line) || '\u200b'}`);
  use.log();
  announceFor(draft, use.by?.id, notice(draft.words.host.says(nameOf(use.by)), ...quoted));
}

export function replace(draft: Draft, use: Use): undefined {
  const seat = announceSeat(draft, use);
  if (use.person) substitute(draft, seat, use.person);
  else offerSeats(draft, [seat], 'replaced');
}

export function computer(draft: Draft, use: Use): undefined {
  if (!running(draft).offers.some(({ seat }) => seat === use.seat)) throw new Refusal(draft.words.seats.notOnOffer);
  seatComputer(draft, announceSeat(draft, use));
}

export function remove(draft: Draft, use: Use): undefined {
  quit(draft, announceSeat(draft, use), 'removed');
}

export function removeFromLobby(draft: Draft, actor: Person, { seat = -1 }: Request): void {
  const { match, words } = draft;
  const player = match.seats[seat];
  if (!player) throw new Refusal(words.play.notStarted);
  if (!player.userId) {
    match.seats.splice(seat, 1);
    return;
  }
  const news = words.powers.remove.used(`**${nameOf(actor)}**`, renderContext(draft).name(seat));
  announce(draft, notice(news), [player.userId]);
  leave(draft, player.userId);
}

/** Three messages or so. */
const CHAT_IN_A_PEEK = 10_000;

/** Looking is a narrator's job, so theirs is neither announced nor logged. Only they are shown the rooms. */
export function peek(draft: Draft, { by, log }: Use): Card {
  const match = running(draft);
  const narrates = match.narrator !== null && by?.id === match.narrator.id;
  letLook(match, by?.id ?? '');
  if (!narrates) announce(draft, notice(log()));
  const card = draft.game.wording.peek(viewFor(draft, 'narrator'), renderContext(draft));
  const more = narrates ? allChat(draft, CHAT_IN_A_PEEK).lines : [draft.words.host.peeked];
  return dated(draft, { ...card, lines: paragraphs(card.lines, more) });
}

export function move(draft: Draft, { venue, log }: Use): undefined {
  const { match, words } = draft;
  if (!venue || venue.channelId === match.channelId) throw new Refusal(words.host.moveHow);
  const news = log();
  if (!isStranded(match)) announce(draft, notice(news, `<#${venue.channelId}>`));
  moveTo(draft, venue);
  if (isStranded(match)) restartClocks(draft, news);
  else announce(draft, notice(news));
}

/** The narrator's part goes with the game, once its new host accepts. A player cannot take it, so then the bot does. */
export function transfer(draft: Draft, { by, person, plays, log }: Use): undefined {
  const [match, { words }] = [running(draft), draft];
  if (!person) throw new Refusal(words.host.transferHow);
  const whom = { id: person.id, name: person.name };
  announce(draft, notice(log({ whom })), [whom.id]);
  match.host = { ...whom, limited: plays };
  if (!match.narrator || plays || match.narrator.id === whom.id) return;
  if (match.sat.includes(whom.id)) seatNarrator(draft, null);
  else inviteNarrator(draft, by ?? match.narrator, whom);
}

/** A narrator who hands a lobby over leaves the chair too, which is offered to the new host unless they play. */
export function transferLobby(draft: Draft, actor: Person, { person }: Request): void {
  const { match, game, words } = draft;
  if (!person) throw new Refusal(words.host.transferHow);
  const narrated = match.narrator !== null && match.narrator.id === match.host?.id && match.narrator.id !== person.id;
  const plays = seatOf(match, person.id) !== null;
  match.host = { id: person.id, name: person.name, limited: false };
  // Whoever chose the seating could now sit down.
  clearPlaces(match.seats);
  const news = words.powers.transfer.used(`**${nameOf(actor)}**`, nameOf(person));
  const role = game.wording.about(match.language).narrator;
  announce(draft, notice(news, ...(narrated && plays ? [words.host.noNarrator(role)] : [])), [person.id]);
  if (!narrated) return;
  nameNarrator(draft, null);
  if (plays) delete match.values.clock;
  else inviteNarrator(draft, actor, person);
}

export function end(draft: Draft, { log }: Use): undefined {
  finish(draft, log());
}

/** The answer is no panel, as the host's screen may be the one on the wall. */
export function standings(draft: Draft, { log }: Use): Card {
  log();
  putUpStandings(draft);
  return notice(draft.words.host.standingsShown(`<#${draft.match.channelId}>`));
}
