import { fold } from '../../lib/text.js';
import type { Phrases } from './vocabulary.js';

/** Stands in the text where the bot was mentioned. */
export const ADDRESS = '\ufffc';

export const WORD = /<@!?\d+>|[\p{L}\p{N}\p{M}]+/gu;
export const SENTENCE_END = /[.!?\n]/;
export const CLAUSE_END = /[.!?\n,;(—–]|\s[-/|&+]\s/;

const LONGEST_PHRASE = 5;

export function wordsIn(text: string): string[] {
  return fold(text).match(/\S+/g) ?? [];
}

export function firstClause(text: string): string {
  return text.split(CLAUSE_END).find((clause) => fold(clause) !== '') ?? '';
}

/** What follows each of the phrases that the text begins with, the longest phrase first. */
export function after(text: string, phrases: Phrases): string[] {
  const rests: string[] = [];
  const words: string[] = [];
  let end = 0;
  for (const { 0: word, index } of text.matchAll(WORD)) {
    if (words.length === LONGEST_PHRASE || (end > 0 && CLAUSE_END.test(text.slice(end, index)))) break;
    words.push(/^[a-z]+$/i.test(word) ? word.toLowerCase() : fold(word));
    end = index + word.length;
    if (phrases.has(words.join(' '))) rests.unshift(text.slice(end));
  }
  return rests;
}

export function contains(text: string, phrases: Iterable<string>): boolean {
  const padded = ` ${fold(text)} `;
  return [...phrases].some((phrase) => padded.includes(` ${phrase} `));
}
