import type { FileView, PartView } from '../protocol.js';
import { control } from './controls.js';
import { arrange, button, type Child, el, redraw } from './dom.js';
import { markdown } from './markdown.js';
import { openPicture } from './viewer.js';

function attachment(messageId: string, file: FileView): HTMLElement {
  const { name, url, description, bytes, isPicture } = file;
  const link = { href: url, download: name };
  if (isPicture)
    return button(
      { class: 'picture whole', title: 'Open full screen' },
      () => openPicture(messageId, file),
      el('img', { src: url, alt: description }),
    );
  const size = bytes < 1024 ? `${bytes} bytes` : `${Math.round(bytes / 1024)} KB`;
  return el('a', { ...link, class: 'file' }, el('b', {}, name), el('span', { class: 'small' }, `Download, ${size}`));
}

function covered(messageId: string, file: FileView): HTMLElement {
  const cover = button(
    { class: 'picture spoiler', 'aria-label': 'Show spoiler' },
    () => cover.replaceWith(attachment(messageId, file)),
    el('img', { src: file.url, alt: '' }),
    el('span', {}, 'SPOILER'),
  );
  return cover;
}

function contents(messageId: string, part: Exclude<PartView, { kind: 'card' }>): Child[] {
  switch (part.kind) {
    case 'text':
      return [markdown(part.text)];
    case 'files':
      return part.files.map((file) =>
        file.spoiler && file.isPicture ? covered(messageId, file) : attachment(messageId, file),
      );
    case 'row':
      return part.controls.map((each) => control(messageId, each));
    case 'separator':
      return [part.line && el('hr')];
  }
}

/** Each part is redrawn by itself, so that an edit of the text does not take a button from under a finger. */
export function drawParts(parent: HTMLElement, messageId: string, parts: PartView[]): void {
  const spare = [...parent.querySelectorAll<HTMLElement>(':scope > *')];
  const wanted = parts.map((part) => {
    const index = spare.findIndex(({ className }) => className === part.kind);
    const [element = el('div', { class: part.kind })] = index < 0 ? [] : spare.splice(index, 1);
    if (part.kind === 'card') {
      element.style.borderLeftColor = part.colour ?? '';
      drawParts(element, messageId, part.parts);
    } else redraw(element, part, () => contents(messageId, part));
    return element;
  });
  arrange(parent, wanted);
}
