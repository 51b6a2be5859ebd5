import type { AutocompleteInteraction } from 'discord.js';
import type { Slot } from '../../clubs/calendar.js';
import { MAX_WEEKS } from '../../clubs/club.js';
import { words as clubWords } from '../../clubs/words/index.js';
import { clubOptions, clubOptionsOf, refusalsOf } from '../../controls/club.js';
import type { Values } from '../../games/settings.js';
import { range } from '../../lib/lists.js';
import type { Suggestion } from '../../lib/suggestions.js';
import { fold, literal } from '../../lib/text.js';
import { formatTimeOfDay, parseWeekday, weekdayName } from '../../lib/time/calendar.js';
import { ASIDE, plain } from '../../lib/time/plain.js';
import { likelyTimesOfDay } from '../../lib/time/time-of-day.js';
import { MINUTES_A_DAY } from '../../lib/time/units.js';
import { parseZone, splitZone } from '../../lib/time/zones.js';
import { quoted } from '../../match/play/typed-times.js';
import { Refusal } from '../../match/state/refusal.js';
import { words as matchWords } from '../../match/words/index.js';
import { type CommandCall, type Option, option, settingOption, suggested } from '../command.js';
import { describe } from '../describe.js';
import { readZone, suggestZone } from '../suggest-times.js';

const about = describe.club;
const EVENING_TIMES: ClubTime[] = range(12).map((half) => ({ minutes: 16 * 60 + 30 * half }));

export function termOptions(required: boolean): Option[] {
  const paces = Object.entries(matchWords.en.lobby.paces).map(([value, name]) => ({ value, name }));
  return [
    option.string('weekday', about.weekday, { ...suggested, required }),
    option.string('time', about.time, { ...suggested, required }),
    option.string('timezone', about.timezone, suggested),
    option.integer('weeks', about.weeks, { min_value: 1, max_value: MAX_WEEKS }),
    ...clubOptions.map(settingOption),
    option.string('pace', about.pace, { choices: paces }),
  ];
}

interface ClubTime {
  minutes: number;
  /** The one that came with it, as in `7pm EST`. */
  zone?: string;
}

/** A club's day is the one that its time falls on, so the midnight that ends a day is not among the readings. */
function readTimes(typed: string): ClubTime[] {
  const times = (text: string): number[] => likelyTimesOfDay(text).filter((minutes) => minutes < MINUTES_A_DAY);
  const local = times(typed).map((minutes) => ({ minutes }));
  if (local.length > 0) return local;
  const { rest, zones } = splitZone(plain(typed));
  return zones.filter(parseZone).flatMap((zone) => times(rest).map((minutes) => ({ minutes, zone })));
}

export function readSlot(call: CommandCall): Partial<Slot> {
  const { options } = call.interaction;
  const text = clubWords[call.server.language];
  const [day, time, zone] = [options.getString('weekday'), options.getString('time'), options.getString('timezone')];
  const weekday = day === null ? undefined : parseWeekday(day);
  if (weekday === null) throw new Refusal(text.badWeekday(quoted(day ?? '')));
  const [taken] = time === null ? [] : readTimes(time);
  if (time !== null && !taken) throw new Refusal(text.badTime(quoted(time)));
  const named = zone === null ? undefined : readZone(call, zone);
  if (named && taken?.zone && named !== taken.zone)
    throw new Refusal(matchWords[call.server.language].times.twoZones(literal(taken.zone), literal(named)));
  return { weekday, minutes: taken?.minutes, zone: named ?? taken?.zone };
}

export function readValues({ interaction, server }: CommandCall, kind: string): Values {
  const given = [...clubOptions.map(({ key }) => key), 'pace'].flatMap((name) => interaction.options.get(name) ?? []);
  const own = ['pace', ...clubOptionsOf(kind).map(({ key }) => key)];
  if (given.some(({ name }) => !own.includes(name))) throw new Refusal(refusalsOf(kind, server.language).otherOption);
  return Object.fromEntries(given.map(({ name, value = '' }) => [name, value]));
}

export function suggestSlot({ runtime, interaction, server }: CommandCall<AutocompleteInteraction>): Suggestion[] {
  const { name, value: typed } = interaction.options.getFocused(true);
  if (name === 'timezone') return suggestZone(server, runtime.now(), typed);
  if (name === 'weekday') {
    return range(7)
      .map((day) => ({ day: day + 1, name: weekdayName(day + 1, server.language), value: weekdayName(day + 1, 'en') }))
      .filter((each) => parseWeekday(typed) === each.day || fold(each.name).startsWith(fold(typed)))
      .map(({ name, value }) => ({ name, value }));
  }
  const times = typed.trim() === '' ? EVENING_TIMES : readTimes(typed);
  return times.map(({ minutes, zone }) => {
    const value = [formatTimeOfDay(minutes), zone ?? []].flat().join(' ');
    return {
      name: `${value}${ASIDE}${matchWords[server.language].times.partsOfDay[Math.floor(minutes / (MINUTES_A_DAY / 4))]}`,
      value,
    };
  });
}
