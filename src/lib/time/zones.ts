import { fold } from '../text.js';

/** Node lists some zones under spellings that their cities have since dropped. */
const respelled = ['Europe/Kyiv', 'Asia/Kolkata', 'Asia/Kathmandu', 'Asia/Yangon', 'Asia/Ho_Chi_Minh'];
const zones = ['UTC', ...Intl.supportedValuesOf('timeZone'), ...respelled];

function city(zone: string): string {
  return fold(zone.slice(zone.lastIndexOf('/') + 1));
}

export function suggestZones(typed: string): string[] {
  const text = fold(typed);
  const starting = zones.filter((zone) => city(zone).startsWith(text));
  return [...new Set([...starting, ...zones.filter((zone) => fold(zone).includes(text))])];
}

/** Reads `Riga`, `new york` or `Europe/Riga`. Abbreviations such as IST fit several zones, and are not guessed. */
export function parseZone(typed: string): string | null {
  const text = fold(typed).replace(/^gmt$/, 'utc');
  if (/\d/.test(text)) return null;
  const fits = new Set(zones.filter((zone) => fold(zone) === text || city(zone) === text));
  return fits.size === 1 ? ([...fits][0] ?? null) : null;
}
