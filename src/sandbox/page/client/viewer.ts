import type { FileView, PartView, Screen } from '../protocol.js';
import { button, el, redraw } from './dom.js';

let shown: { messageId: string; name: string; dialog: HTMLDialogElement; frame: HTMLElement } | undefined;

function picturesIn(part: PartView): FileView[] {
  if (part.kind === 'card') return part.parts.flatMap(picturesIn);
  return part.kind === 'files' ? part.files.filter(({ isPicture }) => isPicture) : [];
}

function draw(frame: HTMLElement, file: FileView): void {
  redraw(frame, file, () => [
    el('img', { src: file.url, alt: file.description }),
    el('a', { href: file.url, download: file.name, class: 'control plain' }, 'Download'),
  ]);
}

/** Fills the screen with a picture, for a projector. */
export function openPicture(messageId: string, file: FileView): void {
  const dialog = el('dialog', { class: 'viewer', 'aria-label': 'Picture' });
  const frame = el('div');
  const stage = el(
    'div',
    {},
    frame,
    button({ class: 'control plain' }, () => dialog.close(), 'Close'),
  );
  dialog.append(stage);
  dialog.addEventListener('close', () => {
    shown = undefined;
    dialog.remove();
  });
  stage.addEventListener('fullscreenchange', () => document.fullscreenElement || dialog.close());
  shown = { messageId, name: file.name, dialog, frame };
  draw(frame, file);
  document.body.append(dialog);
  dialog.showModal();
  // Where the browser refuses, the picture still fills its window.
  if (document.fullscreenEnabled) stage.requestFullscreen().catch(() => {});
}

/** It follows its message's edits. Once that has lost it, the next picture takes over, as the ending does from the standings. */
export function followPicture({ messages }: Screen): void {
  if (!shown) return;
  const { messageId, name, dialog, frame } = shown;
  const since = messages
    .filter(({ id }) => BigInt(id) >= BigInt(messageId))
    .flatMap(({ id, parts }) => parts.flatMap(picturesIn).map((file) => ({ id, file })))
    .filter(({ id, file }) => !file.spoiler || id === messageId);
  const next = since.find(({ file }) => file.name === name) ?? since[0];
  if (next) {
    shown = { messageId: next.id, name: next.file.name, dialog, frame };
    draw(frame, next.file);
  }
}
