import type { Person } from '../../fake-discord/client/person.js';
import type { StandIn } from '../../fake-discord/stand-in.js';
import type { Channel, Guild, Message } from '../../fake-discord/state/model.js';
import type { GameName, Outcome } from './protocol.js';

export interface Landing {
  /** Where the game is. */
  channel: Channel;
  /** What to look at first, which may be in a DM. */
  message: Message | undefined;
}

export type Skipped = Pick<Outcome, 'note' | 'warning'>;

/** What the page needs from whoever runs the bot. */
export interface PageHost {
  discord: StandIn;
  /** It must have a member and a channel. */
  guild: Guild;
  now(): number;
  play(game: GameName, person: Person): Promise<Landing>;
  skip(viewed: Channel, sure: boolean): Promise<Skipped>;
}
