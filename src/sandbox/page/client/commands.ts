import type { ChoiceView, CommandView, FieldView } from '../protocol.js';
import { act, attempt, attemptUntilHeard } from './act.js';
import { el } from './dom.js';
import { type Field, field, readFields } from './fields.js';
import { ask, current } from './link.js';
import { openForm } from './sheet.js';

/** The form for a command's options. A command that has none is sent at once. */
export function openCommand({ path, description, fields: views }: CommandView): void {
  if (views.length === 0) return void act({ do: 'command', path, entries: {} });
  const suggest = async (focused: string, typed: string): Promise<ChoiceView[]> => {
    const others = await readFields(fields.filter((_, index) => views[index]?.kind !== 'file'));
    return (await ask({ do: 'suggest', path, focused, entries: { ...others, [focused]: typed } })).suggestions ?? [];
  };
  const fields: Field[] = views.map((view) => field(view, (typed) => suggest(view.name, typed)));
  const optional = views.every(({ required }) => !required) && ' Every option can be left as it is.';
  const about = el('p', {}, description.replace(/\.?$/, '.'), optional);
  openForm(`/${path}`, 'Send', [about, ...fields.map(({ element }) => element)], async () =>
    attemptUntilHeard({ do: 'command', path, entries: await readFields(fields) }),
  );
}

/** `name:value` pairs. Words before the first pair belong to the first option. */
function splitOptions(text: string, fields: FieldView[]): Map<string, string> {
  const names = fields.map(({ name }) => name).join('|');
  const [bare = '', ...pairs] = text.split(new RegExp(`(?:^|\\s)(${names}):`));
  const typed = new Map(bare.trim() ? [[fields[0]?.name ?? '', bare.trim()]] : []);
  for (let index = 0; index < pairs.length; index += 2) typed.set(pairs[index] ?? '', pairs[index + 1]?.trim() ?? '');
  return typed;
}

function understood({ kind, choices }: FieldView, typed: string): string | undefined {
  if (kind === 'file' || typed === '') return undefined;
  if (kind === 'integer' || kind === 'number') return Number.isNaN(Number(typed)) ? undefined : typed;
  if (kind !== 'choice') return typed;
  const wanted = typed.replace(/^[@#]/, '').toLowerCase();
  return choices.find(({ label, value }) => [label.toLowerCase(), value.toLowerCase()].includes(wanted))?.value;
}

/** Sends a command typed out in full. If something is missing or unclear, its form opens with the rest filled in. */
export async function runTyped(text: string): Promise<string | undefined> {
  const command = current().commands.find(({ path }) => `${text.toLowerCase()} `.startsWith(`/${path} `));
  if (!command) return `${text.split(' ')[0]} is not a command here. Type / to see them all.`;
  const typed = splitOptions(text.slice(command.path.length + 1), command.fields);
  const fields = command.fields.map((view) => ({ ...view, value: understood(view, typed.get(view.name) ?? '') }));
  const unclear = ({ name, required, value }: FieldView): boolean =>
    value === undefined && (required || typed.has(name));
  if (fields.some(unclear)) {
    openCommand({ ...command, fields });
    return undefined;
  }
  const entries = Object.fromEntries(fields.map(({ name, value }) => [name, value ?? '']));
  return attempt({ do: 'command', path: command.path, entries });
}
