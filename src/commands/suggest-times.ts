import type { Suggestion } from '../lib/suggestions.js';
import { fold, literal } from '../lib/text.js';
import { formatTimeOfDay, minutesAt } from '../lib/time/calendar.js';
import { ASIDE } from '../lib/time/plain.js';
import { parseZone, suggestZones } from '../lib/time/zones.js';
import { type Place, quoted, readingsOf, type TimeSetting } from '../match/play/typed-times.js';
import { Refusal } from '../match/state/refusal.js';
import { words } from '../match/words/index.js';
import type { CommandCall } from './command.js';

const ZONES_NAMED = 3;

const examples = {
  start: ['full', 'in 30m', 'in 2h', '19:00', 'tomorrow 19:00', 'by hand'],
  daily: ['18:00', '19:00', '20:00', '21:00', '09:00', '12:00', 'off'],
  length: ['1m', '5m', '30m', '2h', '12h', '1d', '2d'],
};

/** How what has been typed so far would be read, or else some things that it could be the beginning of. */
export function suggestTimes(place: Place, now: number, setting: TimeSetting, typed: string): Suggestion[] {
  const read = (text: string): Suggestion[] => {
    try {
      return readingsOf(place, now, setting, text).map(({ name, aside, exact }) => ({
        name: aside ? name + ASIDE + aside : name,
        value: exact,
      }));
    } catch (error) {
      if (error instanceof Refusal) return [];
      throw error;
    }
  };
  const own = read(typed);
  if (own.length > 0) return own;
  if (/^\s*(?:in )?\d+\s*$/i.test(typed) && setting.kind !== 'daily')
    return ['minutes', 'hours', 'days', 'seconds'].flatMap((unit) => read(`${typed} ${unit}`));
  const all = examples[setting.kind].flatMap((example) => read(example).map((each) => ({ example, ...each })));
  return all
    .filter(({ example, name }) => [example, name].some((text) => fold(text).startsWith(fold(typed))))
    .filter(({ value }, index, fitting) => fitting.findIndex((each) => each.value === value) === index)
    .map(({ name, value }) => ({ name, value }));
}

export function suggestZone({ language }: Place, now: number, typed: string): Suggestion[] {
  return suggestZones(typed, now).map(({ name, country }) => {
    const time = words[language].times.timeThere(formatTimeOfDay(minutesAt(now, name)));
    return { name: [name, country ?? [], time].flat().join(ASIDE), value: name };
  });
}

export function readZone({ runtime, server, words: { setup } }: CommandCall, typed: string): string {
  const zone = parseZone(typed);
  if (zone !== null) return zone;
  const { times } = words[server.language];
  const likely = suggestZones(typed, runtime.now()).slice(0, ZONES_NAMED);
  if (likely.length === 0) throw new Refusal(setup.badZone(quoted(typed)));
  throw new Refusal(times.whichZone(quoted(typed), likely.map(({ name }) => `**${literal(name)}**`).join(times.or)));
}
