import { type Card, paragraphs } from '../../../lib/card.js';
import type { EmblemFigure } from '../../../lib/figure.js';
import type { RenderContext } from '../../contract.js';
import { role } from '../roles/index.js';
import { roleOf, type View } from '../rules/view.js';
import { setupNamed } from '../setups/index.js';
import { words } from '../words/index.js';
import { ownFirm } from './firms.js';
import { clueLines } from './night.js';

/** What a player may say of their role. */
export function advice(view: View, { language }: RenderContext): string {
  return words[language].roleCard[setupNamed(view.setup).claims ? 'claims' : 'cover'];
}

/** The picture names no player or firm, so that one drawing serves every holder of the role. */
export function roleCard(view: View, context: RenderContext): Card {
  const { roleCard: text } = words[context.language];
  const id = roleOf(view);
  if (id === null) throw new Error('A role card needs a seat');
  const { emblem, side, words: own } = role(id);
  const { title, motto, you, brief, real } = own[context.language];
  const figure: EmblemFigure = { kind: 'emblem', emblem, heading: text.heading, title, motto };
  return {
    title: text.heading,
    lines: paragraphs(
      [`${you} ${text.goals[side]}`, ...ownFirm(view, context)],
      [brief, ...clueLines(view, 'clue', context)],
      [advice(view, context), `-# ${real}`],
    ),
    pictures: [{ name: 'role.png', description: text.alt, spoiler: true, figure }],
    tone: 'night',
  };
}
