import { hash } from 'node:crypto';
import type { Card } from '../../../lib/card.js';
import { pages } from '../../../lib/pages.js';
import { randomKey } from '../../state/messages/ids.js';
import { laneOf } from '../../state/messages/lanes.js';
import type { Message, Outgoing, Post, Priority } from '../../state/messages/outgoing.js';
import { keyOf, type Shown } from '../../state/messages/shown.js';

/*
 * Whatever shows state is desired state. A feature says which of its messages should be live now, and what each should
 * show. This file compares that with what was last asked for, and queues the posts and edits, for games and clubs alike.
 */

export interface Live extends Pick<Shown, 'to' | 'phase' | 'seats' | 'basis' | 'lines' | 'pending' | 'otherwiseIn'> {
  name: string;
  /** Left out where it is known not to have changed. */
  draw?(): Post & { card: Card };
  /** What goes only with the posting of a new message. */
  opening?: Pick<Post, 'ping' | 'lead' | 'replyTo'> & Pick<Message, 'priority' | 'reminder' | 'otherwise' | 'echo'>;
  /** Of its edits. */
  priority?: Priority;
  /** A new message takes the place of any that has this name. */
  afresh?: boolean;
  /** If it is deleted, it is posted again. */
  restored?: boolean;
  /** In place of `hashOf`, where some changes are worth no edit. */
  hash?(card: Card): string;
}

/** Why a message gets its last edit: it is no longer wanted, or a newer one has its name. */
export type Ending = 'over' | 'replaced';

export interface Feature<D> {
  kind: string;
  /** Each of its messages that is not listed is closed. */
  wanted(draft: D): Live[];
  closed(draft: D, was: Shown, ending: Ending): Pick<Message, 'post' | 'otherwise' | 'leftBehind'>;
}

/** A match or a club, open for one change. */
export interface Owner<D> {
  draft: D;
  shown: Record<string, Shown>;
  outgoing: Outgoing[];
}

export function hashOf(shown: object): string {
  return hash('sha1', JSON.stringify(shown), 'base64url').slice(0, 12);
}

/** A channel's message can be posted twice under one key, so it must not bring the same nonce both times. */
function named(name: string, shown: Shown): Pick<Message, 'to' | 'key' | 'marker'> {
  return { to: shown.to, key: keyOf(name, shown), marker: 'userId' in shown.to ? shown.marker : undefined };
}

/** Its last edit. If it has been deleted meanwhile, it stays deleted. */
export function close<D>(
  { shown, outgoing }: Owner<D>,
  name: string,
  last: (was: Shown) => ReturnType<Feature<D>['closed']>,
): void {
  const was = shown[name];
  if (!was) return;
  delete shown[name];
  outgoing.push({ how: 'edit', ...named(name, was), priority: 'userId' in was.to ? 'last' : 'first', ...last(was) });
}

/** Of a card too long for one message, the last page has the buttons and is the one that edits reach. */
export function show<D>(owner: Owner<D>, feature: Feature<D>, live: Live): void {
  const { draft, shown, outgoing } = owner;
  const { name, draw, opening, priority, afresh, restored, hash = hashOf, ...facts } = live;
  const was = shown[name];
  const stays = was && !afresh && laneOf(was.to) === laneOf(live.to);
  if (stays) Object.assign(was, facts);
  if (!draw) return;
  const { card: dated, ...post } = draw();
  const card = { ...dated, asOf: undefined };
  const drawn = hash(card);
  if (stays && was.hash === drawn) return;
  const parts = pages(card);
  if (stays) {
    Object.assign(was, { hash: drawn, edited: true });
    outgoing.push({
      how: restored ? 'show' : 'edit',
      ...named(name, was),
      priority,
      post: { ...post, card: parts.at(-1) },
    });
    return;
  }
  const next: Shown = { kind: feature.kind, marker: randomKey(6), hash: drawn, ...facts };
  const { ping = post.ping, lead = post.lead, replyTo, ...options } = opening ?? {};
  for (const [index, page] of parts.entries()) {
    const own = index === parts.length - 1 && { ...named(name, next), ...(restored && { how: 'show' as const }) };
    outgoing.push({
      how: 'send',
      to: live.to,
      ...options,
      post: { ...post, ...(index === 0 && { ping, lead, replyTo }), card: page },
      ...own,
    });
  }
  // Its reader is waiting for the new one, so the old one's last edit goes behind that.
  close(owner, name, (old) => feature.closed(draft, old, 'replaced'));
  shown[name] = next;
}

export function reconcile<D>(owner: Owner<D>, feature: Feature<D>): void {
  const wanted = feature.wanted(owner.draft);
  const names = new Set(wanted.map(({ name }) => name));
  for (const name in owner.shown) {
    if (owner.shown[name]?.kind === feature.kind && !names.has(name))
      close(owner, name, (was) => feature.closed(owner.draft, was, 'over'));
  }
  for (const live of wanted) show(owner, feature, live);
}

/** Makes the next reconciling show these again, as when Discord no longer has what was last asked for. */
export function forgetShown(shown: Record<string, Shown>, key?: string): void {
  for (const [name, each] of Object.entries(shown)) if (key === undefined || keyOf(name, each) === key) each.hash = '';
}
