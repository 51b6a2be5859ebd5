import type { Seat } from '../../../games/contract.js';
import type { ComputerTurn, Remark } from '../../../games/voice.js';
import { at } from '../../../lib/lists.js';
import { renderContext } from '../../cards/render-context.js';
import { livingPeople, running } from '../../state/snapshot.js';
import type { Draft } from '../draft.js';
import { addressOf, announceLine } from '../post.js';
import { relay } from '../talk.js';

/** A game's talk is remembered for so long, which is more than any game of Cartel has unprompted. */
const MOST_REMEMBERED = 300;

export function turnOf(draft: Draft, seat: Seat, round: number): ComputerTurn {
  const match = running(draft);
  const people = livingPeople(draft);
  const patient = round === 0 && draft.game.rules.awaited(match.state).some((each) => people.includes(each));
  return {
    random: draft.random,
    character: at(match.seats, seat).computer ?? 0,
    turn: round,
    patient,
    said: match.said,
  };
}

export function utter(draft: Draft, seat: Seat, { text, memo, inRoom, table }: Remark, prompted: boolean): void {
  const match = running(draft);
  const room = draft.game.rules.room(match.state, seat);
  if (inRoom) {
    if (room?.open) relay(draft, room, seat, text);
    return;
  }
  match.said.push({ seat, number: match.phase.number, prompted: prompted || room?.public === true, memo });
  if (match.said.length > MOST_REMEMBERED)
    match.said.splice(
      Math.max(
        0,
        match.said.findIndex((each) => each.prompted),
      ),
      1,
    );
  announceLine(draft, `**${renderContext(draft).name(seat)}:** ${text}`, [], addressOf(draft, table));
}
