import { type ActionRow, BUTTON, type Button, type Select, STRING_SELECT } from './limits/components.js';
import type { Embed } from './limits/message.js';
import type { Contents } from './state/model.js';

export interface ButtonView {
  label: string;
  /** Empty for a link button. */
  customId: string;
  disabled: boolean;
}

export interface SelectView {
  placeholder: string;
  customId: string;
  options: { label: string; value: string; default: boolean }[];
}

export function textOf({ content, embeds, components }: Omit<Contents, 'attachments' | 'layout'>): string {
  return [content, ...embeds.flatMap(linesOf), ...components.map(rowText)].filter(Boolean).join('\n');
}

export function buttonsOf({ components }: Pick<Contents, 'components'>): ButtonView[] {
  return components.flatMap((row) => row.components.filter((it) => it.type === BUTTON).map(buttonView));
}

export function selectsOf({ components }: Pick<Contents, 'components'>): SelectView[] {
  return components.flatMap((row) => row.components.filter((it) => it.type !== BUTTON).map(selectView));
}

function linesOf({ author, title, description, fields, footer }: Embed): (string | null | undefined)[] {
  return [author?.name, title, description, ...(fields ?? []).flatMap((it) => [it.name, it.value]), footer?.text];
}

function rowText(row: ActionRow): string {
  return row.components.map((it) => `[${it.type === BUTTON ? buttonView(it).label : selectText(it)}]`).join(' ');
}

function selectText(select: Select): string {
  const { placeholder, options } = selectView(select);
  return [placeholder, options.map(({ label }) => label).join(' | ')].filter(Boolean).join(': ');
}

function buttonView({ label, emoji, custom_id, disabled }: Button): ButtonView {
  return { label: label || emoji?.name || '', customId: custom_id ?? '', disabled: disabled ?? false };
}

function selectView(select: Select): SelectView {
  const options = select.type === STRING_SELECT ? select.options : [];
  return {
    placeholder: select.placeholder ?? '',
    customId: select.custom_id,
    options: options.map((it) => ({ label: it.label, value: it.value, default: it.default ?? false })),
  };
}
