import type { AutocompleteInteraction } from 'discord.js';
import type { Slot } from '../../clubs/calendar.js';
import { MAX_WEEKS } from '../../clubs/club.js';
import { words as clubWords } from '../../clubs/words/index.js';
import { clubOptions, refusalsOf } from '../../controls/club.js';
import { gameOf } from '../../games/registry.js';
import type { Values } from '../../games/settings.js';
import { range } from '../../lib/lists.js';
import { clip, literal } from '../../lib/text.js';
import { formatTimeOfDay, parseTimeOfDay, parseWeekday, weekdays } from '../../lib/time/calendar.js';
import { parseZone, suggestZones } from '../../lib/time/zones.js';
import { Refusal } from '../../match/state/refusal.js';
import { words as matchWords } from '../../match/words/index.js';
import { type CommandCall, type Option, option, settingOption, suggested } from '../command.js';
import { describe } from '../describe.js';

const about = describe.club;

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

export function readSlot({ interaction, server, words }: CommandCall): Partial<Slot> {
  const text = clubWords[server.language];
  const read = <T>(
    name: string,
    parse: (typed: string) => T | null,
    complaint: (typed: string) => string,
  ): T | undefined => {
    const typed = interaction.options.getString(name);
    const value = typed === null ? undefined : parse(typed);
    if (value === null) throw new Refusal(complaint(literal(clip(typed ?? '', 40))));
    return value;
  };
  return {
    weekday: read('weekday', parseWeekday, text.badWeekday),
    minutes: read('time', parseTimeOfDay, text.badTime),
    zone: read('timezone', parseZone, words.setup.badZone),
  };
}

export function readValues({ interaction, server }: CommandCall, kind: string): Values {
  const given = [...clubOptions.map(({ key }) => key), 'pace'].flatMap((name) => interaction.options.get(name) ?? []);
  const own = ['pace', ...(gameOf(kind).club?.options ?? []).map(({ key }) => key)];
  if (given.some(({ name }) => !own.includes(name))) throw new Refusal(refusalsOf(kind, server.language).otherOption);
  return Object.fromEntries(given.map(({ name, value = '' }) => [name, value]));
}

export function suggestSlot(interaction: AutocompleteInteraction): string[] {
  const { name, value: typed } = interaction.options.getFocused(true);
  if (name === 'timezone') return suggestZones(typed);
  if (name === 'weekday') {
    const fits = weekdays.filter(
      (day, index) => day.startsWith(typed.trim().toLowerCase()) || parseWeekday(typed) === index + 1,
    );
    return fits.map((day) => day.charAt(0).toUpperCase() + day.slice(1));
  }
  const minutes = parseTimeOfDay(typed);
  // A bare "7" is offered as morning and as evening.
  const either = minutes !== null && minutes < 12 * 60 && !/[ap]|^0/i.test(typed) ? [minutes + 12 * 60] : [];
  return (minutes === null ? range(12).map((half) => 16 * 60 + 30 * half) : [...either, minutes]).map(formatTimeOfDay);
}
