import { expect } from 'vitest';
import { words as cartelWords } from '../../src/games/cartel/words/index.js';
import { words as economyWords } from '../../src/games/economy/words/index.js';
import { type Card, withNews } from '../../src/lib/card.js';
import { untagged, withoutTags } from '../../src/lib/tags.js';
import { statusCard } from '../../src/match/cards/status.js';
import { usePower } from '../../src/match/host/authority.js';
import { panelFor } from '../../src/match/host/panel.js';
import { conclude, openDraft } from '../../src/match/input.js';
import { giveBack, openingArrived } from '../../src/match/play/downtime.js';
import { type Draft, onlyMoved } from '../../src/match/play/draft.js';
import { join, nameNarrator, start } from '../../src/match/play/lobby.js';
import { makeMove } from '../../src/match/play/moves.js';
import { departed } from '../../src/match/play/seats/departures.js';
import { dueAt, runDue } from '../../src/match/play/timers.js';
import { notifies } from '../../src/match/state/messages/outgoing.js';
import { newLobby } from '../../src/match/state/new-lobby.js';
import { readMatch } from '../../src/match/state/read.js';
import { Refusal } from '../../src/match/state/refusal.js';
import type { Actor } from '../../src/match/state/roles.js';
import { defaultServer } from '../../src/match/state/server.js';
import { running } from '../../src/match/state/snapshot.js';
import { writeStored } from '../../src/match/state/stored.js';
import { closesAt } from '../../src/match/state/time/phase.js';
import { NAMES } from './names.js';
import { awaited, isStale, looksOpen } from './stale.js';

/*
 * One match with no database and no Discord. People are known by name. Each input goes through the stored form, as it
 * does in the bot, and what it sends lands in `channel` and `dms`.
 */

/** What somebody does. It returns their private answer. */
export type Action = (draft: Draft, actor: Actor, game: TestMatch) => Card | string | unknown;

export interface Options {
  narrator?: string;
  server?: object;
  now?: number;
  /** Left out, seats are dealt in their own order: the cartel first, then the Council. */
  random?: (below: number) => number;
  /** The name of someone with Manage Server. */
  moderator?: string;
}

/** A card as one text, with each button as [Label]. */
export function cardText({ title, lines, rows = [] }: Card) {
  const controls = rows.flatMap((row) => (Array.isArray(row) ? row.map(({ label }) => label) : row.placeholder));
  const all = [title, ...lines, controls.map((label) => `[${label}]`).join(' ')];
  return untagged(all.filter((line) => line !== undefined).join('\n')).trim();
}

export class TestMatch {
  now: number;
  /** Every message as it now stands, oldest first. `to` is a channel's id or a person's. */
  readonly messages: {
    to: string;
    reader?: string;
    thread?: string;
    board?: string;
    post;
    how: string;
    text: string;
    pings: string[];
    loud: boolean;
    reminder?: boolean;
  }[] = [];
  readonly events = [];
  #data: string;
  #ids = new Map<string, string>();
  #inputs = 0;
  #openings = [];
  slowChannel = false;
  #gone = new Set<string>();
  #unread = false;

  constructor(
    kind: string,
    host: string,
    values = {},
    readonly options: Options = {},
  ) {
    this.now = options.now ?? Date.UTC(2030, 0, 7, 12);
    const venue = { guildId: '1', guildName: 'Club', channelId: '2', threads: true };
    const server = { ...defaultServer(), ...options.server };
    this.#data = writeStored({ ...newLobby({ kind, venue, server, host: this.actor(host) }, this.now), values });
    this.change((draft) => nameNarrator(draft, options.narrator ? this.actor(options.narrator) : null));
  }

  actor(name: string): Actor {
    if (!this.#ids.has(name)) this.#ids.set(name, String(100 + this.#ids.size));
    return { id: this.#ids.get(name), name, moderates: name === (this.options.moderator ?? 'Mod') ? '1' : null };
  }

  get match() {
    return readMatch(this.#data);
  }

  get names() {
    return this.match.seats.map(({ name }) => name);
  }

  allBut(...names: string[]) {
    return this.names.filter((name) => !names.includes(name));
  }

  /** The match learns of it only when it next looks them up. */
  leavesServer(name: string) {
    this.#gone.add(this.actor(name).id);
    return this;
  }

  seat(name: string) {
    return this.match.seats.findIndex((player) => player.name === name);
  }

  /** As Discord's ids do, these grow. */
  inputId() {
    return String(++this.#inputs);
  }

  read<T>(work: (draft: Draft) => T) {
    const result = work(openDraft(this.match, this.now, this.options.random ?? (() => 0), this.#unread));
    return result?.lines ? withoutTags(result) : result;
  }

  /** One input. If it throws, nothing is kept. */
  change<T>(work: (draft: Draft) => T) {
    return this.read((draft) => {
      const result = work(draft);
      conclude(draft);
      this.#data = writeStored(draft.match);
      this.events.push(...draft.events.map(({ event }) => event));
      for (const message of draft.outgoing) this.#deliver(withoutTags(message));
      if (!onlyMoved(draft)) this.#checkOffers(draft.match);
      for (const { task, to } of draft.outgoing)
        if (task === 'look-up' && this.#gone.has(to.userId)) this.change((next) => departed(next, to.userId));
      this.#openings.push(...draft.outgoing.filter(({ task }) => task === 'opened'));
      if (!this.slowChannel) this.deliverOpenings();
      return result;
    });
  }

  /** Openings arrive at once, unless `slowChannel` keeps them until this is called. */
  deliverOpenings(count = Number.POSITIVE_INFINITY) {
    for (const { phase, to } of this.#openings.splice(0, count))
      this.change((draft) => openingArrived(draft, phase, to));
    return this;
  }

  /** No message anywhere may offer a move that cannot be made, or show a deadline that has gone. */
  #checkOffers(match) {
    const stale = this.messages.filter(({ reader, post }) =>
      (post.card?.rows ?? []).flat().some(({ id }) => isStale(match, id, reader)),
    );
    const { times, open } = awaited(match);
    // An overview shows its tables' deadlines, and a faulty game is not drawn.
    if (match.status !== 'tables' && match.pause?.why !== 'fault')
      stale.push(...this.messages.filter(({ text }) => looksOpen(text, times, open)));
    if (stale.length > 0) throw new Error(`This is no longer true:\n${stale[0].text}`);
  }

  #deliver(message) {
    if (!message.post) return;
    const { how, post } = message;
    const [to, board] = [message.to.userId ?? message.to.channelId, message.key];
    const standing = board && this.messages.findLast((each) => each.to === to && each.board === board);
    const shown = { post, text: [post.text, post.card && cardText(post.card)].filter(Boolean).join('\n') };
    if (standing && (how === 'edit' || how === 'show')) return Object.assign(standing, shown);
    const pings = (post.ping ?? []).map((id) => this.#nameOf(id));
    if (how !== 'edit')
      this.messages.push({
        to,
        reader: message.to.userId,
        thread: message.to.thread?.name,
        board,
        how,
        loud: notifies(post),
        reminder: message.reminder,
        pings,
        ...shown,
      });
  }

  #nameOf(id: string) {
    return [...this.#ids].find(([, each]) => each === id)?.[0];
  }

  /** Gives the private answer, refused or not. */
  try(name: string, action: Action): { refused: boolean; text: string } {
    try {
      const answer = this.change((draft) => action(draft, this.actor(name), this));
      return {
        refused: false,
        text: typeof answer === 'object' ? cardText(answer as Card) : untagged(String(answer ?? '')),
      };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return {
        refused: true,
        text: error.card ? cardText(withNews(error.message, error.card)) : untagged(error.message),
      };
    }
  }

  /** For a step that must be allowed. */
  does(names: string | string[], action: Action) {
    for (const name of [names].flat()) this.change((draft) => action(draft, this.actor(name), this));
    return this;
  }

  /** By target: `{ Ana: ['Di', 'Ed'], Pass: ['Bo'] }`. */
  votes(ballot: Record<string, string[]>) {
    for (const [target, voters] of Object.entries(ballot))
      this.does(voters, target === 'Pass' ? move('pass') : vote(target));
    return this;
  }

  /** Lets time pass, and each timer fire at its own moment. */
  wait(length: number) {
    const end = this.now + length;
    for (let at = dueAt(this.match); at !== null && at <= end; at = dueAt(this.match)) {
      this.now = Math.max(this.now, at);
      this.change(runDue);
    }
    this.now = end;
    return this;
  }

  until(time: number) {
    return this.wait(time - this.now);
  }

  downFor(length: number) {
    this.now += length;
    this.change((draft) => giveBack(draft, length));
    return this;
  }

  /** Runs `work` while DMs from downtime are still being read. */
  catchUp(work: () => unknown) {
    this.#unread = true;
    work();
    this.#unread = false;
    return this.wait(0);
  }

  get timeLeft() {
    return this.read((draft) => closesAt(running(draft).phase)) - this.now;
  }

  deadline() {
    return this.wait(this.timeLeft);
  }

  /** Day 1, after a night in which nobody left. */
  atDay() {
    return this.deadline();
  }

  /** The texts of the game's channel and its threads. */
  get channel() {
    const { channelId } = this.match;
    return this.messages.filter(({ to }) => to === channelId).map(({ text }) => text);
  }

  /** The channel's newest message that has this text. */
  last(pattern: string | RegExp = '') {
    return this.channel.findLast((text) => (typeof pattern === 'string' ? text.includes(pattern) : pattern.test(text)));
  }

  get transcript() {
    return this.channel.join('\n---\n');
  }

  count(text: string) {
    return this.channel.filter((each) => each.includes(text)).length;
  }

  /** Who was pinged by the channel's newest message that has this text. */
  pinged(pattern: string) {
    const { channelId } = this.match;
    return this.messages.findLast(({ to, text }) => to === channelId && text.includes(pattern))?.pings;
  }

  dms(name: string) {
    return this.messages.filter(({ to }) => to === this.actor(name).id).map(({ text }) => text);
  }

  panel(name: string) {
    return cardText(this.read((draft) => panelFor(draft, this.actor(name))));
  }

  get status() {
    return cardText(this.read(statusCard));
  }
}

/** The first name hosts, unless there is a narrator. */
export function lobbyOf(kind: string, players: number | string[], values = {}, options: Options = {}) {
  const names =
    typeof players === 'number'
      ? Array.from({ length: players }, (_, seat) => NAMES[seat] ?? `Player ${seat + 1}`)
      : players;
  return new TestMatch(kind, options.narrator ?? names[0], values, options).does(names, join);
}

function started(game: TestMatch) {
  game.change(start);
  return game;
}

/** Ana and Bo are the cartel and Cy the Council. From nine players Cy is a member too, and Di the Council. */
export function cartelOf(players: number | string[], values = {}, options: Options = {}) {
  return started(lobbyOf('cartel', players, values, options));
}

export function economyOf(players: number | string[], values = {}, options: Options = {}) {
  return started(lobbyOf('economy', players, values, options));
}

export function move(verb: string, target?: string, phase?: string): Action {
  return (draft, actor, game) => {
    const made = target === undefined ? { do: verb } : { do: verb, target: game.seat(target) };
    return makeMove(draft, actor, { move: made, phase, id: game.inputId() }).text;
  };
}

export const vote = (target: string) => move('vote', target);

/** A host's power. `player` and `person` are names. */
export function power(name, { player, person, ...details } = {}): Action {
  return (draft, actor, game) =>
    usePower(draft, actor, {
      power: name,
      seat: player && game.seat(player),
      person: person && game.actor(person),
      ...details,
    });
}

expect.extend({
  /** `why` is one of the rules' reasons, or part of the answer. */
  toBeRefused({ refused, text }, why: string) {
    const expected = cartelWords.en.refusals[why] ?? economyWords.en.refusals[why] ?? why;
    return {
      pass: refused && text.includes(expected),
      message: () => `expected a refusal with “${expected}”, and was ${refused ? 'refused' : 'answered'}: ${text}`,
    };
  },
});
