import type { Setup } from '../../games/contract.js';
import type { Game } from '../../games/game.js';
import { choicesOf, type Setting, type Value } from '../../games/settings.js';
import { timestamp } from '../../lib/card.js';
import type { Language } from '../../lib/language.js';
import { clip, fold, literal } from '../../lib/text.js';
import { parseWhen } from '../../lib/time/calendar.js';
import { formatLength, parseLength } from '../../lib/time/length.js';
import { limits } from '../state/limits.js';
import { paceOf, setupOf } from '../state/match.js';
import { Refusal } from '../state/refusal.js';
import { words } from '../words/index.js';
import type { Draft } from './draft.js';

/** Everything a lobby can set: the clock, which is the runtime's, and then the game's own. */
export function settingsFor(game: Game, language: Language, setup: Setup): Setting[] {
  const { settings: text, paces } = words[language].lobby;
  const pace = paceOf(setup);
  const lengths = Object.entries(game.wording.about(language).lengths).map(
    ([key, about]): Setting => ({ key, ...about, kind: 'length', fallback: game.lengths[key]?.[pace] ?? 0 }),
  );
  return [
    { key: 'pace', ...text.pace, kind: 'choice', choices: choicesOf(['async', 'live'], paces), fallback: 'async' },
    ...lengths,
    ...game.wording.settings(language, setup),
    { key: 'start', ...text.start, kind: 'start' },
    { key: 'clock', ...text.clock, kind: 'flag', fallback: true },
    { key: 'takeover', ...text.takeover, kind: 'flag', fallback: false, lobbyOnly: true },
  ];
}

export function settingsOf({ match, game }: Draft): Setting[] {
  return settingsFor(game, match.language, setupOf(match));
}

function nameValue({ match, words: { lobby } }: Draft, setting: Setting, given?: Value | null): string {
  const value = given ?? ('fallback' in setting ? setting.fallback : undefined);
  if (setting.kind === 'choice') return setting.choices.find((choice) => choice.value === value)?.label ?? '';
  if (setting.kind === 'flag') return value ? lobby.on : lobby.off;
  if (setting.kind === 'length') return formatLength(Number(value), match.language);
  if (setting.kind === 'number') return String(value);
  if (typeof value === 'number') return timestamp(value, 'f');
  return value === 'full' ? lobby.startsWhenFull : lobby.startsByHand;
}

export function describeValue(draft: Draft, setting: Setting): string {
  return setting.shownAs ?? nameValue(draft, setting, draft.match.values[setting.key]);
}

export function readLength({ match, words: { lobby } }: Draft, label: string, typed: string): number {
  const length = parseLength(typed);
  const shown = literal(clip(typed, 40));
  if (length === null) throw new Refusal(lobby.badLength(label, shown));
  if (length >= limits.shortestPhase && length <= limits.longestPhase) return length;
  const [least, most] = [limits.shortestPhase, limits.longestPhase].map((each) => formatLength(each, match.language));
  throw new Refusal(lobby.outOfRange(label, shown, least ?? '', most ?? ''));
}

function readStart({ match, words: { lobby }, now }: Draft, typed: string): Value {
  if (/^((when )?full|(kad )?pilns)$/.test(fold(typed))) return 'full';
  if (/^(hand|by hand|manual|no|off|ar pogu|manuali)$/.test(fold(typed))) return 'hand';
  const at = parseWhen(typed, now, match.zone);
  if (at === null) throw new Refusal(lobby.badStart(literal(clip(typed, 40)), literal(match.zone)));
  if (at <= now || at > now + limits.furthestStart) throw new Refusal(lobby.startOutOfRange(timestamp(at, 'f')));
  return at;
}

function readValue(draft: Draft, setting: Setting, typed: string): Value {
  const { lobby } = draft.words;
  const shown = literal(clip(typed, 40));
  switch (setting.kind) {
    case 'length':
      return readLength(draft, setting.label, typed);
    case 'start':
      return readStart(draft, typed);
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

interface Change {
  value: Value;
  /** The setting and its new value, in words. */
  wanted: string;
  /** The settings that disagree with it, and what each would have to become. */
  clashes: { key: string; becomes: Value | null; now: string; instead: string }[];
}

/** Works out a change without making it. */
export function readChange(draft: Draft, key: string, typed: string): Change {
  const { match, game } = draft;
  const stated = (name: string, value?: Value | null): string => {
    const setting = findSetting(draft, name);
    return `${setting.label}: **${nameValue(draft, setting, value)}**`;
  };
  const value = readValue(draft, findSetting(draft, key), typed.trim());
  const overruled = game.overrules?.({ ...setupOf(match), values: { ...match.values, [key]: value } }, key) ?? {};
  const clashes = Object.entries(overruled).map(([other, becomes]) => ({
    key: other,
    becomes,
    now: stated(other, match.values[other]),
    instead:
      becomes === null ? draft.words.lobby.dropped : `**${nameValue(draft, findSetting(draft, other), becomes)}**`,
  }));
  return { value, wanted: stated(key, value), clashes };
}

/** Settings that disagree with it are changed too if the host has said to `overrule` them, and otherwise it is refused. */
export function changeSetting(draft: Draft, key: string, typed: string, overrule = false): void {
  const { values } = draft.match;
  const { value, wanted, clashes } = readChange(draft, key, typed);
  if (clashes.length > 0 && !overrule) {
    throw new Refusal(
      draft.words.lobby.disagree(
        wanted,
        clashes.map(({ now }) => now),
      ),
    );
  }
  values[key] = value;
  for (const { key: other, becomes } of clashes) {
    if (becomes === null) delete values[other];
    else values[other] = becomes;
  }
  // A new pace or start has a new patience, which must not have run out already.
  draft.match.touchedAt = draft.now;
}
