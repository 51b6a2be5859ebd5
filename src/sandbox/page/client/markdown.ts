import { el } from './dom.js';
import { inline } from './inline.js';

type Rule = [pattern: RegExp, draw: (match: RegExpExecArray) => HTMLElement];

function list(tag: 'ul' | 'ol', text: string): HTMLElement {
  const items = text.trimEnd().split('\n');
  const drawn = items.map((item) =>
    el('li', { class: item.startsWith(' ') && 'nested' }, ...inline(item.replace(/^ *\S+ /, ''))),
  );
  return el(tag, { start: tag === 'ol' && Number.parseInt(text, 10) }, ...drawn);
}

const RULES: Rule[] = [
  [/^```(?:\w*\n)?(.+?)\n?```\n?/s, ([, code]) => el('pre', {}, el('code', {}, code))],
  [/^>>> (.*)/s, ([, rest = '']) => el('blockquote', {}, ...blocks(rest))],
  [/^(?:> .*\n?)+/, ([all]) => el('blockquote', {}, ...blocks(all.replace(/^> /gm, '')))],
  [/^#{1,3} (.+)\n?/, ([, text = '']) => el('h2', {}, ...inline(text))],
  [/^-# (.+)\n?/, ([, text = '']) => el('p', { class: 'small' }, ...inline(text))],
  [/^(?: *[-*] .+\n?)+/, ([all]) => list('ul', all)],
  [/^(?: *\d{1,9}\. .+\n?)+/, ([all]) => list('ol', all)],
  [/^\n+/, () => el('div', { class: 'gap' })],
];

function blockAt(text: string): { length: number; draw: () => HTMLElement } | undefined {
  for (const [pattern, draw] of RULES) {
    const match = pattern.exec(text);
    if (match) return { length: match[0].length, draw: () => draw(match) };
  }
  return undefined;
}

/** A paragraph runs on until a line starts a block, so that emphasis can span its lines. */
function paragraphLength(text: string): number {
  let end = text.indexOf('\n') + 1;
  while (end > 0 && !blockAt(text.slice(end))) end = text.indexOf('\n', end) + 1;
  return end || text.length;
}

function blocks(text: string): HTMLElement[] {
  const drawn: HTMLElement[] = [];
  for (let rest = text; rest !== ''; ) {
    const block = blockAt(rest);
    const length = block?.length ?? paragraphLength(rest);
    drawn.push(block?.draw() ?? el('p', {}, ...inline(rest.slice(0, length).trimEnd())));
    rest = rest.slice(length);
  }
  return drawn;
}

export function markdown(text: string): HTMLElement {
  return el('div', { class: 'markdown' }, ...blocks(text));
}
