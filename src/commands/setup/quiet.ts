import type { Suggestion } from '../../lib/suggestions.js';
import { fold } from '../../lib/text.js';
import { formatTimeOfDay } from '../../lib/time/calendar.js';
import { isOff, readQuietHours } from '../../lib/time/every-day.js';
import type { Quiet } from '../../lib/time/quiet.js';
import { minutesBetween } from '../../lib/time/time-of-day.js';
import { type Place, quoted } from '../../match/play/typed-times.js';
import { Refusal } from '../../match/state/refusal.js';
import { words } from '../../match/words/index.js';
import type { CommandCall } from '../command.js';

const MOST_QUIET_HOURS = 16;
const EXAMPLES = ['22:00-08:00', '23:00-07:00', '00:00-09:00', 'off'];

function isAllowed(hours: Quiet | null): boolean {
  const minutes = hours ? minutesBetween(hours.from, hours.to) : 1;
  return minutes > 0 && minutes <= MOST_QUIET_HOURS * 60;
}

function readings({ language, zone }: Place, now: number, typed: string): (Quiet | null)[] {
  const off = isOff(typed) || fold(typed) === fold(words[language].times.noQuietHours);
  return off ? [null] : readQuietHours(typed, now, zone);
}

export function readQuiet({ runtime, interaction, server, words: { setup } }: CommandCall): Quiet | null {
  const typed = interaction.options.getString('hours', true);
  const all = readings(server, runtime.now(), typed);
  if (all.length === 0) throw new Refusal(setup.badQuiet(quoted(typed)));
  const taken = all.find(isAllowed);
  if (taken === undefined) throw new Refusal(setup.quietTooLong(MOST_QUIET_HOURS));
  return taken;
}

export function suggestQuiet(place: Place, now: number, typed: string): Suggestion[] {
  const { times } = words[place.language];
  const read = (text: string): (Quiet | null)[] => readings(place, now, text).filter(isAllowed);
  const own = read(typed);
  const offered = own.length > 0 ? own : EXAMPLES.filter((each) => each.startsWith(typed.trim())).flatMap(read);
  return offered.map((hours) => {
    if (!hours) return { name: times.noQuietHours, value: 'off' };
    const [from, to] = [formatTimeOfDay(hours.from), formatTimeOfDay(hours.to)];
    return { name: `${times.quietHours(from, to)} ${place.zone}`, value: `${from}-${to}` };
  });
}
