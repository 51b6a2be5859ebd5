import { economy } from '../games/economy/index.js';
import type { File } from '../lib/card.js';
import { type Card, paragraphs } from '../lib/card.js';
import type { Language } from '../lib/language.js';
import { labelsOf } from '../match/cards/render-context.js';
import type { Match } from '../match/state/match.js';
import type { Store } from '../store/store.js';
import { MOST_LINES } from './drawing/figure.js';
import { paint } from './drawing/painter.js';
import { actionsExhibit } from './exhibits/actions.js';
import { altText, type Evidence, type Exhibit } from './exhibits/exhibit.js';
import { societiesExhibit } from './exhibits/societies.js';
import { wealthExhibit } from './exhibits/wealth.js';
import { wasPlayedOut } from './finished.js';
import { fitted } from './fit.js';
import { groupsOf } from './groups.js';
import { ledgersOf } from './ledger.js';
import { questionsAbout } from './questions.js';
import { words } from './words/index.js';

export interface Debrief {
  /** Fits one message, and never refers to the pictures. */
  card: Card;
  files: File[];
}

async function picturesOf(exhibits: Exhibit[], language: Language): Promise<File[]> {
  const pictures: File[] = [];
  for (const { file, figure } of exhibits) {
    if (figure) pictures.push({ name: file, data: await paint(figure), description: altText(figure, language) });
  }
  return pictures;
}

/** Null for Cartel and for a year cut short. If drawing fails there are no files, and `onDrawingFault` hears why. */
export async function debriefOf(
  store: Store,
  match: Match,
  onDrawingFault: (error: unknown) => void = () => {},
): Promise<Debrief | null> {
  if (match.kind !== economy.kind || !wasPlayedOut(match)) return null;
  const { language } = match;
  const text = words[language].debrief;
  const ledgers = await ledgersOf(store, match);
  const evidence: Evidence = { language, names: labelsOf(match), ledgers, groups: groupsOf(ledgers, language) };
  const exhibits = [wealthExhibit(evidence), societiesExhibit(evidence), actionsExhibit(evidence)];
  const questions = questionsAbout(ledgers, words[language]).map((question, index) => `${index + 1}. ${question}`);
  const card = fitted(MOST_LINES, (rows) => ({
    title: text.title,
    lines: paragraphs(...exhibits.map(({ summary }) => summary(rows)), [text.discuss, ...questions], [text.caution]),
    tone: 'money',
  }));
  const files = await picturesOf(exhibits, language).catch((error: unknown) => {
    onDrawingFault(error);
    return [];
  });
  return { card, files };
}
