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
import { type Move, movesOn, offers, phaseOpenedBy, rankOf, titleOf } from '../reading.js';
import type { Plan } from './plans.js';

const NAMES = ['Ana', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal', 'Ivy', 'Jo'];

/** A channel message or DM from the bot, as it was when it arrived. Times are by `performance.now()`. */
export interface Post {
  message: Message;
  title: string;
  text: string;
  marker: string | undefined;
  pictures: number;
  /** Whether it came with moves on it while an earlier message in the channel still had some. */
  rival: boolean;
  at: number;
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

/** A long trouble. Unless it is `total`, moves can still be made during it. */
export interface Outage {
  from: number;
  to: number;
  total: boolean;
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
  readonly sayings: { text: string; confirmed: boolean }[] = [];
  readonly outages: Outage[] = [];
  readonly deadlines = new Map<string, number>();
  /** The latest phase that anybody has heard of. */
  phase = '';
  movedOnAt = performance.now();
  ending: Message | undefined;
  script: string | undefined;
  /** What the ending says and what its Full story adds. */
  story = '';
  /** What Seal showed as the game began, and after its end. */
  readonly seal: { closed?: string; opened?: string } = {};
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
    if (this.posts.some((post) => post.message === message)) return;
    const [title, text] = [titleOf(message), textOf(message)];
    const isBoard = (each: Message): boolean => each.channel === this.channel && movesOn(each).length > 0;
    const rival = isBoard(message) && this.posts.some((post) => isBoard(post.message));
    const pictures = message.attachments.length;
    this.posts.push({ message, title, text, marker: markerIn(message), pictures, rival, at: now });
    if (offers(message, 'Rematch')) this.ending ??= message;

    const phase = phaseOpenedBy({ title, text });
    if (phase && rankOf(phase) > rankOf(this.phase)) [this.phase, this.movedOnAt] = [phase, now];
    const closes = /⏳ Deadline: <t:(\d+):R>/.exec(text)?.[1];
    if (phase && closes) this.deadlines.set(phase, Math.max(Number(closes) * 1000, this.deadlines.get(phase) ?? 0));
  }
}
