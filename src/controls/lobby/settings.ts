import { gameOf } from '../../games/registry.js';
import { choicesOf, type Setting } from '../../games/settings.js';
import { type Button, type Card, MENU_SIZE, notice, paragraphs, type Row } from '../../lib/card.js';
import { asLanguage } from '../../lib/language.js';
import { chunks } from '../../lib/lists.js';
import { nameOf } from '../../lib/text.js';
import { dated } from '../../match/cards/render-context.js';
import { startQuestion } from '../../match/cards/waiting.js';
import type { Draft } from '../../match/play/draft.js';
import { checkLobbyHost, nameNarrator, startIfFull } from '../../match/play/lobby.js';
import { removeComputer, type Surplus } from '../../match/play/seats/resize.js';
import {
  changeSetting,
  describeValue,
  findSetting,
  readChange,
  settingsFor,
  settingsOf,
} from '../../match/play/settings.js';
import { controlId, type SettingsVerb } from '../../match/state/messages/ids.js';
import { type Answer, type Control, type ControlForm, changing, inPlace, type Press } from '../control.js';
import { words } from '../words/index.js';
import { withReadings } from './readings.js';

function overview(draft: Draft): Card {
  const { match, game } = draft;
  const text = words[match.language].settings;
  const settings = settingsOf(draft);
  const menus = chunks(settings, MENU_SIZE).map((some, index) => ({
    id: controlId('setting', match.id, index),
    placeholder: index === 0 ? text.change : text.changeMore,
    options: some.map(({ key, label, hint }) => ({ value: key, label, description: hint })),
  }));
  const { narrator } = game.wording.about(match.language);
  const buttons: Button[] = [
    match.narrator || match.invitation
      ? { id: controlId('settings', match.id, 'no-narrator'), label: text.noNarrator(narrator) }
      : { id: controlId('settings', match.id, 'narrate'), label: text.narrate(narrator) },
  ];
  if (match.seats.some(({ computer }) => computer !== null)) {
    buttons.push({ id: controlId('settings', match.id, 'no-computer'), label: text.removeComputer });
  }
  const lines = settings.map((setting) => `${setting.label}: **${describeValue(draft, setting)}**`);
  return dated(draft, { title: text.title, lines, rows: [...menus, buttons] });
}

function ask(draft: Draft, setting: Setting): Answer {
  const { match } = draft;
  const text = words[match.language].settings;
  const id = controlId('set', match.id, setting.key);
  const { on, off } = draft.words.lobby;
  const onOrOff = choicesOf(['true', 'false'], { true: on, false: off });
  const back = { id: controlId('settings', match.id), label: text.back };
  // A form has to be an interaction's first answer, which cannot wait for the database. So a button opens it.
  let rows: Row[] = [[{ id: `${id}:${match.language}:${match.kind}`, label: text.type, style: 'primary' }, back]];
  if (setting.kind === 'choice') rows = [{ id, placeholder: setting.label, options: setting.choices }, [back]];
  if (setting.kind === 'flag') rows = [{ id, placeholder: setting.label, options: onOrOff }, [back]];
  return inPlace({ title: setting.label, lines: [setting.hint, text.now(describeValue(draft, setting))], rows });
}

function asHost(work: (draft: Draft, press: Press) => Answer): Control {
  return changing((draft, press) => {
    checkLobbyHost(draft, press.actor);
    return work(draft, press);
  });
}

function form({ subject, args: [key = '', code, kind = ''], value: typed }: Press): ControlForm | undefined {
  if (typed !== null) return undefined;
  const language = asLanguage(code);
  const { title, value } = words[language].settings;
  const about = settingsFor(gameOf(kind), language, { players: 0, values: {} }).find((each) => each.key === key);
  const label = about?.label ?? value;
  return { id: controlId('set', subject, key), title, label, hint: about?.hint, maxLength: 60, relayed: false };
}

function apply(draft: Draft, key: string, typed: string, overrule: boolean): Answer {
  const change = changeSetting(draft, key, typed, overrule);
  const { start } = draft.match.values;
  startIfFull(draft);
  if (draft.match.status !== 'lobby') return inPlace(notice(draft.words.lobby.started));
  // It would have started just now, but for its waiting list.
  if (draft.match.values.start !== start) return inPlace(startQuestion(draft));
  return inPlace(withReadings(draft, [change], overview(draft)));
}

function surplusLines({ words: { lobby } }: Draft, wanted: string, { seats, computers, people }: Surplus): string[] {
  return [
    lobby.fewerSeats(wanted, seats),
    ...(computers > 0 ? [lobby.computersGo(computers)] : []),
    ...(people.length > 0 ? [lobby.wouldWait(people.map(nameOf))] : []),
  ];
}

function saveOrAsk(draft: Draft, key: string, typed: string): Answer {
  const { id, language } = draft.match;
  const text = words[language].settings;
  const { exact, wanted, clashes, surplus } = readChange(draft, key, typed);
  if (clashes.length === 0 && !surplus) return apply(draft, key, typed, false);
  const overrule: Button = {
    id: controlId('settings', id, 'overrule', key, exact),
    label: surplus ? draft.words.lobby.changeAnyway : text.overrule,
    style: 'primary',
  };
  const others = clashes.map(({ now, instead }) => `- ${now} → ${instead}`);
  return inPlace({
    title: text.title,
    lines: paragraphs(
      others.length > 0 ? [draft.words.lobby.clash(wanted), ...others] : [],
      surplus ? surplusLines(draft, wanted, surplus) : [],
    ),
    rows: [[overrule, { id: controlId('settings', id), label: text.back }]],
  });
}

const save = asHost((draft, { args: [key = ''], value }) => saveOrAsk(draft, key, value ?? ''));

export const settingsControls = {
  settings: asHost((draft, { actor, args: [action, key = '', ...parts] }) => {
    // A time has colons of its own.
    const typed = parts.join(':');
    if (action === 'take') return saveOrAsk(draft, key, typed);
    if (action === 'overrule') return apply(draft, key, typed, true);
    if (action === 'narrate' || action === 'no-narrator') nameNarrator(draft, action === 'narrate' ? actor : null);
    if (action === 'no-computer') removeComputer(draft);
    return inPlace(overview(draft));
  }),
  setting: asHost((draft, { value }) => ask(draft, findSetting(draft, value ?? ''))),
  set: { ...save, form },
} satisfies Record<SettingsVerb, Control>;
