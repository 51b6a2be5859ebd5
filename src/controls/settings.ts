import type { Reply } from '../discord/responder.js';
import { gameOf } from '../games/registry.js';
import type { Setting } from '../games/settings.js';
import { type Button, type Card, MENU_SIZE, notice, type Row } from '../lib/card.js';
import { asLanguage } from '../lib/language.js';
import { chunks } from '../lib/lists.js';
import type { Draft } from '../match/play/draft.js';
import { checkLobbyHost, nameNarrator, removeComputer, startIfFull } from '../match/play/lobby.js';
import { changeSetting, describeValue, findSetting, settingsFor, settingsOf } from '../match/play/settings.js';
import { controlId } from '../match/state/ids.js';
import type { Control, Press } from './control.js';
import { words } from './words/index.js';

function overview(draft: Draft): Card {
  const { match, game } = draft;
  const text = words[match.language].settings;
  const settings = settingsOf(draft);
  const menus = chunks(settings, MENU_SIZE).map(
    (some, index): Row => ({
      id: controlId('setting', match.id, index),
      placeholder: index === 0 ? text.change : text.changeMore,
      options: some.map(({ key, label, hint }) => ({ value: key, label, description: hint })),
    }),
  );
  const { narrator } = game.wording.about(match.language);
  const buttons: Button[] = [
    match.narrator
      ? { id: controlId('settings', match.id, 'no-narrator'), label: text.noNarrator(narrator) }
      : { id: controlId('settings', match.id, 'narrate'), label: text.narrate(narrator) },
  ];
  if (match.seats.some(({ computer }) => computer !== null)) {
    buttons.push({ id: controlId('settings', match.id, 'no-computer'), label: text.removeComputer });
  }
  const lines = settings.map((setting) => `${setting.label}: **${describeValue(draft, setting)}**`);
  return { title: text.title, lines, rows: [...menus, buttons] };
}

function ask(draft: Draft, setting: Setting): Reply {
  const { match } = draft;
  const text = words[match.language].settings;
  const id = controlId('set', match.id, setting.key);
  const { on, off } = draft.words.lobby;
  const back = { id: controlId('settings', match.id), label: text.back };
  // A form has to be an interaction's first answer, which cannot wait for the database. So a button opens it.
  let rows: Row[] = [[{ id: `${id}:${match.language}:${match.kind}`, label: text.type, style: 'primary' }, back]];
  if (setting.kind === 'choice') rows = [{ id, placeholder: setting.label, options: setting.choices }, [back]];
  if (setting.kind === 'flag') {
    const options = [
      { value: 'true', label: on },
      { value: 'false', label: off },
    ];
    rows = [{ id, placeholder: setting.label, options }, [back]];
  }
  return {
    card: { title: setting.label, lines: [setting.hint, text.now(describeValue(draft, setting))], rows },
    update: true,
  };
}

function asHost({ runtime, subject, actor }: Press, work: (draft: Draft) => Reply): Promise<Reply> {
  return runtime.queue.change(subject, (draft) => {
    checkLobbyHost(draft, actor);
    return work(draft);
  });
}

export const settingsControls = {
  settings: {
    press: (press) =>
      asHost(press, (draft) => {
        const [action] = press.args;
        if (action === 'narrate' || action === 'no-narrator')
          nameNarrator(draft, action === 'narrate' ? press.actor : null);
        if (action === 'no-computer') removeComputer(draft);
        return { card: overview(draft), update: true };
      }),
  },
  setting: { press: (press) => asHost(press, (draft) => ask(draft, findSetting(draft, press.value ?? ''))) },
  set: {
    async press(press) {
      const { subject, value, args } = press;
      const [key = '', language, kind = ''] = args;
      const text = words[asLanguage(language)].settings;
      if (value === null) {
        const about = settingsFor(gameOf(kind), asLanguage(language), { players: 0, values: {} }).find(
          (each) => each.key === key,
        );
        return {
          form: {
            id: controlId('set', subject, key),
            title: text.title,
            label: about?.label ?? text.value,
            hint: about?.hint,
            maxLength: 60,
          },
        };
      }
      return asHost(press, (draft) => {
        changeSetting(draft, key, value);
        startIfFull(draft);
        return {
          card: draft.match.status === 'lobby' ? overview(draft) : notice(draft.words.lobby.started),
          update: true,
        };
      });
    },
  },
} satisfies Record<string, Control>;
