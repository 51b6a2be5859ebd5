import type { PlaceView, Screen } from '../protocol.js';
import { button, byId, type Child, el, redraw } from './dom.js';
import { ask } from './link.js';

const MOST_NUDGES = 2;

export function setDrawer(open: boolean): void {
  const wasOpen = document.body.classList.contains('drawer-open');
  document.body.classList.toggle('drawer-open', open);
  byId('menu').setAttribute('aria-expanded', String(open));
  byId('chat').inert = open;
  if (open) byId('sidebar').querySelector<HTMLElement>('[aria-current]')?.focus();
  else if (wasOpen) byId('menu').focus();
}

function shortName({ kind, name }: PlaceView): string {
  return kind === 'dm' ? 'DMs' : `#${name}`;
}

function badge({ unread, pinged }: PlaceView): Child {
  const spoken = el('span', { class: 'spoken' }, pinged ? ' unread, for you' : ' unread');
  return unread > 0 && el('span', { class: pinged ? 'badge urgent' : 'badge' }, String(unread), spoken);
}

function door(place: PlaceView, attributes: Record<string, string | false>, ...children: Child[]): HTMLElement {
  const enter = (): Promise<unknown> => {
    setDrawer(false);
    return ask({ do: 'look', placeId: place.id });
  };
  return button({ ...attributes, 'data-key': place.id }, enter, ...children, badge(place));
}

function sidebar({ places, here }: Screen): Child[] {
  const entry = (place: PlaceView): HTMLElement =>
    door(
      place,
      { class: `place ${place.kind}`, 'aria-current': place.id === here.id && 'page' },
      el('span', { class: 'name' }, place.kind === 'text' ? shortName(place) : place.name),
    );
  return [
    el('h2', {}, 'Direct messages'),
    ...places.filter(({ kind }) => kind === 'dm').map(entry),
    el('h2', {}, 'Channels'),
    ...places.filter(({ kind }) => kind !== 'dm').map(entry),
  ];
}

/** A game goes back and forth between a channel and the DMs, so news of the other is put under the thumb. */
function nudges({ places, channelId }: Screen): Child[] {
  return places
    .filter(({ id, unread, pinged }) => unread > 0 && (pinged || id === channelId))
    .sort((a, b) => (b.latest?.at ?? 0) - (a.latest?.at ?? 0))
    .slice(0, MOST_NUDGES)
    .map((place) => {
      const title = place.latest?.title ? `: ${place.latest.title}` : '';
      const text = el('span', { class: 'name' }, 'New in ', el('b', {}, shortName(place)), title);
      return door(place, { class: 'nudge' }, text);
    });
}

export function drawPlaces(screen: Screen): void {
  const { places, here, channelId, server, me } = screen;
  const title = here.kind === 'dm' ? `@${here.name}` : shortName(here);
  const other = places.find(({ id, kind }) => (here.kind === 'dm' ? id === channelId : kind === 'dm'));
  document.title = `${me.name} · ${title} · Sandbox`;
  byId('server').textContent = server;
  byId('title').textContent = title;
  byId('text').setAttribute('placeholder', here.kind === 'dm' ? 'Message the bot' : 'Message or /command');
  const hiddenNews = places.some(({ id, unread }) => unread > 0 && id !== other?.id);
  byId('menu').classList.toggle('unread', hiddenNews);
  redraw(byId('places'), [places, here.id], () => sidebar(screen));
  redraw(byId('nudges'), [places, channelId], () => nudges(screen));
  redraw(byId('other'), other ?? null, () => [
    other && door(other, { class: 'control plain' }, el('span', { class: 'name' }, shortName(other))),
  ]);
}
