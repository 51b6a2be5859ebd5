import type { Person } from '../../fake-discord/client/person.js';
import type { Answer, Channel } from '../../fake-discord/state/model.js';
import type { PageHost } from './host.js';
import type { ReadMarks } from './read-marks.js';

/** What the tabs of one page server have in common. */
export interface Shared {
  host: PageHost;
  marks: ReadMarks;
  /** Private replies that their reader has put away. Discord tells the bot nothing of it. */
  dismissed: Set<string>;
}

/** One browser tab: who it is, and where it is looking. */
export class Visit {
  readonly shared: Shared;
  person: Person;
  place: Channel;
  /** Stays put during a look at the DMs. */
  channel: Channel;
  firstUnreadId: string | undefined;
  openModal: Answer | undefined;

  constructor(shared: Shared) {
    const [person] = shared.host.discord.people;
    const [channel] = shared.host.guild.channels;
    if (!person || !channel) throw new Error('The page needs a person and a channel');
    this.shared = shared;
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
