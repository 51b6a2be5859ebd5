import type { MessageView, PartView, Screen } from '../protocol.js';
import { arrange, button, byId, type Child, el, redraw } from './dom.js';
import { current } from './link.js';
import { MessageElement } from './message.js';
import { afterDrawing, readFrom } from './scrolling.js';

const list = byId('messages');
const drawn = new Map<string, MessageElement>();
const folds = new Map<string, HTMLElement>();
const divider = el('p', { class: 'divider' }, 'New');
let unfolded = false;
let showing = '';

function introduction({ here, me }: Screen): Child[] {
  const type = (text: string): HTMLElement => el('code', {}, text);
  if (here.kind === 'dm') {
    const state = me.dmsClosed ? 'They are closed, so the bot cannot write here.' : 'Nobody else sees them.';
    return [el('p', {}, `These are ${me.name}’s DMs with the bot. ${state}`)];
  }
  return [
    el('p', {}, `This is the start of #${here.name}.`),
    here.kind === 'text' &&
      el('p', {}, 'Type ', type('/cartel'), ' or ', type('/economy'), ' to open a lobby, or ', type('/help'), '.'),
  ];
}

function isOnlyWords(part: PartView): boolean {
  return part.kind === 'card' ? part.parts.every(isOnlyWords) : part.kind === 'text';
}

/** Repeated presses each get a private line, which would soon push the button itself off a phone's screen. */
function isSuperseded(message: MessageView, next: MessageView | undefined): boolean {
  const bare = message.isPrivate && message.parts.every(isOnlyWords);
  return bare && message.sourceId !== undefined && next?.isPrivate === true && next.sourceId === message.sourceId;
}

function fold(id: string, count: number): HTMLElement {
  const unfold = (): void => {
    unfolded = true;
    drawFeed(current());
  };
  const element = folds.get(id) ?? button({ class: 'quiet fold' }, unfold);
  element.textContent = `Show ${count} earlier private ${count === 1 ? 'reply' : 'replies'}`;
  folds.set(id, element);
  return element;
}

export function drawFeed(screen: Screen): void {
  const { me, here, messages, firstUnreadId } = screen;
  const moved = showing !== `${me.id}/${here.id}`;
  showing = `${me.id}/${here.id}`;
  if (moved) {
    drawn.clear();
    folds.clear();
    unfolded = false;
  }
  redraw(byId('introduction'), [showing, me.dmsClosed], () => introduction(screen));

  const wanted: HTMLElement[] = [];
  const arrived: HTMLElement[] = [];
  let folded = 0;
  for (const [index, message] of messages.entries()) {
    const item = drawn.get(message.id) ?? new MessageElement(message);
    const isNew = !drawn.has(message.id);
    drawn.set(message.id, item);
    if (!unfolded && isSuperseded(message, messages[index + 1])) {
      folded++;
      continue;
    }
    item.update(message);
    if (folded > 0) wanted.push(fold(message.id, folded));
    if (message.id === firstUnreadId) wanted.push(divider);
    if (isNew) arrived.push(item.element);
    wanted.push(item.element);
    folded = 0;
  }
  arrange(list, wanted);
  if (moved) readFrom(divider.isConnected ? divider : (arrived.at(-1) ?? null));
  else afterDrawing(arrived);
}
