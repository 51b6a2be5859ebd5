import { FLOOR, type RenderContext, type Seat } from '../../../games/contract.js';
import type { ComputerTurn, Remark } from '../../../games/voice.js';
import { at } from '../../../lib/lists.js';
import { belongingTo, taggedIn } from '../../../lib/tags.js';
import { renderContext, unmarked } from '../../cards/render-context.js';
import type { Post } from '../../state/messages/outgoing.js';
import { inSecretPhase, livingPeople, running } from '../../state/snapshot.js';
import type { Draft } from '../draft.js';
import { addressOf, announce, announceLine } from '../post.js';
import { relay, speechCard } from '../talk.js';

/** A game's talk is remembered for so long, which is more than any game of Cartel has unprompted. */
const MOST_REMEMBERED = 300;

export function turnOf(draft: Draft, seat: Seat, round: number): ComputerTurn {
  const match = running(draft);
  const people = livingPeople(draft);
  const patient = round === 0 && draft.game.rules.awaited(match.state).some((each) => people.includes(each));
  const seated = match.seats.flatMap(({ computer }, each) => (computer === null ? each : []));
  return {
    lonePerson: seated.length === 1 ? seated[0] : undefined,
    random: draft.random,
    character: at(match.seats, seat).computer ?? 0,
    turn: round,
    patient,
    said: match.said,
  };
}

/** A room keeps its lines as plain text, so names go into them as they are. */
export function voiceContext(draft: Draft, seat: Seat): RenderContext {
  const context = renderContext(draft);
  const room = draft.game.rules.room(running(draft).state, seat);
  const name = room?.open && inSecretPhase(draft) ? context.label : context.name;
  return { ...context, name: (who) => unmarked(draft, name(who)) };
}

/** A computer has one line a phase in its room. */
function sayInRoom(draft: Draft, seat: Seat, text: string): void {
  const { state, phase } = running(draft);
  const room = draft.game.rules.room(state, seat);
  if (!room?.open || phase.spent.roomLines.includes(seat)) return;
  phase.spent.roomLines.push(seat);
  relay(draft, room, seat, text);
}

function remember(draft: Draft, seat: Seat, memo: unknown, prompted: boolean): void {
  const { said, phase } = running(draft);
  said.push({ seat, number: phase.number, prompted, memo });
  if (said.length <= MOST_REMEMBERED) return;
  const oldestAnswer = said.findIndex((each) => each.prompted);
  said.splice(Math.max(0, oldestAnswer), 1);
}

/** `answering` holds the id of the question, where that was a message. */
export function utter(
  draft: Draft,
  seat: Seat,
  { text, memo, inRoom, group }: Remark,
  answering?: Pick<Post, 'replyTo'>,
): void {
  if (inRoom) {
    sayInRoom(draft, seat, text);
    return;
  }
  const hasFloor = !answering && draft.game.rules.room(running(draft).state, seat) === FLOOR;
  remember(draft, seat, memo, hasFloor || answering !== undefined);
  const theirs = (line: string): string => belongingTo(taggedIn(text), line);
  if (hasFloor) {
    const card = speechCard(draft, seat, text);
    announce(draft, { ...card, lines: card.lines.map(theirs) });
    return;
  }
  const line = theirs(`**${renderContext(draft).name(seat)}:** ${text}`);
  announceLine(draft, line, [], addressOf(draft, group), answering?.replyTo);
}
