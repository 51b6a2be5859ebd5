import { el } from './dom.js';
import { now } from './link.js';

const FULL: Intl.DateTimeFormatOptions = { dateStyle: 'full', timeStyle: 'short' };

const STYLES: Record<string, Intl.DateTimeFormatOptions> = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: { dateStyle: 'short' },
  D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  F: FULL,
  s: { dateStyle: 'short', timeStyle: 'short' },
  S: { dateStyle: 'short', timeStyle: 'medium' },
};

const UNITS: [Intl.RelativeTimeFormatUnit, number][] = [
  ['year', 365 * 86_400],
  ['month', 30 * 86_400],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
];

const relativeFormat = new Intl.RelativeTimeFormat('en');

function relative(at: number): string {
  const seconds = (at - now()) / 1000;
  const [unit, size] = UNITS.find(([, length]) => Math.abs(seconds) >= length) ?? ['second', 1];
  return relativeFormat.format(Math.round(seconds / size), unit);
}

export function timeElement(at: number, style = 'f'): HTMLElement {
  const date = new Date(at);
  const attributes = { datetime: date.toISOString(), title: date.toLocaleString(undefined, FULL) };
  if (style !== 'R') return el('time', attributes, date.toLocaleString(undefined, STYLES[style]));
  // A screen reader would otherwise read out every tick.
  return el('time', { ...attributes, 'data-relative': true, 'aria-live': 'off' }, relative(at));
}

export function tick(): void {
  for (const time of document.querySelectorAll<HTMLTimeElement>('time[data-relative]')) {
    const text = relative(Date.parse(time.dateTime));
    if (time.textContent !== text) time.textContent = text;
  }
}
