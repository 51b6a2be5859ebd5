import { notice, withButtons } from '../../lib/card.js';
import type { Language } from '../../lib/language.js';
import { panelButton } from '../../match/cards/buttons.js';
import { headingOf } from '../../match/cards/render-context.js';
import type { Post } from '../../match/state/outgoing.js';
import { words } from '../../match/words/index.js';
import { clubIn } from '../../store/clubs.js';
import { isDmLane, type OutboxRow } from '../../store/outbox.js';
import type { Runtime } from '../runtime.js';
import { languageOf, serverSettings } from '../servers.js';
import { channelOf } from './rows.js';

async function languageIn({ store }: Runtime, lane: string): Promise<Language> {
  if (isDmLane(lane)) return languageOf(store, lane.slice(1));
  const club = await clubIn(store, [channelOf(lane)]);
  return club ? (await serverSettings(store, club.guildId)).language : 'en';
}

/** Says that a message is not getting through, and how to catch up. It says nothing of what the message held. */
export async function catchUpNotice(
  runtime: Runtime,
  { gameId, lane }: Pick<OutboxRow, 'gameId' | 'lane'>,
): Promise<Post> {
  const place = isDmLane(lane) ? 'dm' : 'channel';
  if (!gameId) return { card: notice(words[await languageIn(runtime, lane)].host.undelivered[place]) };
  return runtime.queue.read(gameId, (draft) => {
    const card = notice(draft.words.host.undelivered[place]);
    const text = place === 'dm' ? headingOf(draft) : undefined;
    return { text, card: draft.match.status === 'running' ? withButtons(card, panelButton(draft)) : card };
  });
}
