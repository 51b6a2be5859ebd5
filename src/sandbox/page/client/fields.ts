import type { ChoiceView, Entries, Entry, FieldView } from '../protocol.js';
import { el } from './dom.js';
import { Listbox } from './listbox.js';

/** Discord's limit on an upload. */
const MOST_BYTES = 10 * 1024 * 1024;

export type Suggest = (typed: string) => Promise<ChoiceView[]>;

export interface Field {
  name: string;
  element: HTMLElement;
  read(): Entry | Promise<Entry>;
}

interface Input {
  control: HTMLElement;
  below?: HTMLElement;
  read: Field['read'];
}

function choiceInput({ choices, most = 1, value, placeholder }: FieldView): Input {
  const options = choices.map((choice) =>
    el('option', { value: choice.value, selected: choice.chosen || choice.value === value }, choice.label),
  );
  const blank = most === 1 && el('option', { value: '' }, placeholder ?? 'Not set');
  const control = el('select', { multiple: most > 1 }, blank, ...options);
  const chosen = (): string[] => [...control.selectedOptions].map((option) => option.value).filter(Boolean);
  return { control, read: () => (most === 1 && control.value) || chosen() };
}

function upload(file: File): Promise<Entry> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.addEventListener('loadend', () => {
      resolve({ filename: file.name, base64: String(reader.result).split(',')[1] ?? '' });
    });
    reader.readAsDataURL(file);
  });
}

function fileInput(): Input {
  const control = el('input', { type: 'file' });
  control.addEventListener('change', () => {
    control.setCustomValidity((control.files?.[0]?.size ?? 0) > MOST_BYTES ? 'A file can be 10 MB at most.' : '');
  });
  return { control, read: () => (control.files?.[0] ? upload(control.files[0]) : '') };
}

function numberInput({ kind, least, most, value }: FieldView): Input {
  const control = el('input', { type: 'number', min: least, max: most, step: kind === 'integer' ? 1 : 'any', value });
  return { control, read: () => control.value };
}

function textInput({ kind, least, most, value, placeholder }: FieldView): Input & { control: { value: string } } {
  const attributes = { minlength: least, maxlength: most, placeholder, autocomplete: 'off' };
  const control = kind === 'paragraph' ? el('textarea', { ...attributes, rows: 4 }) : el('input', attributes);
  control.value = value ?? '';
  return { control, read: () => control.value };
}

/** As in Discord, a suggestion that was taken sends its value, and anything else is sent as typed. */
function suggestedInput(view: FieldView, suggest: Suggest): Input {
  const { control } = textInput(view);
  const list = new Listbox(control, `Suggestions for ${view.label}`);
  let taken: ChoiceView | undefined;
  let asked = 0;
  const take = (choice: ChoiceView): void => {
    asked++;
    taken = choice;
    control.value = choice.label;
  };
  const refresh = async (): Promise<void> => {
    const mine = ++asked;
    const choices = await suggest(control.value);
    if (mine === asked) list.show(choices.map((choice) => ({ label: choice.label, take: () => take(choice) })));
  };
  for (const event of ['focus', 'input']) control.addEventListener(event, refresh);
  return { control, below: list.element, read: () => (taken?.label === control.value ? taken.value : control.value) };
}

function inputFor(view: FieldView, suggest: Suggest | undefined): Input {
  if (view.kind === 'choice') return choiceInput(view);
  if (view.kind === 'file') return fileInput();
  if (view.kind === 'integer' || view.kind === 'number') return numberInput(view);
  return view.kind === 'suggested' && suggest ? suggestedInput(view, suggest) : textInput(view);
}

let made = 0;

export function field(view: FieldView, suggest?: Suggest): Field {
  const id = `field-${++made}`;
  const { control, below, read } = inputFor(view, suggest);
  control.id = id;
  control.toggleAttribute('required', view.required);
  control.setAttribute('aria-describedby', `${id}-hint`);
  const hint = el('span', { id: `${id}-hint`, class: 'small' }, view.hint);
  const element = el('div', { class: 'field' }, el('label', { for: id }, view.label), hint, control, below);
  return { name: view.name, element, read };
}

export function textField(label: string, hint: string): Field {
  return field({ name: label, label, hint, kind: 'line', required: true, choices: [] });
}

export async function readFields(fields: Field[]): Promise<Entries> {
  return Object.fromEntries(await Promise.all(fields.map(async ({ name, read }) => [name, await read()])));
}
