import { MENU_SIZE } from './card.js';
import { clip, fold } from './text.js';
import { ASIDE } from './time/plain.js';

const LONGEST_LABEL = 100;

/** One line of an autocomplete list. */
export interface Suggestion {
  name: string;
  value: string;
  /** Added to the name where another line has the same one. If even that is shared, the value is added instead. */
  detail?: string;
}

/** Every label that it may be shown under, plainest first. None depends on what else is in the list. */
export function possibleLabels({ name, value, detail }: Suggestion): string[] {
  const endings = ['', ...(detail ? [ASIDE + detail] : []), ASIDE + value];
  return endings.map((ending) => clip(name, Math.max(1, LONGEST_LABEL - ending.length)) + ending);
}

/** Whether every word typed is in its name. A whole label fits its twins too, so that they are still told apart. */
export function fits(suggestion: Suggestion, typed: string): boolean {
  const [name, text] = [fold(suggestion.name), typed.trim()];
  if (text.startsWith(suggestion.name + ASIDE) || possibleLabels(suggestion).includes(text)) return true;
  return fold(text)
    .split(' ')
    .every((word) => name.includes(word));
}

/** The list as it is shown, where no two values have the same label. */
export function labelled(suggestions: Suggestion[]): Suggestion[] {
  const all = suggestions.map((each) => ({ ...each, labels: possibleLabels(each) }));
  return all.slice(0, MENU_SIZE).map(({ name, value, labels }) => {
    const own = labels.find((label) => !all.some((other) => other.value !== value && other.labels.includes(label)));
    return { name: clip(own ?? name, LONGEST_LABEL), value };
  });
}
