import { type APIMessage, type APIMessageTopLevelComponent, ComponentType } from 'discord.js';
import { messagesAfter } from '../../discord/history.js';
import { persist } from '../../discord/persist.js';
import { withoutMarker } from '../../discord/render.js';
import type { DiscordSender } from '../../discord/sender.js';
import type { PhaseName } from '../../games/contract.js';
import { SECOND } from '../../lib/time/units.js';
import type { Read } from '../../match/play/draft.js';
import { readControlId } from '../../match/state/messages/ids.js';
import { parsePhaseKey } from '../../match/state/time/phase.js';
import { Undeliverable } from '../../runtime/outbox/sender.js';

/** A failure starts the whole reading again, so a page after the first is worth waiting for. */
const LATER_PAGE_MS = 10 * SECOND;

export interface MissedDm {
  read: Read;
  content: string;
  /** By game, the phase of the last panel that came before it. After a restore, only Discord knows of that panel. */
  panels: Map<string, PhaseName>;
}

export function idsIn(component: APIMessageTopLevelComponent): string[] {
  if (component.type === ComponentType.Container) return component.components.flatMap(idsIn);
  if (component.type !== ComponentType.ActionRow) return [];
  return component.components.flatMap((control) => ('custom_id' in control ? withoutMarker(control.custom_id) : []));
}

/** Oldest first. A channel that is gone or shut has none. */
export function historyAfter(sender: DiscordSender, channelId: string, first: string): AsyncGenerator<APIMessage> {
  const pageAfter = (after: string): Promise<APIMessage[]> =>
    sender.history(channelId, after).catch((error: unknown) => {
      if (error instanceof Undeliverable) return [];
      throw error;
    });
  return messagesAfter(first, (after) =>
    after === first ? pageAfter(after) : persist(() => pageAfter(after), { forMs: LATER_PAGE_MS }),
  );
}

/**
 * What a person wrote after a message, oldest first, apart from what was refused. In DMs the bot uses Discord's replies
 * for refusals alone. One can come any time later, so the history is read to its end before anything is counted.
 */
export async function missedDms(
  sender: DiscordSender,
  { userId, channelId }: Pick<Read, 'userId' | 'channelId'>,
  after: string,
): Promise<MissedDm[]> {
  const missed = new Map<string, MissedDm>();
  let panels = new Map<string, PhaseName>();
  for await (const message of historyAfter(sender, channelId, after)) {
    const { id, author, content, timestamp, components = [], message_reference: refused } = message;
    if (author.id === userId) {
      missed.set(id, { read: { userId, channelId, messageId: id, at: Date.parse(timestamp) }, content, panels });
      continue;
    }
    if (refused?.message_id) missed.delete(refused.message_id);
    // An open panel has its phase in its moves, and a closed one in My panel.
    for (const { verb, subject, args } of components.flatMap(idsIn).map(readControlId)) {
      if ((verb === 'move' || verb === 'panel') && args[0])
        panels = new Map(panels).set(subject, parsePhaseKey(args[0]));
    }
  }
  return [...missed.values()];
}
