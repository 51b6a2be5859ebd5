import { BUTTON, type Select, STRING_SELECT, USER_SELECT } from '../limits/components.js';
import { controlsIn } from '../limits/layout.js';
import { LABEL, TEXT_INPUT, type TextInput } from '../limits/modal.js';
import { distinct } from '../limits/parse.js';
import { textOf } from '../reading.js';
import { type Answer, type Gesture, InteractionType, type Message } from '../state/model.js';
import type { World } from '../state/world.js';
import { Resolved } from './resolved.js';

/** An option's label or value; for a user or channel select, the person or channel. */
export type Picked = string | { id: string };

export type ModalValues = Record<string, string | string[] | undefined>;

export function clickGesture(message: Message, customId: string): Gesture {
  if (!message.buttonIds.has(customId)) throw new Error(`That message never had a button "${customId}"`);
  const data = { custom_id: customId, component_type: BUTTON };
  const { channel } = message;
  return { type: InteractionType.component, label: `button ${customId}`, channel, source: message, data };
}

export function selectGesture(world: World, message: Message, which: string, picks: readonly Picked[]): Gesture {
  const { channel } = message;
  const select = controlsIn(message.components)
    .filter((it) => it.type !== BUTTON)
    .find((it) => !it.disabled && (it.custom_id === which || it.placeholder === which));
  if (!select) throw new Error(`No enabled select "${which}" in:\n${textOf(message)}`);
  const values = chosenValues(select, picks);
  const resolved = select.type === STRING_SELECT ? undefined : new Resolved(world, channel);
  for (const id of values) resolved?.[select.type === USER_SELECT ? 'user' : 'channel'](id);
  const data = { custom_id: select.custom_id, component_type: select.type, values, resolved };
  return { type: InteractionType.component, label: `select ${select.custom_id}`, channel, source: message, data };
}

export function submitGesture({ modal, channel, source }: Answer, values: ModalValues): Gesture {
  if (!modal) throw new Error('That answer opened no modal');
  const known = modal.components.map((it) => it.type === LABEL && it.component.custom_id);
  const unknown = Object.keys(values).find((key) => !known.includes(key));
  if (unknown) throw new Error(`The modal has no field "${unknown}"`);
  const components = modal.components.map((it, index) => {
    const outer = { type: it.type, id: 2 * index + 1 };
    if (it.type !== LABEL) return outer;
    const { type, custom_id } = it.component;
    return { ...outer, component: { type, id: outer.id + 1, custom_id, ...filled(it.component, values[custom_id]) } };
  });
  const data = { custom_id: modal.custom_id, components };
  return { type: InteractionType.modalSubmit, label: `modal ${modal.custom_id}`, channel, source, data };
}

function filled(field: TextInput | Select, given: ModalValues[string]): object {
  if (field.type === TEXT_INPUT) return { value: typedText(field, String(given ?? field.value ?? '')) };
  const defaults = field.type === STRING_SELECT ? field.options.filter((it) => it.default).map((it) => it.value) : [];
  const picks = given === undefined ? defaults : [given].flat();
  return { values: picks.length === 0 && field.required === false ? [] : chosenValues(field, picks) };
}

function typedText(input: TextInput, value: string): string {
  if (value === '') {
    if (input.required !== false) throw new Error(`"${input.custom_id}" is required`);
  } else if (value.length < (input.min_length ?? 0) || value.length > (input.max_length ?? 4000)) {
    throw new Error(`"${input.custom_id}" is out of range`);
  }
  return value;
}

function chosenValues(select: Select, picks: readonly Picked[]): string[] {
  const values = picks.map((pick) => {
    if (select.type !== STRING_SELECT) return typeof pick === 'string' ? pick : pick.id;
    const option = select.options.find((it) => it.label === pick) ?? select.options.find((it) => it.value === pick);
    if (!option) throw new Error(`"${pick}" is not one of: ${select.options.map((it) => it.label).join(', ')}`);
    return option.value;
  });
  const [min, max] = [select.min_values ?? 1, select.max_values ?? 1];
  if (values.length < min || values.length > max || !distinct(values)) {
    throw new Error(`"${select.custom_id}" takes ${min} to ${max} different values`);
  }
  return values;
}
