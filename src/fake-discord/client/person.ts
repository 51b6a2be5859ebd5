import type { Choice } from '../limits/command.js';
import { type AllowedMentions, SUPPRESS_EMBEDS } from '../limits/message.js';
import { buttonsOf, textOf } from '../reading.js';
import { newChannel } from '../state/channel.js';
import { addPreview, editMessage, postMessage } from '../state/message.js';
import {
  type Answer,
  type Channel,
  type Contents,
  type Gesture,
  type Guild,
  type Message,
  noContents,
  type User,
} from '../state/model.js';
import type { Received } from '../state/sightings.js';
import { compareIds } from '../state/snowflakes.js';
import type { World } from '../state/world.js';
import { commandGesture, type OptionValues } from './command-input.js';
import { clickGesture, type ModalValues, type Picked, selectGesture, submitGesture } from './component-input.js';
import { interact } from './interaction.js';

function written(text: string): Contents {
  const content = text.trim();
  if (content === '' || content.length > 2000) throw new Error('A message holds 1 to 2000 characters');
  return { ...noContents(), content };
}

function mentioning(repliedUser: boolean): AllowedMentions {
  return { parse: ['users', 'roles', 'everyone'], replied_user: repliedUser };
}

/** Someone at a Discord client: able to do what the client allows and nothing more. */
export class Person implements User {
  readonly #world: World;
  readonly id: string;
  readonly name: string;
  readonly dm: Channel;
  readonly guilds = new Set<Guild>();
  readonly readsUntil = new Map<string, number>();
  dmRefusal: 50007 | 50278 | undefined;
  /** Turning this off in the client's settings also hides every bot's embeds. */
  linkPreviews = true;

  constructor(world: World, name: string) {
    this.#world = world;
    this.id = world.ids.next();
    this.name = name;
    this.dm = newChannel(world, { kind: 'dm', name, recipient: this, audienceId: this.id });
    this.readsUntil.set(this.id, Infinity);
    world.people.set(this.id, this);
  }

  get sharesGuildWithBot(): boolean {
    for (const guild of this.guilds) if (guild.hasBot) return true;
    return false;
  }

  /** Everything the bot ever showed this person, in order, as it was at the time. */
  get received(): Received[] {
    return this.#world.sightings.read(this.readsUntil);
  }

  closeDms(code: 50007 | 50278 = 50007): void {
    this.dmRefusal = code;
  }

  openDms(): void {
    this.dmRefusal = undefined;
  }

  canOpen(channel: Channel): boolean {
    return !channel.deleted && (channel.guild ? this.guilds.has(channel.guild) : channel === this.dm);
  }

  canSee(message: Message): boolean {
    return !message.deleted && (message.ephemeralFor ?? this.id) === this.id && this.canOpen(message.channel);
  }

  sees(channel: Channel): Message[] {
    if (!this.canOpen(channel)) return [];
    return [...channel.messages, ...(channel.ephemerals.get(this.id) ?? [])].sort((a, b) => compareIds(a.id, b.id));
  }

  /** What this person's client shows of it. */
  reads(message: Message): string {
    this.#mustSee(message);
    return textOf(this.linkPreviews && !(message.flags & SUPPRESS_EMBEDS) ? message : { ...message, embeds: [] });
  }

  say(channel: Channel, text: string): Message {
    this.#mustOpen(channel);
    this.#mustNotBeTimedOut(channel);
    return postMessage(this.#world, { channel, authorId: this.id, contents: written(text) });
  }

  /** The client pings the author of the message unless that is switched off. */
  reply(replyTo: Message, text: string, { ping = true } = {}): Message {
    this.#mustSee(replyTo);
    if (replyTo.ephemeralFor) throw new Error('An ephemeral message cannot be replied to');
    const { channel } = replyTo;
    this.#mustNotBeTimedOut(channel);
    const draft = { channel, authorId: this.id, contents: written(text), replyTo, allowedMentions: mentioning(ping) };
    return postMessage(this.#world, draft);
  }

  edit(message: Message, text: string): void {
    this.#mustSee(message);
    if (message.authorId !== this.id) throw new Error(`${this.name} did not write that message`);
    const ping = message.pings.includes(message.replyTo?.authorId ?? '');
    editMessage(this.#world, message, written(text), mentioning(ping));
  }

  /** Discord's own update of a message, some time after it was sent, with the preview of a link in it. */
  previewLink(message: Message): void {
    const url = /https?:\/\/\S+/.exec(message.content)?.[0];
    if (!url) throw new Error('That message has no link');
    addPreview(this.#world, message, { title: url });
  }

  async command(channel: Channel, path: string, values: OptionValues = {}): Promise<Answer> {
    return this.#send(commandGesture(this.#world, this, channel, { path, values }));
  }

  async autocomplete(channel: Channel, path: string, values: OptionValues, focused: string): Promise<Choice[]> {
    const { choices = [] } = await this.#send(commandGesture(this.#world, this, channel, { path, values, focused }));
    return choices.map(({ name, value }) => ({ name, value }));
  }

  async click(message: Message, label: string): Promise<Answer> {
    this.#mustSee(message);
    const button = buttonsOf(message).find((it) => it.label === label && it.customId && !it.disabled);
    if (!button) throw new Error(`No enabled button "${label}" in:\n${textOf(message)}`);
    return this.#send(clickGesture(message, button.customId));
  }

  /** Also presses a button that only an older version of the message had. */
  async clickId(message: Message, customId: string): Promise<Answer> {
    this.#mustSee(message);
    return this.#send(clickGesture(message, customId));
  }

  async select(message: Message, placeholderOrCustomId: string, picks: readonly Picked[]): Promise<Answer> {
    this.#mustSee(message);
    return this.#send(selectGesture(this.#world, message, placeholderOrCustomId, picks));
  }

  /** Fields left out keep their prefill. */
  async submit(answer: Answer, values: ModalValues = {}): Promise<Answer> {
    return this.#send(submitGesture(answer, values));
  }

  #send(gesture: Gesture): Promise<Answer> {
    this.#mustOpen(gesture.channel);
    this.#mustNotBeTimedOut(gesture.channel);
    return interact(this.#world, this, gesture);
  }

  #mustOpen(channel: Channel): void {
    if (!this.canOpen(channel)) throw new Error(`${this.name} cannot see the channel ${channel.name}`);
  }

  /** A timeout holds in its server only, so DMs and their buttons still work. */
  #mustNotBeTimedOut({ guild }: Channel): void {
    if ((guild?.members.get(this.id)?.timedOutUntil ?? 0) > this.#world.now())
      throw new Error(`${this.name} is timed out`);
  }

  #mustSee(message: Message): void {
    if (!this.canSee(message)) throw new Error(`${this.name} cannot see that message`);
  }
}
