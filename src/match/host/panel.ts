import { narration } from '../../games/narration.js';
import { type Button, type Card, notice, paragraphs, type Row } from '../../lib/card.js';
import { renderContext, rulesButton, viewFor } from '../cards/render-context.js';
import { type Actor, type Draft, openTurn } from '../play/draft.js';
import { sendDm } from '../play/post.js';
import { controlId } from '../state/ids.js';
import { type Power, phaseKey } from '../state/match.js';
import { hasStake } from './authority.js';

/** The rules are pure, so the result can be worked out for the narrator's eyes without being stored. */
function preview(draft: Draft): string[] {
  const { match, game, words } = draft;
  const context = renderContext(draft);
  const { events } = game.rules.close(match.state);
  const news = events.filter(({ audience }) => audience === 'everyone');
  const aloud = game.wording.readAloud(news, context);
  const tables = game.wording.tableNames(viewFor(draft, 'narrator'), match.language);
  const details = narration(game.wording, events, tables, context).filter((line) => !aloud.includes(line));
  return paragraphs([words.host.onlyYou, ...details], [words.host.readAloud, `> ${aloud}`]);
}

function controls(draft: Draft, plays: boolean): Row[] {
  const { match, game, words } = draft;
  const turn = openTurn(draft);
  const button = (power: Power, arg = ''): Button => ({
    id: controlId('host', match.id, power, arg),
    label: words.host.buttons[power],
  });
  const phase = phaseKey(turn);
  const { release } = game.wording.about(match.language);
  const next: Button =
    turn.heldUntil === null || plays
      ? { ...button('advance', phase), style: 'primary' }
      : { id: controlId('release', match.id, phase), label: release, style: 'success' };
  return [
    [next, button(match.pause ? 'resume' : 'pause'), button('extend', phase)],
    [
      button('say', match.language),
      ...(plays ? [] : [button('peek')]),
      { id: controlId('host', match.id, 'panel'), label: words.host.refresh },
    ],
    [button('replace'), button('remove')],
    [button('move'), button('transfer'), { ...button('end'), style: 'danger' }],
  ];
}

/** Only the narrator sees a held result. Anyone else who runs the game must peek, which is announced. */
export function hostPanel(draft: Draft, actor: Actor, news?: string): Card {
  const { match, game, words } = draft;
  const turn = openTurn(draft);
  const narrates = actor.id === match.narrator?.id;
  const plays = hasStake(match, actor);
  const role = narrates ? game.wording.about(match.language).narrator : words.host.host;
  const trouble = match.pause && match.pause.why !== 'host' ? [words.host.stopped[match.pause.why]] : [];
  const context = renderContext(draft);
  const board = game.wording.board(viewFor(draft, 'public'), context)?.lines ?? [context.clock];
  const advice = paragraphs([plays ? words.host.playingAdvice : words.host.advice], board);
  const body = narrates && turn.heldUntil !== null ? paragraphs(preview(draft), [context.clock]) : advice;
  return {
    title: words.host.panelTitle(role, game.wording.phaseName(turn, match.language)),
    lines: paragraphs(news ? [news] : [], trouble, body),
    rows: controls(draft, plays),
    tone: 'notice',
  };
}

/** What a narrator's panel turns into when it has nothing more to offer. */
export function clearedDesk(draft: Draft, line: string): Card {
  return { ...notice(line), rows: [[rulesButton(draft)]] };
}

export function closingDesk(draft: Draft): Card {
  return clearedDesk(draft, draft.words.host.finished(`<#${draft.match.channelId}>`));
}

/** The narrator's panel is a DM, so it outlives any interaction's token. Only the newest keeps its buttons. */
export function postNarratorPanel(draft: Draft, how: 'send' | 'edit', instead?: Card): void {
  const { narrator, turn } = draft.match;
  if (!narrator) return;
  if (how === 'send') sendDm(draft, narrator.id, clearedDesk(draft, draft.words.host.newerPanel), 'edit', true);
  const card = instead ?? (turn ? hostPanel(draft, { ...narrator, moderates: null }) : closingDesk(draft));
  sendDm(draft, narrator.id, card, how, true);
}
