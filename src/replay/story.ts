import type { ScriptMove } from '../games/contract.js';
import { narration } from '../games/narration.js';
import { plainContext, plainText } from '../games/plain-text.js';
import type { Card } from '../lib/card.js';
import type { LoadedScript } from './script-file.js';
import type { Settled } from './settle.js';

function describe({ by, do: verb, target }: ScriptMove): string {
  return [by, verb, target].filter((part) => part !== undefined).join(' ');
}

/** The game as its narrator saw it, secrets included. */
export function storyOf({ game, names, moves, state: dealt }: LoadedScript, { state, beats }: Settled): string {
  const { rules, wording } = game;
  const context = plainContext(names, 'en');
  const section = (card: Card): string[] => ['', `## ${card.title}`, ...card.lines];
  const opening = rules.view(dealt, 'narrator');
  const tables = wording.groupNames(opening, 'en');
  const lines = [`# ${wording.about('en').title}`, ...section(wording.peek(opening, context))];

  let heading = '';
  for (const [index, { phase, events, refusal }] of beats.entries()) {
    const told = narration(wording, events, tables, context);
    const move = moves[index];
    if (refusal !== null && move) told.push(`Refused moves[${index}], "${describe(move)}": ${refusal}`);
    const name = phase ? wording.phaseName(phase, 'en') : 'After the end';
    if (told.length > 0 && name !== heading) {
      heading = name;
      lines.push('', `## ${name}`);
    }
    lines.push(...told);
  }

  const view = rules.view(state, 'narrator');
  const open = rules.phase(state);
  const last = open
    ? { ...wording.peek(view, context), title: `Not finished: ${wording.phaseName(open, 'en')} is still open` }
    : wording.ending(view, context);
  const story = open ? undefined : wording.story?.(view, context);
  return plainText([...lines, ...section(last), ...(story ? ['', ...story.lines] : [])]);
}
