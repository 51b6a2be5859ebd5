import type { Channel, Guild, Message, Person, StandIn } from '../../../src/fake-discord/index.js';
import { at } from '../../../src/lib/lists.js';
import {
  type Chat,
  chatIn,
  isCard,
  type Move,
  movesOn,
  offers,
  phaseOpenedBy,
  type Reading,
  type Room,
  rankOf,
  read,
  textOf,
  titleOf,
} from '../reading.js';
import type { Plan } from './plans.js';

const NAMES = ['Ana', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal', 'Ivy', 'Jo', 'Kit', 'Lu', 'Max'];

/** A channel message or DM from the bot, as it was when it arrived. Times are by `performance.now()`. */
export interface Post extends Reading {
  message: Message;
  /** Whether this is a later version of the message. */
  edit: boolean;
  /** Whether it came with moves on it while an earlier message in the channel still had some, other than the board it replaces. */
  rival: boolean;
  at: number;
}

export function postOf(message: Message, rival = false): Post {
  return { ...read(message), message, edit: message.edits > 0, rival, at: performance.now() };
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
  /** It was written in the game's channel, where only its vote line confirms it. */
  aloud?: { whileDown: boolean };
  /** It was a click in the game's channel. */
  inChannel?: boolean;
}

/** Something said for a room, in its form or by DM. */
export interface Line {
  person: Person;
  text: string;
  madeAt: number;
  byDm: boolean;
  /** Its writer has tapped the offer to send it, whatever came of that. */
  tapped?: boolean;
  /** What the form or a tap was told. The answer to a DM that goes straight on is among the posts. */
  sent?: { room: Room; at: number };
}

/** One version of a DM that shows chat. */
export interface ShownChat extends Chat {
  message: Message;
  at: number;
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

type Company = Pick<Table, 'channel' | 'players' | 'host' | 'narrator' | 'substitute'>;

/** The seat that a substitute takes. */
const REPLACED = 2;

/** A new channel, and new people to play there. */
export function gather(discord: StandIn, guild: Guild, plan: Plan, number: number): Company {
  const member = (name: string): Person => {
    const person = discord.addPerson(name);
    guild.addMember(person);
    return person;
  };
  const players = NAMES.slice(0, plan.people).map(member);
  const [narrator, substitute] = plan.narrated ? ['Nia', at(NAMES, REPLACED)].map(member) : [];
  if (plan.closedDms) players.at(-1)?.closeDms();
  const channel = guild.addChannel(`${plan.name}-${number}`);
  return { channel, players, narrator, substitute, host: narrator ?? at(players, 0) };
}

/** One game's people, and all that they did and were told. */
export class Table {
  readonly plan: Plan;
  readonly channel: Channel;
  readonly players: Person[];
  readonly host: Person;
  readonly narrator?: Person;
  /** Named like the player they replace, so that a name always means one seat. */
  readonly substitute?: Person;
  /** The games that this lobby was divided into, as each is seen to begin. */
  readonly parts: Table[] = [];

  readonly posts: Post[] = [];
  readonly attempts: Attempt[] = [];
  readonly looks: Look[] = [];
  readonly chat: Line[] = [];
  readonly shownChat: ShownChat[] = [];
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

  constructor(plan: Plan, company: Company) {
    this.plan = plan;
    this.channel = company.channel;
    this.players = company.players;
    this.host = company.host;
    this.narrator = company.narrator;
    this.substitute = company.substitute;
  }

  get replaced(): Person {
    return at(this.players, REPLACED);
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
    const chat = message.channel.kind === 'dm' && chatIn(textOf(message));
    if (chat)
      for (const { shownChat } of [this, ...this.parts]) shownChat.push({ ...chat, message, at: performance.now() });
    const known = this.posts.find((post) => post.message === message);
    if (known && (known.card || !isCard(message))) return;
    // What was taken for a line was only the lead of this card.
    for (const { posts } of [this, ...this.parts])
      if (known && posts.includes(known)) posts.splice(posts.indexOf(known), 1);
    const { channel } = message;
    const isBoard = (each: Message): boolean =>
      each.channel === channel && channel.kind !== 'dm' && movesOn(each).length > 0;
    // A board that moves down is posted before its old copy is closed.
    const [live, ...older] = this.posts.filter((post) => isBoard(post.message));
    const rival = isBoard(message) && live !== undefined && (older.length > 0 || live.title !== titleOf(message));
    const post = postOf(message, rival);
    if (this.plan.tables) this.#handOn(post);
    this.#keep(post);
  }

  /** A table's first night pings its players, which is how they learn where they sit. Their DMs may have come first. */
  #handOn(post: Post): void {
    const { channel, pings } = post.message;
    const isOwn = (part: Table, { message }: Post): boolean =>
      message.channel === part.channel || part.players.some(({ dm }) => dm === message.channel);
    const isNew = channel.kind === 'thread' && !this.parts.some((part) => part.channel === channel);
    if (isNew && phaseOpenedBy(post)) {
      const players = this.players.filter(({ id }) => pings.includes(id));
      const part = new Table({ ...this.plan, tables: undefined }, { channel, players, host: this.host });
      for (const earlier of this.posts.filter((each) => isOwn(part, each))) part.#keep(earlier);
      this.parts.push(part);
    }
    for (const part of this.parts.filter((each) => isOwn(each, post))) part.#keep(post);
  }

  #keep(post: Post): void {
    const { message, text } = post;
    this.posts.push(post);
    if (offers(message, 'Rematch') && message.channel === this.channel) this.ending ??= message;

    const phase = phaseOpenedBy(post);
    if (phase && rankOf(phase) > rankOf(this.phase)) [this.phase, this.movedOnAt] = [phase, post.at];
    const closes = /⏳ Deadline: <t:(\d+):R>/.exec(text)?.[1];
    if (phase && closes) this.deadlines.set(phase, Math.max(Number(closes) * 1000, this.deadlines.get(phase) ?? 0));
  }
}
