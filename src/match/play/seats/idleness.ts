import type { Seat } from '../../../games/contract.js';
import { notice, withButtons } from '../../../lib/card.js';
import { at, chunks } from '../../../lib/lists.js';
import { hereButton, panelButton } from '../../cards/buttons.js';
import { renderContext } from '../../cards/render-context.js';
import { STRIKES_TO_ACT } from '../../state/limits.js';
import { inSecretPhase, livingPeople, phaseName, running, type Snapshot } from '../../state/snapshot.js';
import { type OpenPhase, timerOf } from '../../state/time/phase.js';
import type { Draft } from '../draft.js';
import { announceNote, sendNote } from '../live/notes.js';
import { lookUp } from '../post.js';
import { markPresent, offerSeats, reprieve } from './offers.js';

const PRODS_PER_MESSAGE = 25;

/** After this many private prods, somebody who is silent in an Anonymous economy is left in peace. */
const MOST_PRIVATE_PRODS = 2;

/** A sign of life. A night move is never one: it would show in public when the seat's offer was withdrawn. */
export function noteActivity(draft: Draft, seat: Seat): void {
  const match = running(draft);
  const silence = draft.game.rules.silence(match.state, seat);
  if (silence === null && inSecretPhase(draft)) return;
  markPresent(at(match.seats, seat));
  if (silence !== 'private') reprieve(match, seat);
}

/** The seats of those talkers who had given no sign of life. Talk counts only in a public phase, where it is play. */
export function quietUntilNow(snapshot: Snapshot, talkers: string[]): Seat[] {
  if (inSecretPhase(snapshot)) return [];
  return livingPeople(snapshot).filter((seat) => {
    const { userId, active } = at(snapshot.match.seats, seat);
    return !active && talkers.some((id) => id === userId);
  });
}

/** By the phase's own clock, which leaves out pauses. */
function timeRun(phase: OpenPhase, now: number): number {
  const left = (timerOf(phase)?.deadline ?? now) - now;
  return Math.min(now - phase.openedAt, Math.max(0, phase.length - left));
}

/**
 * Counts a strike against everyone who was silent in the open phase: if it `ranOut`, or else once they have been quiet
 * for as long as it could have lasted. Only phases that judge a seat add to that. Returns what to do once the phase's
 * own news is out: first a prod, which is silent as that news has pinged, and then an offer of the seat,
 * unless there is a narrator to decide that.
 */
export function judgeSilence(draft: Draft, ranOut: boolean): () => void {
  const [match, { game, words, now }] = [running(draft), draft];
  const { phase } = match;
  const missed = phaseName(draft, phase);
  const silent = livingPeople(draft)
    .map((seat) => ({ seat, player: at(match.seats, seat), shows: game.rules.silence(match.state, seat) }))
    .filter(({ player, shows }) => shows !== null && !player.active);
  for (const { player } of silent) player.quietFor += timeRun(phase, now);
  const struck = silent.filter(({ player }) => ranOut || player.quietFor >= phase.length);
  for (const { player } of struck) Object.assign(player, { strikes: player.strikes + 1, quietFor: 0 });

  return () => {
    if (draft.match.status !== 'running') return;
    const living = livingPeople(draft);
    const idle = silent.filter(
      ({ seat }) => living.includes(seat) && !match.offers.some((offer) => offer.seat === seat),
    );
    const seats = (shows: string, from: number, to: number): Seat[] =>
      idle
        .filter((each) => struck.includes(each))
        .filter((each) => each.shows === shows && each.player.strikes >= from && each.player.strikes <= to)
        .map(({ seat }) => seat);

    const { name } = renderContext(draft);
    for (const group of chunks(seats('public', 1, 1), PRODS_PER_MESSAGE)) {
      const prod = match.narrator ? words.desk.prod : words.seats.prod;
      const card = notice(prod(group.map(name).join(', '), missed, game.wording.about(match.language).narrator));
      announceNote(draft, 'prod', withButtons(card, hereButton(draft), panelButton(draft)), { phase, seats: group });
    }
    const privateProd = withButtons(notice(words.seats.privateProd(missed)), panelButton(draft));
    for (const seat of seats('private', 1, MOST_PRIVATE_PRODS)) sendNote(draft, 'prod', seat, privateProd, { phase });
    if (!match.narrator) offerSeats(draft, seats('public', STRIKES_TO_ACT, Number.POSITIVE_INFINITY), 'silent');
    else if (struck.some(({ seat, player }) => living.includes(seat) && player.strikes === STRIKES_TO_ACT))
      draft.callsNarrator = true;
    lookUp(
      draft,
      idle.flatMap(({ player }) => player.userId ?? []),
    );
  };
}
