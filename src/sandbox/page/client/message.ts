import type { MessageView } from '../protocol.js';
import { startReply } from './composer.js';
import { openEveryonePresses, pressable } from './controls.js';
import { avatar, button, type Child, el, keepingFocus, redraw } from './dom.js';
import { inline, placeMention } from './inline.js';
import { ask, current } from './link.js';
import { drawParts } from './parts.js';
import { timeElement } from './times.js';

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

function preamble({ replyTo, thinking, author }: MessageView): Child[] {
  return [
    thinking && el('p', { class: 'thinking' }, `${author.name} is thinking…`),
    replyTo && el('p', { class: 'small quoted' }, `↩ ${replyTo.author}: `, ...inline(replyTo.excerpt)),
  ];
}

export class MessageElement {
  readonly #head = el('header');
  readonly #preamble = el('div');
  readonly #body = el('div', { class: 'body' });
  readonly #thread = el('p');
  readonly element: HTMLElement;

  constructor({ id, isPrivate }: MessageView) {
    const dismiss = button({ class: 'quiet' }, () => ask({ do: 'dismiss', messageId: id }), 'Dismiss');
    const footer = isPrivate && el('footer', { class: 'small' }, 'Only you can see this · ', dismiss);
    const attributes = { id: `message-${id}`, class: isPrivate ? 'message private' : 'message', tabindex: -1 };
    this.element = el('article', attributes, this.#head, this.#preamble, this.#body, this.#thread, footer);
  }

  update(message: MessageView): void {
    const { id, edited, thinking, parts, threadId } = message;
    this.element.classList.toggle('pinged', message.pingsMe);
    redraw(this.#head, [edited, pressable(message)], () => heading(message));
    redraw(this.#preamble, thinking, () => preamble(message));
    keepingFocus(this.#body, () => drawParts(this.#body, id, parts));
    redraw(this.#thread, [threadId], () => (threadId ? ['Thread: ', placeMention(threadId)] : []));
  }
}
