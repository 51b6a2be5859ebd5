import { button, type Child, el } from './dom.js';
import { ask, current } from './link.js';
import { timeElement } from './times.js';

type Rule = [pattern: RegExp, draw: (first: string, second: string | undefined) => Child];

/** Text between two marks, in which an escaped mark does not count. */
function between(mark: string, after = ''): RegExp {
  return new RegExp(String.raw`${mark}((?:\\.|[^\\])+?)${mark}${after}`, 'sy');
}

function mention(text: string): HTMLElement {
  return el('span', { class: 'mention' }, text);
}

function personMention(id: string): HTMLElement {
  const { people, bot } = current();
  return mention(`@${[bot, ...people].find((each) => each.id === id)?.name ?? 'unknown-user'}`);
}

export function placeMention(id: string): HTMLElement {
  const place = current().places.find((each) => each.id === id);
  if (!place) return mention('#unknown');
  return button({ class: 'mention' }, () => ask({ do: 'look', placeId: id }), `#${place.name}`);
}

export function outsideLink(url: string, attributes: Record<string, string>, ...children: Child[]): HTMLElement {
  const href = /^https?:\/\//.test(url) ? url : undefined;
  return el('a', { ...attributes, href, target: '_blank', rel: 'noreferrer' }, ...children);
}

function spoiler(text: string): HTMLElement {
  const cover = button({ class: 'mention' }, () => cover.replaceWith(el('span', {}, ...inline(text))), 'Show spoiler');
  return cover;
}

const RULES: Rule[] = [
  [/\\([^\p{L}\p{N}\s])/uy, (mark) => mark],
  [/(``?)(.+?)\1(?!`)/sy, (_ticks, code) => el('code', {}, code)],
  [/<@!?(\d+)>/y, personMention],
  [/<@&(\d+)>/y, (id) => mention(`@${current().roles.find((role) => role.id === id)?.name ?? 'unknown-role'}`)],
  [/<#(\d+)>/y, placeMention],
  [/<(\/[\w -]+):\d+>/y, mention],
  [/<t:(-?\d{1,12})(?::([tTdDfFsSR]))?>/y, (seconds, style) => timeElement(Number(seconds) * 1000, style)],
  [/\[([^\]\n]+)\]\(<?(https?:\/\/[^\s)>]+)>?\)/y, (text, url = '') => outsideLink(url, { title: url }, text)],
  [/<(https?:\/\/[^\s>]+)>/y, (url) => outsideLink(url, {}, url)],
  [/(https?:\/\/[^\s<]*[^\s<.,:;"')\]])/y, (url) => outsideLink(url, {}, url)],
  [between(String.raw`\*\*`, String.raw`(?!\*)`), (text) => el('strong', {}, ...inline(text))],
  [between('__', '(?!_)'), (text) => el('u', {}, ...inline(text))],
  [/\*(?=\S)((?:\\.|\*\*|[^\\*])+?)(?<=\S)\*(?!\*)/sy, (text) => el('em', {}, ...inline(text))],
  [/(?<!\w)_((?:\\.|[^\\_])+?)_(?!\w)/sy, (text) => el('em', {}, ...inline(text))],
  [between('~~'), (text) => el('s', {}, ...inline(text))],
  [between(String.raw`\|\|`), spoiler],
];

function pieceAt(text: string, index: number): [drawn: Child, length: number] {
  for (const [pattern, draw] of RULES) {
    pattern.lastIndex = index;
    const match = pattern.exec(text);
    if (match) return [draw(match[1] ?? '', match[2]), match[0].length];
  }
  return [text.charAt(index), 1];
}

/** Discord's Markdown within a paragraph. */
export function inline(text: string): Child[] {
  const pieces: Child[] = [];
  for (let index = 0; index < text.length; ) {
    const [drawn, length] = pieceAt(text, index);
    const last = pieces.at(-1);
    if (typeof drawn === 'string' && typeof last === 'string') pieces[pieces.length - 1] = last + drawn;
    else pieces.push(drawn);
    index += length;
  }
  return pieces;
}
