import type { Setting, Value } from '../../games/settings.js';
import { timestamp } from '../../lib/card.js';
import { clip, fold, literal } from '../../lib/text.js';
import { formatMoment, formatTimeOfDay, zonedAt } from '../../lib/time/calendar.js';
import { isOff, readDailyTime } from '../../lib/time/every-day.js';
import { formatLength, formatWholeLength, parseLength } from '../../lib/time/length.js';
import { ASIDE, plain } from '../../lib/time/plain.js';
import { covers } from '../../lib/time/quiet.js';
import { MINUTE } from '../../lib/time/units.js';
import { type Moment, namesNoSuchDate, readWhen } from '../../lib/time/when.js';
import { limits } from '../state/limits.js';
import type { Match } from '../state/match.js';
import { Refusal } from '../state/refusal.js';
import { words } from '../words/index.js';

/** A lobby, or the server that it is about to be opened in. */
export type Place = Pick<Match, 'language' | 'zone' | 'quiet'>;

export interface Reading<V extends Value = Value> {
  value: V;
  /** In plain words. */
  name: string;
  /** How far off it is, which is true only for the moment. */
  aside?: string;
  /** Text that has only this reading, whenever it is sent. */
  exact: string;
  /** Part of it was made up, so it may be offered but not taken. */
  guessed?: boolean;
}

export type TimeSetting = Extract<Setting, { kind: 'length' | 'start' | 'daily' }>;

export function isTimeSetting(setting: Setting): setting is TimeSetting {
  return setting.kind === 'length' || setting.kind === 'start' || setting.kind === 'daily';
}

export function quoted(typed: string): string {
  return literal(clip(typed.trim(), 40));
}

export function readLength({ language }: Pick<Place, 'language'>, label: string, typed: string): Reading<number> {
  const { lobby } = words[language];
  const value = parseLength(typed);
  if (value === null) throw new Refusal(lobby.badLength(label, quoted(typed)));
  if (value < limits.shortestPhase || value > limits.longestPhase) {
    const [least, most] = [formatLength(limits.shortestPhase, language), formatLength(limits.longestPhase, language)];
    throw new Refusal(lobby.outOfRange(label, quoted(typed), least, most));
  }
  return { value, name: formatWholeLength(value, language), exact: formatWholeLength(value, 'en') };
}

function momentReading({ language, zone }: Place, now: number, moment: Moment): Reading {
  const { times } = words[language];
  const { at, relative, skipped, repeated, untimed } = moment;
  const wait = at - now;
  const rounded = relative || wait < MINUTE ? wait : Math.round(wait / MINUTE) * MINUTE;
  const clocks = repeated ? `UTC${zonedAt(at, zone).offset}` : zone;
  return {
    value: at,
    name: `${formatMoment(at, zone, language)} ${clocks}${skipped ? ASIDE + times.skipped : ''}`,
    aside: times.fromNow(formatLength(rounded, language)),
    exact: relative ? `in ${formatWholeLength(wait, 'en')}` : exactMoment(at, zone),
    guessed: untimed,
  };
}

function exactMoment(at: number, zone: string): string {
  if (at % MINUTE !== 0) return timestamp(at, 'f');
  return zonedAt(at, zone).toString({ smallestUnit: 'minute', timeZoneName: 'never' });
}

function startReadings(place: Place, now: number, typed: string): Reading[] {
  const { lobby, times } = words[place.language];
  const said = fold(plain(typed));
  if (/^((when )?(its |it is )?full|(kad )?pilns)$/.test(said) || said === fold(lobby.startsWhenFull))
    return [{ value: 'full', name: lobby.startsWhenFull, exact: 'full' }];
  if (/^(hand|by hand|manual(ly)?|ar pogu|manuali)$/.test(said) || isOff(said) || said === fold(lobby.startsByHand))
    return [{ value: 'hand', name: lobby.startsByHand, exact: 'by hand' }];

  const all = readWhen(typed, now, place.zone);
  const possible = all.filter(({ at }) => at > now && at <= now + limits.furthestStart);
  if (possible.length > 0) return possible.map((moment) => momentReading(place, now, moment));
  const [first] = all;
  if (first) {
    const shown = first.relative ? quoted(typed) : timestamp(first.at, 'f');
    throw new Refusal(first.at <= now ? times.past(shown) : lobby.startOutOfRange(shown));
  }
  if (namesNoSuchDate(typed, now, place.zone)) throw new Refusal(times.noSuchDate(quoted(typed)));
  throw new Refusal(lobby.badStart(quoted(typed), literal(place.zone)));
}

function dailyReadings({ language, zone, quiet }: Place, now: number, label: string, typed: string): Reading[] {
  const { times } = words[language];
  if (isOff(typed) || fold(typed) === fold(times.noDaily)) return [{ value: 'off', name: times.noDaily, exact: 'off' }];
  const all = readDailyTime(typed, now, zone);
  const [first] = all;
  if (first === undefined) throw new Refusal(times.badDaily(label, quoted(typed)));
  const awake = all.filter((minutes) => !quiet || !covers(quiet, minutes));
  if (quiet && awake.length === 0) {
    const [from, to] = [formatTimeOfDay(quiet.from), formatTimeOfDay(quiet.to)];
    throw new Refusal(times.dailyInQuiet(label, formatTimeOfDay(first), from, to));
  }
  return awake.map((value) => {
    const exact = formatTimeOfDay(value);
    return { value, exact, name: `${times.everyDayAt(exact)} ${zone}` };
  });
}

/** What could be meant, likeliest first. If nothing that the setting allows could, the refusal says why. */
export function readingsOf(place: Place, now: number, setting: TimeSetting, typed: string): Reading[] {
  if (setting.kind === 'length') return [readLength(place, setting.label, typed)];
  return setting.kind === 'start' ? startReadings(place, now, typed) : dailyReadings(place, now, setting.label, typed);
}

export function readTime(
  place: Place,
  now: number,
  setting: TimeSetting,
  typed: string,
): { taken: Reading; others: Reading[] } {
  const all = readingsOf(place, now, setting, typed);
  const taken = all.find(({ guessed }) => !guessed);
  if (!taken) throw new Refusal(words[place.language].times.needsTime(quoted(typed)));
  return { taken, others: all.filter((each) => each !== taken) };
}
