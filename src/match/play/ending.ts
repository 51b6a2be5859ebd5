import { type Button, type Card, notice, paragraphs } from '../../lib/card.js';
import { shortList } from '../../lib/pages.js';
import { describeUse } from '../cards/host-log.js';
import { labelsOf, renderContext, viewFor } from '../cards/render-context.js';
import { postNarratorPanel } from '../host/panel.js';
import { controlId } from '../state/ids.js';
import { MOST_PINGED } from '../state/limits.js';
import { usersAt } from '../state/match.js';
import { sealedText } from '../state/seal.js';
import { retirePhaseBoard } from './boards.js';
import type { Draft } from './draft.js';
import { announce } from './post.js';

function characters(draft: Draft): string[] {
  const { match, game, words } = draft;
  const { name } = renderContext(draft);
  const told = match.seats.flatMap(({ computer }, seat) => {
    const character = computer === null ? null : game.wording.characterName(computer, match.language);
    return character ? [words.play.character(name(seat), character)] : [];
  });
  return told.length === 0 ? [] : [words.play.characters(shortList(told, 1500, words.lobby.more))];
}

/** How a finished game came out, for its last message and for looking it up later. */
export function endingCard(draft: Draft): Card {
  const { match, game, words } = draft;
  const cutShort = game.rules.phase(match.state) !== null;
  const card = game.wording.ending(viewFor(draft, cutShort ? 'narrator' : 'public'), renderContext(draft));
  const log = match.log.map(
    (entry) => `- ${game.wording.phaseName(entry.phase, match.language)}: ${describeUse(draft, entry)}`,
  );
  const buttons: Button[] = [];
  if (!match.club) buttons.push({ id: controlId('rematch', match.id), label: words.play.rematch, style: 'success' });
  if (game.scripts.setUp(match.state, labelsOf(match))) {
    buttons.push({ id: controlId('script', match.id), label: words.play.script });
  }
  return {
    ...card,
    lines: paragraphs(card.lines, characters(draft), log.length > 0 ? [words.host.logTitle, ...log] : [], [
      words.play.sealOpened(sealedText(draft)),
    ]),
    rows: buttons.length > 0 ? [buttons] : [],
  };
}

/** Ends the game: by its rules, or early for the reason given. */
export function finish(draft: Draft, reason: string | null): void {
  const { match } = draft;
  const faulty = match.pause?.why === 'fault';
  if (reason !== null && !faulty) retirePhaseBoard(draft);
  Object.assign(match, { status: 'over', endedAt: draft.now, turn: null, pause: null, petition: null });
  Object.assign(match, { offers: [], waiting: [], chat: [], sat: [], looked: [] });

  const everyone = usersAt(match, [...match.seats.keys()]);
  const ping = everyone.length <= MOST_PINGED ? everyone : [];
  // Whatever broke a game must not also keep it from ending.
  const card = faulty ? notice() : endingCard(draft);
  announce(draft, { ...card, lines: paragraphs(reason === null ? [] : [reason], card.lines) }, ping);
  if (reason !== null || !draft.game.reports.debrief) return;
  draft.outgoing.push({ how: 'send', to: { channelId: match.channelId }, post: { card: notice() }, debrief: true });
}

export function abandon(draft: Draft): void {
  finish(draft, draft.words.play.abandoned);
  postNarratorPanel(draft, 'edit');
}
