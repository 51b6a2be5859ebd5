import { button, type Child, el, whileBusy } from './dom.js';

/** Resolves to what went wrong, which is shown beside the button that was pressed. */
type Send = () => Promise<string | undefined>;

export function openSheet(title: string, ...children: Child[]): HTMLDialogElement {
  const dialog = el('dialog', { class: 'sheet', 'aria-label': title });
  const close = (): void => dialog.close();
  const cross = button({ class: 'icon', 'aria-label': 'Close' }, close, '✕');
  dialog.append(el('header', {}, el('h2', {}, title), cross), el('div', { class: 'sheet-body' }, ...children));
  dialog.addEventListener('close', () => dialog.remove());
  // Not `click`: selecting text and letting go outside would throw the form away.
  dialog.addEventListener('mousedown', ({ target }) => target === dialog && close());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function form(verb: string, children: Child[], send: Send): HTMLFormElement {
  const problem = el('p', { class: 'problem', role: 'alert' });
  const submit = el('button', { class: 'control primary' }, verb);
  const element = el('form', {}, ...children, el('footer', {}, problem, submit));
  element.addEventListener('submit', (event) => {
    event.preventDefault();
    void whileBusy(submit, async () => {
      problem.textContent = (await send()) ?? '';
    });
  });
  return element;
}

/** It closes once it has been sent without trouble. */
export function openForm(title: string, verb: string, children: Child[], send: Send): HTMLDialogElement {
  const element = form(verb, children, async () => {
    const problem = await send();
    if (!problem) sheet.close();
    return problem;
  });
  const sheet = openSheet(title, element);
  // With nothing that must be filled in, Enter sends it and a phone's keyboard stays down.
  element.querySelector<HTMLElement>('[required], footer button')?.focus({ preventScroll: true });
  return sheet;
}
