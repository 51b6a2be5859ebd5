import { type Card, withButtons } from '../../lib/card.js';
import type { Language } from '../../lib/language.js';
import { panelButton } from '../../match/cards/buttons.js';
import { headingOf } from '../../match/cards/render-context.js';
import { channelOf, isDmLane, personInLane } from '../../match/state/messages/lanes.js';
import type { Post } from '../../match/state/messages/outgoing.js';
import { words } from '../../match/words/index.js';
import { clubIn } from '../../store/clubs.js';
import { serverOfGame } from '../../store/games.js';
import type { OutboxRow } from '../../store/outbox.js';
import type { Store } from '../../store/store.js';
import type { Runtime } from '../runtime.js';
import { languageOf, serverSettings } from '../servers.js';

type Source = Pick<OutboxRow, 'gameId' | 'lane'>;

/** The language of the server that a message comes from, or else of its reader's. */
export async function languageOfRow(store: Store, { gameId, lane }: Source): Promise<Language> {
  const reader = personInLane(lane);
  if (!gameId && reader) return languageOf(store, reader);
  const guildId = gameId ? await serverOfGame(store, gameId) : (await clubIn(store, [channelOf(lane)]))?.guildId;
  return guildId ? (await serverSettings(store, guildId)).language : 'en';
}

/** Says that a message is not getting through, and how to catch up. It says nothing of what the message held. */
export async function catchUpNotice(runtime: Runtime, { gameId, lane }: Source): Promise<Post> {
  const place = isDmLane(lane) ? 'dm' : 'channel';
  const lead = place === 'dm' ? '' : undefined;
  const plain = (line: string): Card => ({ lines: [line], plain: true });
  if (!gameId)
    return { lead, card: plain(words[await languageOfRow(runtime.store, { gameId, lane })].host.undelivered[place]) };
  return runtime.queue.read(gameId, (snapshot) => {
    const card = plain(snapshot.words.host.undelivered[place]);
    const text = place === 'dm' ? headingOf(snapshot) : undefined;
    return { text, lead, card: snapshot.match.status === 'running' ? withButtons(card, panelButton(snapshot)) : card };
  });
}
