import type { EmbedView, FileView, MessageView } from '../protocol.js';
import { startReply } from './composer.js';
import { controlRows, openEveryonePresses, pressable } from './controls.js';
import { avatar, button, type Child, el, redraw } from './dom.js';
import { inline, placeMention } from './inline.js';
import { ask, current } from './link.js';
import { markdown } from './markdown.js';
import { timeElement } from './times.js';

function attachment({ name, url, description, bytes, isPicture }: FileView): HTMLElement {
  const link = { href: url, download: name };
  if (isPicture) return el('a', { ...link, class: 'picture' }, el('img', { src: url, alt: description }));
  const size = bytes < 1024 ? `${bytes} bytes` : `${Math.round(bytes / 1024)} KB`;
  return el('a', { ...link, class: 'file' }, el('b', {}, name), el('span', { class: 'small' }, `Download, ${size}`));
}

/** As in Discord, a picture inside an embed is never blurred. */
function looseAttachment(file: FileView): HTMLElement {
  if (!file.spoiler || !file.isPicture) return attachment(file);
  const cover = button(
    { class: 'picture spoiler', 'aria-label': 'Show spoiler' },
    () => cover.replaceWith(attachment(file)),
    el('img', { src: file.url, alt: '' }),
    el('span', {}, 'SPOILER'),
  );
  return cover;
}

function embed({ colour, author, title, description, fields, pictures, footer, at }: EmbedView): HTMLElement {
  const card = el(
    'div',
    { class: 'embed' },
    author && el('p', { class: 'small' }, author),
    title && el('h2', {}, ...inline(title)),
    description && markdown(description),
    ...fields.map(({ name, value }) => el('div', {}, el('h3', {}, ...inline(name)), markdown(value))),
    ...pictures.map(attachment),
    footer && el('p', { class: 'small' }, footer),
    at !== undefined && el('p', { class: 'small' }, timeElement(at)),
  );
  if (colour) card.style.borderLeftColor = colour;
  return card;
}

function heading(message: MessageView): Child[] {
  const { author, at, edited, cause, isPrivate } = message;
  const { bot, here } = current();
  // Plain buttons alone only open things to read, and nearly every message has one.
  const shared = here.kind !== 'dm' && !isPrivate && pressable(message).some(({ style }) => style !== 'plain');
  const everyone = { class: 'quiet everyone', 'data-key': 'everyone', 'aria-label': 'Everyone presses…' };
  const reply = { class: 'quiet reply', 'data-key': 'reply', 'aria-label': 'Reply' };
  return [
    avatar(author.name, author.id === bot.id),
    el('b', {}, author.name),
    el('span', { class: 'small' }, timeElement(at, 't'), edited && ' · edited', cause && ` · ${cause}`),
    shared && button(everyone, () => openEveryonePresses(message), 'Everyone…'),
    here.kind !== 'dm' && !isPrivate && button(reply, () => startReply(message), '↩'),
  ];
}

function body({ replyTo, thinking, author, content, embeds, files, threadId }: MessageView): Child[] {
  if (thinking) return [el('p', { class: 'thinking' }, `${author.name} is thinking…`)];
  return [
    replyTo && el('p', { class: 'small quoted' }, `↩ ${replyTo.author}: `, ...inline(replyTo.excerpt)),
    content && markdown(content),
    ...files.map(looseAttachment),
    ...embeds.map(embed),
    threadId && el('p', {}, 'Thread: ', placeMention(threadId)),
  ];
}

/** Its parts are redrawn apart, so that an edit of the text does not take a button from under a finger. */
export class MessageElement {
  readonly #head = el('header');
  readonly #body = el('div', { class: 'body' });
  readonly #rows = el('div', { class: 'rows' });
  readonly element: HTMLElement;

  constructor({ id, isPrivate }: MessageView) {
    const dismiss = button({ class: 'quiet' }, () => ask({ do: 'dismiss', messageId: id }), 'Dismiss');
    const footer = isPrivate && el('footer', { class: 'small' }, 'Only you can see this · ', dismiss);
    const attributes = { id: `message-${id}`, class: isPrivate ? 'message private' : 'message', tabindex: -1 };
    this.element = el('article', attributes, this.#head, this.#body, this.#rows, footer);
  }

  update(message: MessageView): void {
    const { edited, rows, thinking, content, embeds, files, threadId } = message;
    this.element.classList.toggle('pinged', message.pingsMe);
    redraw(this.#head, [edited, rows], () => heading(message));
    redraw(this.#body, [thinking, content, embeds, files, threadId], () => body(message));
    redraw(this.#rows, rows, () => controlRows(message));
  }
}
