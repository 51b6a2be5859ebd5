import type { Language } from '../lib/language.js';
import { at } from '../lib/lists.js';
import type { RenderContext } from './contract.js';

/** A context for text that is read outside Discord: no clock, and nothing to press. */
export function plainContext(names: string[], language: Language): RenderContext {
  const label = (seat: number): string => at(names, seat).replace(/\p{Cc}/gu, ' ');
  const none = (): string => '';
  return {
    language,
    name: (seat) => label(seat).replace(/[*\\]/g, '\\$&'),
    label,
    handovers: () => [],
    clock: '',
    turns: [],
    closed: true,
    moveId: none,
    aimId: none,
    backId: '',
    speakId: null,
    sumsId: none,
  };
}

/** Drops the wording's own emphasis, and keeps any asterisks that were part of a name. */
export function plainText(lines: string[]): string {
  return lines
    .join('\n')
    .replace(/^-# /gm, '  ')
    .replace(/\\([*\\])|\*/g, '$1');
}
