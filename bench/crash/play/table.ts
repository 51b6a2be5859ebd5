import { markerIn } from '../../../src/discord/render.js';
import {
  type Channel,
  type Guild,
  type Message,
  type Person,
  type StandIn,
  textOf,
} from '../../../src/fake-discord/index.js';
import { at } from '../../../src/lib/lists.js';
import { type Move, offers, phaseIn, rankOf, titleOf } from '../reading.js';
import type { Plan } from './plans.js';

const NAMES = ['Ana', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal', 'Ivy', 'Jo'];

/** A channel message or DM from the bot, as it was when it arrived. Times are by `performance.now()`. */
export interface Post {
  message: Message;
  title: string;
  text: string;
  marker: string | undefined;
  at: number;
  changedAt: number;
}

export interface Attempt {
  person: Person;
  /** The phase that its player believed was open. */
  phase: string;
  move: Move;
  madeAt: number;
  /** What a click was told. A written move's answer is among the posts. */
  told?: { text: string; at: number };
  written?: { whileDown: boolean; msLeft: number };
}

/** A panel that was asked for at one time and shown at another. */
export interface Look {
  person: Person;
  title: string;
  text: string;
  askedAt: number;
  shownAt: number;
}

/** One game's people, and all that they did and were told. */
export class Table {
  readonly plan: Plan;
  readonly channel: Channel;
  readonly players: Person[];
  readonly narrator: Person | undefined;
  /** Named like the player they replace, so that a name always means one seat. */
  readonly substitute: Person | undefined;

  readonly posts: Post[] = [];
  readonly attempts: Attempt[] = [];
  readonly looks: Look[] = [];
  readonly chat: { line: string; confirmedAt: number }[] = [];
  /** Words of the host's log, for each power whose use was confirmed. */
  readonly powers: string[] = [];
  readonly deadlines = new Map<string, number>();
  /** The latest phase that anybody has heard of. */
  phase = '';
  ending: Message | undefined;
  script: string | undefined;
  /** Whether the game has ended and its last panels and script have been fetched. */
  finished = false;

  constructor(discord: StandIn, guild: Guild, plan: Plan, number: number) {
    const member = (name: string): Person => {
      const person = discord.addPerson(name);
      guild.addMember(person);
      return person;
    };
    this.plan = plan;
    this.channel = guild.addChannel(`${plan.name}-${number}`);
    this.players = NAMES.slice(0, plan.people).map(member);
    this.narrator = plan.narrated ? member('Nia') : undefined;
    this.substitute = plan.narrated ? member(this.replaced.name) : undefined;
    if (plan.closedDms) this.players.at(-1)?.closeDms();
  }

  get host(): Person {
    return this.narrator ?? at(this.players, 0);
  }

  get replaced(): Person {
    return at(this.players, 2);
  }

  get people(): Person[] {
    return [...this.players, this.narrator, this.substitute].flatMap((person) => person ?? []);
  }

  get publicPosts(): Post[] {
    return this.posts.filter(({ message }) => message.channel.kind !== 'dm');
  }

  dmsTo(person: Person): Post[] {
    return this.posts.filter(({ message }) => message.channel === person.dm);
  }

  /** The newest public message that has this button now. */
  withButton(label: string): Message | undefined {
    return this.publicPosts.findLast(({ message }) => offers(message, label))?.message;
  }

  witness(message: Message): void {
    const now = performance.now();
    const known = this.posts.findLast((post) => post.message === message);
    if (known) {
      known.changedAt = now;
      return;
    }
    const [title, text] = [titleOf(message), textOf(message)];
    this.posts.push({ message, title, text, marker: markerIn(message), at: now, changedAt: now });
    if (offers(message, 'Rematch')) this.ending ??= message;

    const phase = phaseIn(/\*\*(Round \d+) of \d+ is open/.exec(text)?.[1] ?? title);
    if (phase && rankOf(phase) > rankOf(this.phase)) this.phase = phase;
    const closes = /⏳ Deadline: <t:(\d+):R>/.exec(text)?.[1];
    if (phase && closes) this.deadlines.set(phase, Math.max(Number(closes) * 1000, this.deadlines.get(phase) ?? 0));
  }
}
