import { type Button, type Card, notice, paragraphs, withButtons } from '../../lib/card.js';
import { at } from '../../lib/lists.js';
import { chatOnDesk, heldResult, lastDesk, readAloud, silentPlayers, yetToAct } from '../cards/desk.js';
import { seatPanel } from '../cards/panel.js';
import { dated, renderContext } from '../cards/render-context.js';
import { statusCard } from '../cards/status.js';
import { tablesPanel } from '../cards/tables.js';
import { outOfTurnTalkers } from '../cards/talk/out-of-turn.js';
import { queriesOnDesk } from '../cards/talk/queries.js';
import { canBeFollowed, watchButtons, watcherPanel } from '../cards/watching.js';
import { controlId } from '../state/messages/ids.js';
import { type Actor, hasStake, runsTheGame } from '../state/roles.js';
import { seatOf } from '../state/seats.js';
import { inSecretPhase, phaseName, running, type Snapshot, seatedAs, viewFor } from '../state/snapshot.js';
import { phaseKey } from '../state/time/phase.js';
import { powerNames } from '../words/en/powers.js';
import { powers } from './powers.js';

function controls(snapshot: Snapshot, plays: boolean): Button[][] {
  const [match, { game, words }] = [running(snapshot), snapshot];
  const phase = phaseKey(match.phase);
  const rows: Button[][] = [[], [], [], []];
  for (const power of powerNames) {
    const { button, withStake, phaseBound, details, obstacle } = powers[power];
    const { row, style, when } = button;
    const typed = details?.includes('text');
    if (typed && !match.relay) continue;
    if (when?.(match) === false || obstacle?.(snapshot) || (plays && withStake === 'never')) continue;
    // A form opens before the game can be read, so its button carries the language.
    const arg = phaseBound ? phase : typed ? match.language : '';
    at(rows, row).push({ id: controlId('host', match.id, power, arg), label: words.powers[power].button, style });
  }
  if (match.phase.clock.is === 'held' && !plays) {
    const label = game.wording.about(match.language).release;
    at(rows, 0)[0] = { id: controlId('release', match.id, phase), label, style: 'success' };
  }
  at(rows, 1).push({ id: controlId('host', match.id, 'panel'), label: words.host.refresh });
  return rows;
}

/** Only the narrator sees a held result. Anyone else who runs the game must peek, which is announced. */
export function hostPanel(snapshot: Snapshot, actor: Actor, news?: string): Card {
  const [match, { game, words }] = [running(snapshot), snapshot];
  const narrates = actor.id === match.narrator?.id;
  // A copy that nothing keeps true would be taken for the desk itself. With `rows`, this replaces the question it answers.
  if (narrates && actor.besideDesk) return { ...notice(news ?? words.desk.above), rows: [] };
  const plays = hasStake(match, actor);
  const role = narrates ? game.wording.about(match.language).narrator : words.host.host;
  const trouble = match.pause && match.pause.why !== 'host' ? [words.host.stopped[match.pause.why]] : [];
  const context = { ...renderContext(snapshot), watching: true };
  const board = inSecretPhase(snapshot)
    ? [context.clock]
    : at(game.wording.boards(viewFor(snapshot, 'public'), context), 0).card.lines;
  const held = match.phase.clock.is === 'held';
  const queries = narrates ? queriesOnDesk(snapshot) : { lines: [], buttons: [] };
  let body = [[plays ? words.host.playingAdvice : words.host.advice], board];
  if (narrates) {
    const step = held ? [heldResult(snapshot), [context.clock]] : [readAloud(snapshot), yetToAct(snapshot), board];
    body = [...step, silentPlayers(snapshot), outOfTurnTalkers(snapshot), queries.lines];
    body.push(chatOnDesk(snapshot, [news ?? '', ...trouble, ...body.flat()]));
  }
  return dated(snapshot, {
    title: words.host.panelTitle(role, phaseName(snapshot, match.phase)),
    lines: paragraphs(news ? [news] : [], trouble, ...body),
    rows: [narrates ? queries.buttons : watchButtons(snapshot, actor.id), ...controls(snapshot, plays)].filter(
      (row) => row.length > 0,
    ),
    tone: 'notice',
  });
}

export function deskCard(snapshot: Snapshot, actor: Actor): Card {
  return snapshot.match.status === 'running' ? hostPanel(snapshot, actor) : lastDesk(snapshot);
}

function waitingCard(snapshot: Snapshot, actor: Actor): Card {
  const { match, words } = snapshot;
  const leave = { id: controlId('leave', match.id), label: words.lobby.leave };
  return dated(snapshot, withButtons(notice(words.play.waits.seat), leave, ...watchButtons(snapshot, actor.id)));
}

/** The private card that is this person's in this game: a seat's, or else the host's. */
export function panelFor(snapshot: Snapshot, actor: Actor): Card {
  const { match } = snapshot;
  if (match.status === 'tables') return tablesPanel(snapshot, actor);
  if (!('state' in match)) return statusCard(snapshot);
  if (actor.id === match.narrator?.id) return deskCard(snapshot, actor);
  if (seatOf(match, actor.id) === null && runsTheGame(match, actor)) return hostPanel(snapshot, actor);
  if (match.waiting.some(({ id }) => id === actor.id)) return waitingCard(snapshot, actor);
  if (seatOf(match, actor.id) === null && canBeFollowed(snapshot)) return watcherPanel(snapshot, actor.id);
  return seatPanel(snapshot, seatedAs(snapshot, actor));
}
