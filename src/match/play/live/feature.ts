import { type Card, notice } from '../../../lib/card.js';
import { MINUTE } from '../../../lib/time/units.js';
import { dmName, type Shown } from '../../state/messages/shown.js';
import { closesAt } from '../../state/time/phase.js';
import type { Draft } from '../draft.js';
import { dmPost } from '../post.js';
import { type Ending, type Feature, hashOf, type Live, type Owner } from './reconcile.js';

/** A kind of live message that a game has. */
export interface GameFeature extends Feature<Draft> {
  /** A move is most inputs, so this lists the few messages that one can change. Without it, a move changes none. */
  afterMove?(draft: Draft): Live[];
  /** Even a move is followed by a look at all its messages. */
  everyInput?: boolean;
}

interface Parts extends Omit<GameFeature, 'closed'> {
  /** Its last card. */
  closed(draft: Draft, was: Shown, ending: Ending): Card;
}

/** Adds what every kind has in common: a DM's heading, and the signpost that is left in a channel when the game moves. */
export function feature({ closed, ...parts }: Parts): GameFeature {
  return {
    ...parts,
    closed(draft, was, ending) {
      const { guildId, channelId } = draft.match;
      const { to, otherwiseIn } = was;
      if ('channelId' in to && to.channelId !== channelId && draft.movedFrom === to.channelId)
        return { post: { card: notice(draft.words.host.movedTo(`<#${channelId}>`)) }, leftBehind: true };
      const card = closed(draft, was, ending);
      if ('channelId' in to) return { post: { card } };
      return {
        post: dmPost(draft, card),
        otherwise: otherwiseIn ? { guildId, channelId: otherwiseIn, post: { card } } : undefined,
      };
    },
  };
}

export function ownerOf(draft: Draft): Owner<Draft> {
  return { draft, shown: draft.match.shown, outgoing: draft.outgoing };
}

export function shownOfKind({ match }: Draft, kind: string): [name: string, shown: Shown][] {
  return Object.entries(match.shown).filter(([, each]) => each.kind === kind);
}

const SLACK = { most: MINUTE, share: 20 };

/** The deadline that DMs were last made to show. Every restart gives a few seconds back, and that is worth no edits. */
function shownDeadline({ match }: Draft): number {
  if (match.status !== 'running') return 0;
  const { phase, pause } = match;
  const time = pause?.until ?? closesAt(phase) ?? 0;
  const slack = Math.min(SLACK.most, phase.length / SLACK.share);
  if (phase.shownDeadline === undefined || Math.abs(time - phase.shownDeadline) >= slack) phase.shownDeadline = time;
  return phase.shownDeadline;
}

/** Differs between two cards when a message that shows one should be edited to show the other. */
export function fingerprint(draft: Draft, card: Card): string {
  const time = `<t:${shownDeadline(draft)}`;
  return hashOf([card.title, card.rows, card.lines.map((line) => line.replace(/<t:\d+/g, time))]);
}

/** Somebody's one live DM of this kind. */
export function liveDm(draft: Draft, userId: string, kind: string, draw?: () => Card): Live {
  return {
    name: dmName(userId, kind),
    to: { userId },
    draw: draw && (() => dmPost(draft, draw())),
    hash: (card) => fingerprint(draft, card),
  };
}
