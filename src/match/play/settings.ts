import type { Arrangement } from '../../games/contract.js';
import type { Game } from '../../games/game.js';
import { choicesOf, type Overruled, type Setting, type Value, type Values } from '../../games/settings.js';
import { mostPlayers, setupSettings, withDefaults } from '../../games/setups.js';
import { timestamp } from '../../lib/card.js';
import type { Language } from '../../lib/language.js';
import { formatTimeOfDay } from '../../lib/time/calendar.js';
import { formatWholeLength } from '../../lib/time/length.js';
import { limits } from '../state/limits.js';
import { arrangementOf, paceOf } from '../state/match.js';
import { Refusal } from '../state/refusal.js';
import { lengthOf } from '../state/time/schedule.js';
import { words } from '../words/index.js';
import type { Draft } from './draft.js';
import { fitSeats, type Surplus, surplusAt } from './seats/resize.js';
import { isTimeSetting, quoted, type Reading, readTime, type TimeSetting } from './typed-times.js';

/** Everything a lobby can set: the setup, the clock, which is the runtime's, and then the game's own. */
export function settingsFor(game: Game, language: Language, arrangement: Arrangement): Setting[] {
  const { settings: text, paces } = words[language].lobby;
  const pace = paceOf(arrangement);
  const lengths = Object.entries(game.wording.about(language).lengths).map(
    ([key, about]): Setting => ({ key, ...about, kind: 'length', fallback: game.lengths[key]?.[pace] ?? 0 }),
  );
  return [
    ...setupSettings(game, language),
    { key: 'pace', ...text.pace, kind: 'choice', choices: choicesOf(['async', 'live'], paces), fallback: 'async' },
    { key: 'at', ...text.at, kind: 'daily' },
    ...lengths,
    ...game.wording.settings(language, arrangement),
    { key: 'start', ...text.start, kind: 'start' },
    { key: 'clock', ...text.clock, kind: 'flag', fallback: true },
    { key: 'takeover', ...text.takeover, kind: 'flag', fallback: false, lobbyOnly: true },
  ];
}

export function settingsOf({ match, game }: Draft): Setting[] {
  return settingsFor(game, match.language, arrangementOf(match));
}

function nameValue({ match, words: { lobby, times } }: Draft, setting: Setting, given?: Value | null): string {
  const value = given ?? ('fallback' in setting ? setting.fallback : undefined);
  if (setting.kind === 'choice') return setting.choices.find((choice) => choice.value === value)?.label ?? '';
  if (setting.kind === 'flag') return value ? lobby.on : lobby.off;
  if (setting.kind === 'length') return formatWholeLength(Number(value), match.language);
  if (setting.kind === 'daily')
    return typeof value === 'number' ? times.everyDayAt(formatTimeOfDay(value)) : times.noDaily;
  if (setting.kind === 'number') return String(value);
  if (typeof value === 'number') return timestamp(value, 'f');
  return value === 'full' ? lobby.startsWhenFull : lobby.startsByHand;
}

export function describeValue(draft: Draft, setting: Setting): string {
  const { match, game } = draft;
  const value =
    setting.key in game.lengths ? lengthOf(match, game, setting.key) : withDefaults(game, match.values)[setting.key];
  return setting.shownAs ?? nameValue(draft, setting, value);
}

function readValue({ words: { lobby } }: Draft, setting: Exclude<Setting, TimeSetting>, typed: string): Value {
  const shown = quoted(typed);
  switch (setting.kind) {
    case 'flag':
      return typed === 'true';
    case 'choice': {
      const choice = setting.choices.find(({ value }) => value === typed);
      if (choice && !choice.refusal) return typed;
      throw new Refusal(choice?.refusal ?? lobby.badChoice(setting.label, shown));
    }
    case 'number':
      if (/^\d+$/.test(typed) && Number(typed) >= setting.min && Number(typed) <= setting.max) return Number(typed);
      throw new Refusal(lobby.outOfRange(setting.label, shown, String(setting.min), String(setting.max)));
  }
}

export function findSetting(draft: Draft, key: string): Setting {
  const setting = settingsOf(draft).find((each) => each.key === key);
  if (!setting) throw new Refusal(draft.words.lobby.noSuchSetting);
  return setting;
}

/** A live game has no daily deadline. */
function paceOverrules(values: Values, key: string): Overruled {
  if (typeof values.at !== 'number' || paceOf({ values }) !== 'live') return {};
  return key === 'at' ? { pace: 'async' } : { at: null };
}

export interface Change {
  key: string;
  value: Value;
  /** Text that can only be read as that value. */
  exact: string;
  /** For a time or a length: how it was read, and how else it could have been. */
  reading?: { label: string; taken: Reading; others: Reading[] };
  /** The setting and its new value, in words. */
  wanted: string;
  /** The settings that disagree with it, and what each would have to become. */
  clashes: { key: string; becomes: Value | null; now: string; instead: string }[];
  /** Who would lose their seat by it. */
  surplus: Surplus | null;
}

/** Works out a change without making it. */
export function readChange(draft: Draft, key: string, typed: string): Change {
  const { match, game } = draft;
  const stated = (name: string, value?: Value | null): string => {
    const setting = findSetting(draft, name);
    return `${setting.label}: **${nameValue(draft, setting, value)}**`;
  };
  const read = (setting: Setting): Pick<Change, 'value' | 'exact' | 'reading'> => {
    if (!isTimeSetting(setting)) return { value: readValue(draft, setting, typed.trim()), exact: typed.trim() };
    const { taken, others } = readTime(match, draft.now, setting, typed);
    return { value: taken.value, exact: taken.exact, reading: { label: setting.label, taken, others } };
  };
  const change = read(findSetting(draft, key));
  const values = { ...match.values, [key]: change.value };
  const overruled = { ...paceOverrules(values, key), ...game.overrules?.({ ...arrangementOf(match), values }, key) };
  const clashes = Object.entries(overruled).map(([other, becomes]) => ({
    key: other,
    becomes,
    now: stated(other, match.values[other]),
    instead:
      becomes === null ? draft.words.lobby.dropped : `**${nameValue(draft, findSetting(draft, other), becomes)}**`,
  }));
  const [wanted, surplus] = [stated(key, change.value), surplusAt(draft, mostPlayers(game, values))];
  if (surplus && match.waiting.length + surplus.people.length > limits.waitingList)
    throw new Refusal(draft.words.lobby.noRoomToWait(wanted, surplus.seats, limits.waitingList));
  return { key, ...change, wanted, clashes, surplus };
}

/** If other settings disagree with it, or it takes away a seat in use, it is refused unless the host has said to `overrule`. */
export function changeSetting(draft: Draft, key: string, typed: string, overrule = false): Change {
  const { values } = draft.match;
  const change = readChange(draft, key, typed);
  const { value, wanted, clashes, surplus } = change;
  const standing = clashes.map(({ now }) => now);
  if (clashes.length > 0 && !overrule) throw new Refusal(draft.words.lobby.disagree(wanted, standing));
  if (surplus && !overrule) throw new Refusal(draft.words.lobby.fewerSeats(wanted, surplus.seats));
  values[key] = value;
  for (const { key: other, becomes } of clashes) {
    if (becomes === null) delete values[other];
    else values[other] = becomes;
  }
  fitSeats(draft);
  // A new pace or start has a new patience, which must not have run out already.
  draft.match.touchedAt = draft.now;
  return change;
}
