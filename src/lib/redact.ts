import { drawableName } from './figure.js';
import { literal } from './text.js';

/** Such a name can't be told from the figures and marks around it. */
const WORDLESS = /^[\p{N}\p{P}\p{Sm}\s]*$/u;

function spellings(names: string[]): string[] {
  return names
    .flatMap((name) => [name, literal(name), drawableName(name) ?? ''])
    .filter((each) => !WORDLESS.test(each));
}

/**
 * Puts `instead` wherever one of `names` stands as a whole word: as typed, escaped or drawn. The `kept` names stay, even
 * where one of them is the same or holds one, as Ana Maria does Ana.
 */
export function redactor(names: string[], kept: string[], instead: string): (text: string) => string {
  // Most finished games have no text left to look through.
  let redact: ((text: string) => string) | undefined;
  return (text) => {
    redact ??= compile(names, kept, instead);
    return redact(text);
  };
}

function compile(names: string[], kept: string[], instead: string): (text: string) => string {
  const [going, staying] = [spellings(names), new Set(spellings(kept))];
  if (going.length === 0) return (text) => text;
  const longestFirst = [...going, ...staying]
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  const anyName = new RegExp(`(?<![\\p{L}\\p{N}])(?:${longestFirst.join('|')})(?![\\p{L}\\p{M}\\p{N}])`, 'gu');
  return (text) => text.replace(anyName, (found) => (staying.has(found) ? found : instead));
}
