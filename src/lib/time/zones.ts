import { createRequire } from 'node:module';
import type * as Tzdb from '@vvo/tzdb';
import { LRUCache } from 'lru-cache';
import { languages } from '../language.js';
import { groupBy } from '../lists.js';
import { fold } from '../text.js';
import { zonedAt } from './calendar.js';
import { plain } from './plain.js';
import { MINUTE } from './units.js';

/** The list says nothing of how many people live where, so these come first among zones that fit equally well. */
const WIDELY_MEANT = [
  ...'New_York Chicago Los_Angeles Denver London Berlin Paris Riga Kolkata Sydney Toronto Sao_Paulo'.split(' '),
  ...'Moscow Shanghai Tokyo Athens Helsinki Kyiv Madrid Rome Lisbon Dublin Mexico_City Halifax Singapore'.split(' '),
  ...'Jakarta Dubai Istanbul Johannesburg Cairo Lagos Nairobi Auckland Adelaide Jerusalem'.split(' '),
];
const COUNTRY_NICKNAMES: Record<string, string[]> = {
  GB: ['uk', 'britain', 'great britain', 'england', 'scotland', 'wales'],
  US: ['us', 'usa', 'america'],
  AE: ['uae'],
};
const MOST_SUGGESTED = 25;
const MOST_READINGS = 3;
/** In words, as in "Central European Summer Time". */
const LONGEST_NAME = 4;
/** Node may know a zone that the list lacks, but asking it is slow, so only what looks like one is tried. */
const ZONE_ID = /^[a-z]{2,}\/[\w+/-]{3,}$/;

interface Zone {
  name: string;
  country: string;
  /** Its own name and those of places that keep the same time, by their folded form. */
  fullNames: Map<string, string>;
  /** The same by their last part, where that is a place: Europe/Oslo, but not US/Eastern. */
  cities: Map<string, string>;
  /** Folded: its country in each language, and its largest cities. */
  places: string[];
  /** Folded: such as `est`, `et`, `eastern` and `eastern time`. */
  labels: string[];
  /** Minutes ahead of UTC, in winter and any summer time. */
  offsets: number[];
}

let loaded: Zone[] | undefined;
let indexed: Map<string, Zone[]> | undefined;

function cityOf(name: string): string {
  return name.slice(name.lastIndexOf('/') + 1);
}

function load(): Zone[] {
  const { rawTimeZones, abbreviations }: typeof Tzdb = createRequire(import.meta.url)('@vvo/tzdb');
  const regions = languages.map((language) => new Intl.DisplayNames(language, { type: 'region' }));
  const rank = ({ name }: Zone): number => WIDELY_MEANT.indexOf(cityOf(name)) + 1 || WIDELY_MEANT.length + 1;
  const zones = rawTimeZones.map((zone): Zone => {
    const { name, countryName, countryCode, alternativeName: long, dstAbbreviation: summer } = zone;
    const countries = [countryName, ...regions.map((names) => names.of(countryCode) ?? countryName)];
    const labels = [zone.abbreviation, summer, abbreviations[long], long, long.replace(/ Time$/, '')];
    const group = [...new Set([name, ...zone.group])].filter((each) => each.includes('/'));
    const cities = group.filter((each) => /^(?:A|Europe|Indian|Pacific)(?!.*\/(?:North|South|West)$)/.test(each));
    return {
      name,
      country: countryName,
      fullNames: new Map(group.map((each) => [fold(each), each])),
      cities: new Map(
        [...groupBy(cities, (each) => fold(cityOf(each)))].map(([city, [first = name]]) => [city, first]),
      ),
      places: [...countries, ...(COUNTRY_NICKNAMES[countryCode] ?? []), ...zone.mainCities].map(fold),
      labels: labels.flatMap((label) => (label ? fold(label) : [])),
      offsets: (summer ? [0, 60] : [0]).map((shift) => zone.rawOffsetInMinutes + shift),
    };
  });
  return zones.sort((a, b) => rank(a) - rank(b));
}

function allZones(): Zone[] {
  loaded ??= load();
  return loaded;
}

/** Those with any name, city, place or label that is exactly this. A time is searched for a zone at each of its words. */
function zonesKnownAs(key: string): Zone[] {
  if (!indexed) {
    const pairs = allZones().flatMap((zone) => {
      const keys = new Set([...zone.fullNames.keys(), ...zone.cities.keys(), ...zone.places, ...zone.labels]);
      return [...keys].map((each) => ({ key: each, zone }));
    });
    const groups = [...groupBy(pairs, (pair) => pair.key)];
    indexed = new Map(groups.map(([each, group]) => [each, group.map(({ zone }) => zone)]));
  }
  return indexed.get(key) ?? [];
}

function askNode(timeZone: string): string {
  try {
    return new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
  } catch {
    return '';
  }
}

/** One offset has fifty zones to ask about, for each key that is pressed. */
const answers = new LRUCache<string, string>({ max: 1000, memoMethod: (timeZone) => askNode(timeZone) });

/** Node's own name for a zone. Its rules may be older than the list, and lack one. */
function resolved(timeZone: string): string | null {
  return answers.memo(timeZone) || null;
}

function minutesAhead(text: string): number | null {
  const [, sign, hours, minutes = '0'] = /^(?:utc|gmt)? ?([+-]) ?(\d\d?)(?::?([0-5]\d))?$/.exec(text) ?? [];
  return hours === undefined || Number(hours) > 14 ? null : Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes));
}

/** The zones that go by exactly this name, city, country or abbreviation, from the first of those that any does. */
function named(text: string): { names: string[]; sure: boolean } {
  const key = fold(text).replace(/ (?:time ?zone|(?:standard |daylight |summer )?time|laik[sa])$/, '');
  if (/^(?:utc|gmt)(?: 0+)*$/.test(key)) return { names: ['UTC'], sure: true };
  const zones = key === '' ? [] : zonesKnownAs(key);
  const fullName = zones.find(({ fullNames }) => fullNames.has(key))?.fullNames.get(key);
  const exact = fullName && resolved(fullName) ? fullName : ZONE_ID.test(text) && resolved(text);
  if (exact) return { names: [exact], sure: true };
  const cities = zones.flatMap((zone) => zone.cities.get(key) ?? []);
  const places = cities.length > 0 ? cities : zones.filter((zone) => zone.places.includes(key)).map(({ name }) => name);
  if (places.length > 0) return { names: places.filter(resolved), sure: places.length === 1 };
  return { names: zones.filter(({ labels }) => labels.includes(key)).map(({ name }) => name), sure: false };
}

/** Reads `Riga`, `Latvia`, `Delhi` or `US/Eastern`. `EST` and `GMT+2` do not say when the clocks change, so they won't do. */
export function parseZone(typed: string): string | null {
  const { names, sure } = named(plain(typed));
  return sure ? (names[0] ?? null) : null;
}

function candidates(text: string, now: number): string[] {
  const [zones, key, ahead] = [allZones(), fold(text), minutesAhead(text)];
  const where = (fits: (zone: Zone) => boolean): string[] => zones.filter(fits).map(({ name }) => name);
  if (ahead !== null) {
    const names = where(({ offsets }) => offsets.includes(ahead)).filter(resolved);
    const today = names.filter((name) => zonedAt(now, name).offsetNanoseconds === ahead * MINUTE * 1e6);
    return [...(ahead === 0 ? ['UTC'] : []), ...today, ...where(({ offsets }) => offsets[0] === ahead)];
  }
  const { names, sure } = named(text);
  if (names.length > 0 && !sure) return names;
  const firstThat = (names: Map<string, string>, fits: (folded: string) => boolean): string[] =>
    [...names].flatMap(([folded, name]) => (fits(folded) ? name : [])).slice(0, 1);
  return [
    ...names,
    ...('utc'.startsWith(key) ? ['UTC'] : []),
    ...zones.flatMap(({ cities }) => firstThat(cities, (city) => city.startsWith(key))),
    ...where(({ places, labels }) => [...places, ...labels].some((each) => each.startsWith(key))),
    ...zones.flatMap(({ fullNames }) => firstThat(fullNames, (name) => ` ${name}`.includes(` ${key}`))),
  ];
}

/** The zones that may be meant by what has been typed so far, likeliest first. */
export function suggestZones(typed: string, now: number): { name: string; country?: string }[] {
  const text = plain(typed);
  if (fold(text) === '' && typed.trim() !== '') return [];
  return [...new Set(candidates(text, now))]
    .slice(0, MOST_SUGGESTED)
    .filter(resolved)
    .map((name) => ({
      name,
      country: zonesKnownAs(fold(name)).find(({ fullNames }) => fullNames.has(fold(name)))?.country,
    }));
}

/** The tz database writes a fixed offset with its sign reversed, and has names only for whole hours. */
function fixedZone(ahead: number): string {
  if (ahead === 0) return 'UTC';
  const [hours, minutes] = [Math.floor(Math.abs(ahead) / 60), Math.abs(ahead) % 60];
  const name = minutes === 0 ? resolved(`Etc/GMT${ahead > 0 ? '-' : '+'}${hours}`) : null;
  return name ?? `${ahead > 0 ? '+' : '-'}${String(hours * 100 + minutes).padStart(4, '0')}`;
}

function zonesCalled(text: string): string[] {
  // These are also short for Atlantic Time and others, but never beside a time.
  if (/^(?:at|am|pm)$/.test(text)) return [];
  const ahead = text.startsWith('-') ? null : minutesAhead(text);
  if (ahead !== null) return [fixedZone(ahead)];
  const likely = named(text).names.filter((name, index) => index === 0 || WIDELY_MEANT.includes(cityOf(name)));
  return likely.slice(0, MOST_READINGS).filter(resolved);
}

/** Takes the zone out of `7pm EST on friday`, `19:00 UTC+2` or `8pm London time`. It has no zones if there is none. */
export function splitZone(text: string): { rest: string; zones: string[] } {
  const words = text.replace(/(?<=\d|\d[ap]m)(?=utc|gmt)/, ' ').split(' ');
  for (let from = 1; from < words.length; from++) {
    for (let to = Math.min(words.length, from + LONGEST_NAME); to > from; to--) {
      const zones = zonesCalled(words.slice(from, to).join(' '));
      if (zones.length === 0) continue;
      const before = words.slice(0, from).join(' ');
      return { rest: [before.replace(/,$| (?:in|pec)$/, ''), ...words.slice(to)].join(' '), zones };
    }
  }
  return { rest: text, zones: [] };
}
