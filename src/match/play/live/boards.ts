import type { PhaseName } from '../../../games/contract.js';
import { type Card, notice, withButtons } from '../../../lib/card.js';
import { invitationCard, offerCard, petitionCard, phaseBoards } from '../../cards/boards.js';
import { panelButton } from '../../cards/buttons.js';
import { lobbyCard } from '../../cards/lobby.js';
import { publicStandings } from '../../cards/status.js';
import { overviewCard } from '../../cards/tables.js';
import { MOST_PINGED } from '../../state/limits.js';
import { isOpen } from '../../state/match.js';
import { keyOf } from '../../state/messages/shown.js';
import { usersAt } from '../../state/seats.js';
import { inSecretPhase, phaseName, running, type Snapshot, stateOf } from '../../state/snapshot.js';
import { phaseKey } from '../../state/time/phase.js';
import type { Words } from '../../words/index.js';
import type { Draft } from '../draft.js';
import { addressOf } from '../post.js';
import { feature, fingerprint, type GameFeature, ownerOf } from './feature.js';
import { close, type Live, show } from './reconcile.js';

/* The live messages of a game's channel. Each is posted again if it is deleted. */

function inChannel({ match }: Draft, name: string, draw: () => Card, ping: string[] = []): Live {
  return {
    name,
    to: { channelId: match.channelId },
    draw: () => ({ card: draw() }),
    opening: { ping },
    restored: true,
  };
}

export const lobbyBoard = feature({
  kind: 'lobby',
  wanted(draft) {
    const { match } = draft;
    const live = inChannel(draft, 'lobby', () => lobbyCard(draft));
    if (match.status === 'lobby') return [live];
    // While it stands, it offers the waiting list.
    const stands = match.status === 'running' && match.shown.lobby && !draft.movedFrom;
    return stands ? [{ ...live, restored: false }] : [];
  },
  closed: lobbyCard,
});

/** For a lobby that does not become a game. */
export function closeLobby(draft: Draft, why: string): void {
  const { title } = draft.game.wording.about(draft.match.language);
  close(ownerOf(draft), 'lobby', () => ({ post: { card: { ...notice(why), title } } }));
}

export const overviewBoard = feature({
  kind: 'overview',
  wanted: (draft) => (draft.match.status === 'tables' ? [inChannel(draft, 'overview', () => overviewCard(draft))] : []),
  closed: ({ match, game, words }) => ({
    ...notice(words.tables.allOver),
    title: game.wording.about(match.language).title,
  }),
});

function boardName(phase: PhaseName, group = 0): string {
  return `board.${phaseKey(phase)}.${group}`;
}

/** Only the boards that open a phase ping its players. */
function openBoards(draft: Draft): Live[] {
  const { match, words, now } = draft;
  if (match.status !== 'running') return [];
  const { kind, number, openedAt } = match.phase;
  const lead = words.play.begun(phaseName(draft, match.phase));
  return phaseBoards(draft, match.state).map(({ card, group, seats }) => {
    const ping = openedAt === now || draft.movedFrom ? usersAt(match, seats) : [];
    return {
      ...inChannel(draft, boardName(match.phase, group), () => card),
      to: addressOf(draft, group),
      phase: { kind, number },
      basis: String(group ?? 0),
      opening: ping.length > 0 ? { ping, lead: draft.movedFrom ? words.host.movedHere : lead } : {},
      hash: inSecretPhase(draft) ? (shown) => fingerprint(draft, shown) : undefined,
    };
  });
}

/** Every phase has a board at each group, which opens it and says when it closes. */
export const phaseBoard = feature({
  kind: 'board',
  wanted: openBoards,
  afterMove: (draft) => (inSecretPhase(draft) ? [] : openBoards(draft)),
  closed(draft, { phase, basis = '0' }, ending) {
    const { words, closed, broken } = draft;
    const title = phase && phaseName(draft, phase);
    if (ending === 'replaced') return { ...notice(words.play.boardMoved), title };
    const state = (phase && closed.get(phaseKey(phase))?.before) ?? stateOf(draft);
    const last = broken ? undefined : phaseBoards(draft, state, true)[Number(basis)];
    return last?.card ?? { ...notice(words.play.clock.closed), title };
  },
});

/** This many messages push a board off a phone's screen. */
const BURIED_BY = 10;

/** What the outbox knows the board by, while that has moves on it. */
export function boardKey(snapshot: Snapshot): string | null {
  const { match } = snapshot;
  if (match.status !== 'running' || inSecretPhase(snapshot)) return null;
  const name = boardName(match.phase);
  const shown = match.shown[name];
  return shown ? keyOf(name, shown) : null;
}

/** The board's key, until enough messages are known to have buried it. */
export function unburiedBoard(snapshot: Snapshot): string | null {
  const { match } = snapshot;
  return match.status === 'running' && match.phase.buriedBy < BURIED_BY ? boardKey(snapshot) : null;
}

export function buryBoard(draft: Draft, key: string, messages: number): void {
  if (unburiedBoard(draft) === key) running(draft).phase.buriedBy += messages;
}

/** Posts a buried board again at the foot of the channel. */
export function lowerBuriedBoard(draft: Draft): void {
  const { phase } = running(draft);
  if (phase.buriedBy < BURIED_BY) return;
  phase.buriedBy = 0;
  for (const live of openBoards(draft)) show(ownerOf(draft), phaseBoard, { ...live, afresh: true, opening: {} });
}

function standings(draft: Draft): Live {
  const { words } = draft;
  return inChannel(draft, 'standings', () => {
    const card = publicStandings(draft) ?? notice();
    return withButtons({ ...card, lines: [...card.lines, `-# ${words.host.standingsFollow}`] }, panelButton(draft));
  });
}

/** Once a host has put the standings up they are kept true, so that a projector follows the game by itself. */
export const standingsBoard = feature({
  kind: 'standings',
  wanted: (draft) => (draft.match.status === 'running' && draft.match.shown.standings ? [standings(draft)] : []),
  closed: ({ words: { host } }, _, ending) => notice(ending === 'over' ? host.standingsOver : host.standingsMoved),
});

export function putUpStandings(draft: Draft): void {
  show(ownerOf(draft), standingsBoard, { ...standings(draft), afresh: true });
}

/** Something that the channel is asked. A move can settle one, so a move is followed by a look at these too. */
function question(kind: string, wanted: (draft: Draft) => Live[], closed: (words: Words) => string): GameFeature {
  return feature({ kind, wanted, everyInput: true, closed: ({ words }) => notice(closed(words)) });
}

export const questionBoards = [
  question(
    'offer',
    (draft) => {
      const { match } = draft;
      const calls = new Set(match.status === 'running' ? match.offers.map((offer) => offer.call) : []);
      const waiting = match.waiting.map(({ id }) => id).slice(0, MOST_PINGED);
      return [...calls].map((call) => inChannel(draft, `offer.${call}`, () => offerCard(draft, call), waiting));
    },
    ({ seats }) => seats.callClosed,
  ),
  question(
    'petition',
    (draft) => {
      const petition = draft.match.status === 'running' && draft.match.petition;
      return petition ? [inChannel(draft, `petition.${petition.id}`, () => petitionCard(draft, petition))] : [];
    },
    ({ host }) => host.petitionClosed,
  ),
  question(
    'invitation',
    (draft) => {
      const asked = isOpen(draft.match) && draft.match.invitation;
      return asked
        ? [inChannel(draft, `invitation.${asked.id}`, () => invitationCard(draft, asked), [asked.person.id])]
        : [];
    },
    ({ lobby }) => lobby.invitation.closed,
  ),
];
