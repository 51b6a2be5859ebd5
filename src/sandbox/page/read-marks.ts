import type { Person } from '../../fake-discord/client/person.js';
import type { Channel, Message } from '../../fake-discord/state/model.js';
import { compareIds } from '../../fake-discord/state/snowflakes.js';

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
