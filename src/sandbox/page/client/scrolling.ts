import { byId, onPress } from './dom.js';

const NEAR_PX = 40;
const MARGIN_PX = 8;

const feed = byId('feed');
const newer = byId('newer');

/** Whether the view stays at the end as things grow. */
let pinned = true;
/** Whether the next new message is scrolled to. A tap asks for that, and the reader's own scrolling calls it off. */
let following = true;
let leftAt = 0;

function atEnd(): boolean {
  return feed.scrollHeight - feed.scrollTop - feed.clientHeight < NEAR_PX;
}

function moveTo(top: number): void {
  feed.scrollTop = top;
  leftAt = feed.scrollTop;
  pinned = atEnd();
  newer.hidden = pinned;
}

/** As far down as will keep the start of this element in view. */
export function readFrom(element: HTMLElement | null): void {
  following = true;
  moveTo(element ? element.offsetTop - MARGIN_PX : feed.scrollHeight);
}

export function expectAnswer(): void {
  following = true;
}

/** Something taller than the screen is shown from its start. */
export function afterDrawing(arrived: HTMLElement[]): void {
  const last = arrived.at(-1);
  if (last && following) readFrom(last);
  else moveTo(pinned ? feed.scrollHeight : feed.scrollTop);
}

export function reveal(messageId: string): void {
  const message = document.getElementById(`message-${messageId}`);
  if (!message) return;
  const showsEnd = message.offsetTop + message.offsetHeight - feed.clientHeight + MARGIN_PX;
  moveTo(Math.min(message.offsetTop - MARGIN_PX, Math.max(feed.scrollTop, showsEnd)));
  message.animate({ backgroundColor: ['var(--flash)', 'transparent'] }, 1200);
  const typing = document.activeElement?.matches('input, textarea');
  if (!typing && !message.contains(document.activeElement) && message.querySelector('.row, a')) {
    message.focus({ preventScroll: true });
  }
}

export function watchScrolling(): void {
  feed.addEventListener('scroll', () => {
    if (Math.abs(feed.scrollTop - leftAt) < 1) return;
    leftAt = feed.scrollTop;
    pinned = following = atEnd();
    newer.hidden = pinned;
  });
  // A picture that loads, or a keyboard that opens, changes the heights without any new message.
  const sizes = new ResizeObserver(() => afterDrawing([]));
  for (const element of [feed, byId('messages')]) sizes.observe(element);
  onPress(newer, () => readFrom(null));
}
