import type { ButtonControl, ChoiceView, MessageView, PartView, SelectControl } from '../protocol.js';
import { act, attempt } from './act.js';
import { button, type Child, el } from './dom.js';
import { outsideLink } from './inline.js';
import { current } from './link.js';
import { openForm, openSheet } from './sheet.js';

function choiceText({ label, description }: ChoiceView): Child[] {
  return [el('b', {}, label), description && el('span', { class: 'small' }, description)];
}

function chooseOne(messageId: string, { id, label, choices }: SelectControl): void {
  const pick = (value: string): Promise<unknown> => {
    sheet.close();
    return act({ do: 'select', messageId, id, values: [value] });
  };
  const options = choices.map((choice) =>
    button({ class: 'item', 'aria-current': choice.chosen && 'true' }, () => pick(choice.value), ...choiceText(choice)),
  );
  const sheet = openSheet(label, ...options);
}

function chooseSeveral(messageId: string, { id, label, choices, least, most }: SelectControl): void {
  const boxes = choices.map(({ value, chosen }) => el('input', { type: 'checkbox', value, checked: chosen }));
  const rows = choices.map((choice, index) => el('label', { class: 'item' }, boxes[index], ...choiceText(choice)));
  openForm(label, 'Done', rows, async () => {
    const values = boxes.filter(({ checked }) => checked).map(({ value }) => value);
    if (values.length < least || values.length > most) return `Choose ${least} to ${most}.`;
    return attempt({ do: 'select', messageId, id, values });
  });
}

export function control(messageId: string, it: ButtonControl | SelectControl): HTMLElement {
  const common = { disabled: it.disabled, 'data-key': it.id };
  if (it.kind === 'select') {
    const choose = it.least === 1 && it.most === 1 ? chooseOne : chooseSeveral;
    const shown = it.choices.flatMap(({ label, chosen }) => (chosen ? [label] : [])).join(', ') || it.label;
    const attributes = { ...common, class: 'control select', 'aria-haspopup': 'dialog' };
    return button(attributes, () => choose(messageId, it), shown);
  }
  if (it.url) return outsideLink(it.url, { class: 'control plain' }, `${it.label} ↗`);
  const press = (): unknown => act({ do: 'press', messageId, id: it.id });
  return button({ ...common, class: `control ${it.style}` }, press, it.label);
}

function controlsIn(parts: PartView[]): (ButtonControl | SelectControl)[] {
  return parts.flatMap((it) => (it.kind === 'card' ? controlsIn(it.parts) : it.kind === 'row' ? it.controls : []));
}

export function pressable({ parts }: MessageView): ButtonControl[] {
  return controlsIn(parts).flatMap((it) => (it.kind === 'button' && it.id && !it.disabled ? [it] : []));
}

export function openEveryonePresses(message: MessageView): void {
  const press = async (id: string): Promise<void> => {
    await act({ do: 'press', messageId: message.id, id, everyone: true });
    sheet.close();
  };
  const buttons = pressable(message).map(({ id, label, style }) =>
    button({ class: `control ${style}` }, () => press(id), label),
  );
  const about = el('p', {}, `All ${current().people.length} people press the button you choose, starting with you.`);
  const sheet = openSheet('Everyone presses', about, el('div', { class: 'row' }, ...buttons));
}
