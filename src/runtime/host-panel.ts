import { type Button, type Card, paragraphs, type Row } from '../games/card.js';
import { hasStake } from './authority.js';
import { type Actor, type Draft, openTurn } from './draft.js';
import { controlId } from './ids.js';
import { type Power, phaseKey } from './match.js';
import { notice, whisper } from './post.js';
import { stageOf } from './stage.js';

/** The rules are pure, so the result can be worked out for the narrator's eyes without being stored. */
function preview(draft: Draft): string[] {
  const { match, game, words } = draft;
  const stage = stageOf(draft);
  const { events } = game.rules.close(match.state);
  const news = events.filter(({ audience }) => audience === 'everyone');
  return paragraphs(
    [words.host.onlyYou, ...events.flatMap((event) => game.wording.narrate(event, stage))],
    [words.host.readAloud, `> ${game.wording.readAloud(news, stage)}`],
  );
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
  const advice = [plays ? words.host.playingAdvice : words.host.advice];
  return {
    title: words.host.panelTitle(role, game.wording.phaseName(turn, match.language)),
    lines: paragraphs(news ? [news] : [], trouble, narrates && turn.heldUntil !== null ? preview(draft) : advice, [
      stageOf(draft).clock,
    ]),
    rows: controls(draft, plays),
    tone: 'notice',
  };
}

/** The narrator's panel is a DM, so it outlives any interaction's token. */
export function postNarratorPanel(draft: Draft, how: 'send' | 'edit', instead?: Card): void {
  const { narrator, turn } = draft.match;
  if (!narrator) return;
  const card = instead ?? (turn ? hostPanel(draft, { ...narrator, moderates: null }) : notice(draft.words.play.over));
  whisper(draft, narrator.id, card, how, true);
}
