import type { Action, ModalView, Outcome } from '../protocol.js';
import { byId } from './dom.js';
import { field, readFields } from './fields.js';
import { ask, current, onScreen } from './link.js';
import { markdown } from './markdown.js';
import { expectAnswer, reveal } from './scrolling.js';
import { openForm } from './sheet.js';

const TOAST_MS = 4000;
let toastTimer: number | undefined;

export function toast(text: string): void {
  const element = byId('toast');
  element.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => element.replaceChildren(), TOAST_MS);
}

function openModal({ title, parts }: ModalView): void {
  const drawn = parts.map((part) => (typeof part === 'string' ? markdown(part) : field(part)));
  const fields = drawn.flatMap((part) => (part instanceof HTMLElement ? [] : [part]));
  const elements = drawn.map((part) => (part instanceof HTMLElement ? part : part.element));
  openForm(title, 'Submit', elements, async () =>
    attemptUntilHeard({ do: 'submit', entries: await readFields(fields) }),
  );
}

async function show(action: Action): Promise<Outcome> {
  const before = new Set(current().messages.map(({ id }) => id));
  expectAnswer();
  const outcome = await ask(action);
  const { messageId, modal, note } = outcome;
  const newest = current().messages.at(-1)?.id;
  // An edit that has been overtaken, as when a move ends the round, must not pull the view back from the news.
  const overtaken = messageId !== undefined && before.has(messageId) && newest !== undefined && !before.has(newest);
  const forEveryone = action.do === 'press' && action.everyone;
  if (messageId && (forEveryone || !overtaken)) reveal(messageId);
  if (modal) openModal(modal);
  if (note) toast(note);
  return outcome;
}

/** Does it and brings its answer into view. What went wrong is left for a form to show. */
export async function attempt(action: Action): Promise<string | undefined> {
  return (await show(action)).error;
}

export async function act(action: Action): Promise<Outcome> {
  const outcome = await show(action);
  if (outcome.error) toast(outcome.error);
  return outcome;
}

/** For a form, which must not stand in front of a reply that says the bot is thinking. */
export function attemptUntilHeard(action: Action): Promise<string | undefined> {
  const known = new Set(current().messages.map(({ id }) => id));
  return new Promise((resolve) => {
    const stop = onScreen(({ messages }) => {
      if (messages.some(({ id, thinking }) => thinking && !known.has(id))) resolve(undefined);
    });
    void attempt(action).then(resolve).finally(stop);
  });
}
