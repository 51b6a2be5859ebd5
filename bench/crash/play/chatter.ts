import type { Message, Person } from '../../../src/fake-discord/index.js';
import type { Dice } from '../dice.js';
import { chatIn, chatLine, isSecret, ROOMS, type Room, roomOffered, sentTo, textOf } from '../reading.js';
import type { Line, Table } from './table.js';

/** For each member: few enough that a panel has room for them all. */
const MOST_LINES = { cartel: 8, lounge: 3 };

/** One player's talk in the cartel's chat and in the lounge. */
export class Chatter {
  readonly #tried = { cartel: 0, lounge: 0 };
  /** Lines that they think better of, and never tap to send. */
  readonly #regretted = new Set<Line>();

  constructor(
    private readonly table: Table,
    private readonly person: Person,
    private readonly dice: Dice,
  ) {}

  get hasSpoken(): boolean {
    return this.table.chat.some(({ person, sent }) => person === this.person && sent);
  }

  /** Returns whether the panel had a room to write in. */
  async byForm(panel: Message): Promise<boolean> {
    const room = roomOffered(panel, 'write');
    if (!room || !this.#mayWrite(room)) return false;
    const form = await this.person.click(panel, ROOMS[room].write);
    if (!form.modal) return true;
    const line = this.#compose(room, false);
    const { text } = await this.person.submit(form, { text: line.text });
    if (chatIn(text)?.lines.includes(line.text)) line.sent = { room, at: performance.now() };
    return true;
  }

  /** Taps an offer to send a line, or else may write one, whether or not the bot is there. */
  async byDm(): Promise<void> {
    const { table, person, dice } = this;
    const dms = table.dmsTo(person);
    const meant = table.chat.filter((line) => line.person === person && !this.#regretted.has(line));
    for (const { message } of dms) {
      const room = roomOffered(message, 'send');
      const line = room && meant.find(({ text }) => textOf(message).includes(text));
      if (room && line) return this.#tap(message, room, line);
    }
    const room = dms.flatMap(({ message }) => roomOffered(message, 'write') ?? []).at(-1) ?? this.#roomByDay();
    if (!room || !this.#mayWrite(room) || !dice.chance(0.3)) return;
    const line = this.#compose(room, true);
    if (dice.chance(0.15)) this.#regretted.add(line);
    person.say(person.dm, line.text);
  }

  /** A slow game sends no panel by day, so a member goes by having written before. */
  #roomByDay(): Room | undefined {
    const { plan, phase } = this.table;
    return plan.options.daytalk && !isSecret(phase) && this.#tried.cartel > 0 ? 'cartel' : undefined;
  }

  /** A thumb sometimes lands twice. */
  async #tap(offer: Message, room: Room, line: Line): Promise<void> {
    line.tapped = true;
    const tap = async (): Promise<void> => {
      const { text } = await this.person.click(offer, ROOMS[room].send);
      if (sentTo(text)) line.sent ??= { room, at: performance.now() };
    };
    await Promise.all([tap(), this.dice.chance(0.3) && tap()]);
  }

  #mayWrite(room: Room): boolean {
    return this.#tried[room] < MOST_LINES[room];
  }

  #compose(room: Room, byDm: boolean): Line {
    const { chat } = this.table;
    const line = { person: this.person, text: chatLine(chat.length + 1), madeAt: performance.now(), byDm };
    this.#tried[room]++;
    chat.push(line);
    return line;
  }
}
