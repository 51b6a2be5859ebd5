import type { Person } from '../../fake-discord/client/person.js';
import type { StandIn } from '../../fake-discord/stand-in.js';
import type { Answer, Channel, Guild, Message } from '../../fake-discord/state/model.js';
import { compareIds } from '../../fake-discord/state/snowflakes.js';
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

/** How far each person has read in each place, whichever tab they read it in. */
export class ReadMarks {
  readonly #lastRead = new Map<string, string>();

  unread(person: Person, place: Channel): Message[] {
    const last = this.#lastRead.get(`${person.id}/${place.id}`);
    return place.messages.filter(({ id, authorId }) => authorId !== person.id && (!last || compareIds(id, last) > 0));
  }

  catchUp(person: Person, place: Channel): void {
    const last = place.messages.at(-1);
    if (last) this.#lastRead.set(`${person.id}/${place.id}`, last.id);
  }
}

/** What the tabs of one page server have in common. */
export interface Shared {
  host: PageHost;
  marks: ReadMarks;
  /** Private replies that their reader has put away. Discord tells the bot nothing of it. */
  dismissed: Set<string>;
}

/** One browser tab: who it is, and where it is looking. */
export class Visit {
  person: Person;
  place: Channel;
  /** Stays put during a look at the DMs. */
  channel: Channel;
  firstUnreadId: string | undefined;
  openModal: Answer | undefined;

  constructor(readonly shared: Shared) {
    const [person] = shared.host.discord.people;
    const [channel] = shared.host.guild.channels;
    if (!person || !channel) throw new Error('The page needs a person and a channel');
    this.person = person;
    this.place = channel;
    this.channel = channel;
  }

  /** Someone else's DM is never opened: asking for it gives this person's own. */
  look(person: Person, asked: Channel): void {
    const place = asked.kind === 'dm' ? person.dm : asked;
    if (person === this.person && place === this.place) return;
    this.person = person;
    this.place = place;
    if (place.guild) this.channel = place;
    this.firstUnreadId = this.shared.marks.unread(person, place)[0]?.id;
    this.openModal = undefined;
  }
}
