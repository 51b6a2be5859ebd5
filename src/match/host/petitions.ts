import type { Seat } from '../../games/contract.js';
import type { Card } from '../../lib/card.js';
import { shortList } from '../../lib/pages.js';
import { panelButton, renderContext } from '../cards/render-context.js';
import { type Draft, livingPeople, openTurn } from '../play/draft.js';
import { seatedAs } from '../play/moves.js';
import { checkStillPlaying } from '../play/substitutes.js';
import { controlId } from '../state/ids.js';
import { type Person, type Petition, seatOf } from '../state/match.js';
import { Refusal } from '../state/refusal.js';
import { carryOut } from './powers.js';

function needed(draft: Draft): number {
  return Math.floor(livingPeople(draft).length / 2) + 1;
}

function backers(draft: Draft, { agreed }: Petition): Seat[] {
  return livingPeople(draft).filter((seat) => agreed.includes(seat));
}

export function petitionCard(draft: Draft, petition: Petition): Card {
  const { match, words } = draft;
  const { name } = renderContext(draft);
  const agreed = backers(draft, petition);
  return {
    title: words.host.petitions[petition.power],
    lines: [
      ...(petition.seat === undefined ? [] : [`**${name(petition.seat)}**`]),
      words.host.petition(needed(draft)),
      words.host.agreed(agreed.length, shortList(agreed.map(name), 1500, words.lobby.more)),
    ],
    rows: [
      [
        { id: controlId('agree', match.id, petition.id), label: words.host.agree, style: 'primary' },
        panelButton(draft),
      ],
    ],
    tone: 'notice',
  };
}

/** Returns whether it was carried. */
function count(draft: Draft, petition: Petition): boolean {
  if (livingPeople(draft).length > 0 && backers(draft, petition).length < needed(draft)) return false;
  draft.match.petition = null;
  carryOut(draft, { power: petition.power, seat: petition.seat, by: null, plays: true });
  return true;
}

/** For when the table shrinks, so that those who have agreed may now be enough. */
export function recount(draft: Draft): void {
  if (draft.match.petition) count(draft, draft.match.petition);
}

/** Asks the living players for a power that a host who plays does not have. It lapses with the phase. */
export function putToTheTable(draft: Draft, host: Person, power: Petition['power'], seat?: Seat): string {
  const { match, words } = draft;
  if (seat !== undefined) checkStillPlaying(draft, seat);
  if (match.petition?.power === power && match.petition.seat === seat) return words.host.putToTable;
  const own = seatOf(match, host.id);
  match.petition = { id: ++match.counter, power, seat, agreed: own === null ? [] : [own] };
  return count(draft, match.petition) ? words.host.done : words.host.putToTable;
}

export function agree(draft: Draft, person: Person, id: number): void {
  const { petition } = draft.match;
  openTurn(draft);
  const seat = seatedAs(draft, person);
  if (petition?.id !== id) throw new Refusal(draft.words.host.petitionClosed);
  checkStillPlaying(draft, seat);
  if (!petition.agreed.includes(seat)) petition.agreed.push(seat);
  count(draft, petition);
}
