import { ACTION_ROW, type ActionRow, BUTTON, type Button, type Select, STRING_SELECT } from './limits/components.js';
import { CONTAINER, controlsIn, type Part, TEXT_DISPLAY, textsIn } from './limits/layout.js';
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

/** A heading that opens a container is its title. */
const TITLE = /^#{1,3} (.*)/;

/** Its words and controls from top to bottom, alike for a classic message and a Components V2 one. */
export function textOf({ content, embeds, components }: Omit<Contents, 'attachments'>): string {
  return [content, ...embeds.flatMap(linesOf), ...components.map(partText)].filter(Boolean).join('\n');
}

/** Empty if it has none. */
export function titleOf({ embeds, components }: Pick<Contents, 'embeds' | 'components'>): string {
  const [first = ''] = textsIn(components.filter(({ type }) => type === CONTAINER));
  return embeds[0]?.title ?? TITLE.exec(first)?.[1] ?? '';
}

export function buttonsOf({ components }: Pick<Contents, 'components'>): ButtonView[] {
  return controlsIn(components).flatMap((it) => (it.type === BUTTON ? buttonView(it) : []));
}

export function selectsOf({ components }: Pick<Contents, 'components'>): SelectView[] {
  return controlsIn(components).flatMap((it) => (it.type === BUTTON ? [] : selectView(it)));
}

function partText(part: Part): string {
  if (part.type === CONTAINER) return part.components.map(partText).filter(Boolean).join('\n').replace(TITLE, '$1');
  if (part.type === ACTION_ROW) return rowText(part);
  return part.type === TEXT_DISPLAY ? part.content : '';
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
