import type { PersonView, Screen } from '../protocol.js';
import { act } from './act.js';
import { avatar, button, byId, el, redraw } from './dom.js';
import { textField } from './fields.js';
import { ask, current } from './link.js';
import { form, openSheet } from './sheet.js';

let open: { sheet: HTMLDialogElement; list: HTMLElement } | undefined;

function row({ id, name, roles, dmsClosed }: PersonView, isMe: boolean): HTMLElement {
  const become = (): Promise<unknown> => {
    open?.sheet.close();
    return ask({ do: 'look', personId: id });
  };
  const about = el('span', {}, el('b', {}, name), roles.length > 0 && el('span', { class: 'small' }, roles.join(', ')));
  const box = el('input', { type: 'checkbox', checked: !dmsClosed, 'aria-label': `DMs open for ${name}` });
  box.dataset.key = `dms-${id}`;
  box.addEventListener('change', () => act({ do: 'set-dms', personId: id, closed: !box.checked }));
  return el(
    'li',
    {},
    button({ class: 'item person', 'aria-current': isMe && 'true', 'data-key': id }, become, avatar(name), about),
    el('label', { class: 'small' }, box, 'DMs open'),
  );
}

export function drawPeople({ me, people }: Screen): void {
  redraw(byId('me'), me, () => [avatar(me.name), el('span', { class: 'name' }, 'You are ', el('b', {}, me.name))]);
  if (open) redraw(open.list, [me.id, people], () => people.map((person) => row(person, person.id === me.id)));
}

export function openPeople(): void {
  const list = el('ul', { class: 'people' });
  const names = textField('Add people', 'Put commas between names');
  const adding = form('Add', [names.element], async () => {
    const { error } = await ask({ do: 'add-people', names: String(names.read()).split(',') });
    if (error) return error;
    adding.reset();
    list.lastElementChild?.scrollIntoView({ block: 'center' });
    return undefined;
  });
  adding.className = 'adding';
  const about = el('p', {}, 'Choose who to be. You see only what the bot showed that person.');
  open = { sheet: openSheet('People', about, list, adding), list };
  drawPeople(current());
}
