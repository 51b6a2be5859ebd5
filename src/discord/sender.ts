import {
  type APIChannel,
  type APIDMChannel,
  type APIGuildMember,
  type APIMessage,
  ChannelType,
  type Client,
  RESTJSONErrorCodes as Code,
  GuildMember,
  type REST,
  Routes,
  Status,
} from 'discord.js';
import type { Logger } from 'pino';
import type { File } from '../lib/card.js';
import { snowflakeAt } from '../lib/time/snowflakes.js';
import { MINUTE, SECOND } from '../lib/time/units.js';
import type { Post } from '../match/state/messages/outgoing.js';
import { type DmChannel, NotYet, type Reach, type Sender, Undeliverable } from '../runtime/outbox/sender.js';
import { checkShape, explain, hasCode, isFinal } from './answers.js';
import type { Budget } from './budget.js';
import type { DmPace } from './dm-pace.js';
import { messagesAfter, readPage } from './history.js';
import type { InteractionTokens } from './interaction-tokens.js';
import { heldIn, knownToLack } from './permissions.js';
import { drawPictures } from './pictures.js';
import { shows } from './recognise.js';
import { renderEdit, renderNew } from './render.js';
import type { Transport } from './transport.js';

/** How far this machine's clock may be ahead of Discord's without a message being missed in the history. */
const CLOCK_SLACK = 5 * MINUTE;

interface Parts {
  client: Client;
  rest: REST;
  transport: Transport;
  budget: Budget;
  tokens: InteractionTokens;
  dmPace: DmPace;
  log: Logger;
}

/** `rest` must not retry by itself: only the outbox knows how to try again without doing a thing twice. */
export class DiscordSender implements Sender {
  readonly #client: Client;
  readonly #rest: REST;
  readonly #budget: Budget;
  readonly #tokens: InteractionTokens;
  readonly #transport: Transport;
  readonly #dmPace: DmPace;
  readonly #log: Logger;
  /** When each thread was asked for without an answer, by this machine's own clock. */
  readonly #threadsInDoubt = new Map<string, number>();

  constructor({ client, rest, transport, budget, tokens, dmPace, log }: Parts) {
    this.#transport = transport;
    this.#dmPace = dmPace;
    this.#client = client;
    this.#rest = rest;
    this.#budget = budget;
    this.#tokens = tokens;
    this.#log = log;
  }

  get botId(): string {
    return this.#client.user?.id ?? '';
  }

  get held(): boolean {
    return this.#transport.held;
  }

  async openDm(userId: string): Promise<DmChannel> {
    const body = { recipient_id: userId };
    const open = (): Promise<APIDMChannel> => this.#call((rest) => rest.post(Routes.userChannels(), { body }));
    const { id, last_message_id: lastMessageId } = await this.#dmPace.open(userId, open).catch(explain);
    return { id, lastMessageId };
  }

  /** A thread takes no nonce, so only the gateway can tell whether an unanswered request made one. */
  async openThread(channelId: string, name: string): Promise<string> {
    const key = `${channelId}/${name}`;
    const parent = this.#client.channels.cache.get(channelId);
    const made = parent?.type === ChannelType.GuildText && parent.threads.cache.find((thread) => thread.name === name);
    const doubtedAt = this.#threadsInDoubt.get(key);
    if (!made && doubtedAt !== undefined && !this.#heardEverythingUntil(channelId, doubtedAt)) {
      throw new NotYet(SECOND);
    }
    this.#threadsInDoubt.delete(key);
    if (made) return made.id;

    const body = { name, type: ChannelType.PublicThread, auto_archive_duration: 10080 };
    try {
      return (await this.#call<APIChannel>((rest) => rest.post(Routes.threads(channelId), { body }))).id;
    } catch (error) {
      if (!(isFinal(error) || error instanceof NotYet)) this.#threadsInDoubt.set(key, Date.now());
      return explain(error);
    }
  }

  async send(channelId: string, post: Post, marker: string): Promise<string> {
    this.#checkPermissions(channelId);
    const sent = await this.#withPictures(channelId, post, (pictures) => {
      const { body, files } = renderNew(post, { marker, files: pictures });
      const upload = { body: { ...body, nonce: marker, enforce_nonce: true }, files };
      return this.#call<APIMessage>((rest) => rest.post(Routes.channelMessages(channelId), upload));
    });
    return sent.id;
  }

  async edit(channelId: string, messageId: string, post: Post, marker: string): Promise<void> {
    await this.#withPictures(channelId, post, async (files) => {
      const upload = renderEdit(post, { marker, files });
      if (await this.#tokens.edit(messageId, upload)) return;
      const patch = (): Promise<unknown> =>
        this.#call((rest) => rest.patch(Routes.channelMessage(channelId, messageId), upload));
      await patch().catch(async (error: unknown) => {
        if (!hasCode(error, Code.InvalidActionOnArchivedThread)) throw error;
        await this.unarchive(channelId);
        await patch();
      });
    });
  }

  async find(channelId: string, post: Post, marker: string, since: number, last = '0'): Promise<string | null> {
    this.#checkPermissions(channelId);
    const earliest = snowflakeAt(since - CLOCK_SLACK);
    const first = BigInt(last) > BigInt(earliest) ? last : earliest;
    for await (const message of messagesAfter(first, (after) => this.history(channelId, after))) {
      if (message.author.id === this.#client.user?.id && shows(message, post, marker)) return message.id;
    }
    return null;
  }

  async isMember(guildId: string, userId: string): Promise<boolean> {
    return (await this.#member(guildId, userId)) !== null;
  }

  /** A private thread is hidden from everybody, since a mention would let them into it. */
  async reach(channelId: string, userId: string): Promise<Reach> {
    const channel = this.#client.channels.cache.get(channelId);
    if (!channel || channel.isDMBased() || channel.type === ChannelType.PrivateThread) return 'hidden';
    const found = await this.#member(channel.guildId, userId);
    if (!found) return 'left';
    // discord.js works permissions out only for a member of its own making, and its own fetch would skip the budget.
    const member: GuildMember = Reflect.construct(GuildMember, [this.#client, found, channel.guild]);
    return channel.permissionsFor(member)?.has('ViewChannel') ? 'sees' : 'hidden';
  }

  history(channelId: string, after: string): Promise<APIMessage[]> {
    return this.#call<APIMessage[]>((rest) => readPage(rest, channelId, after)).catch(explain);
  }

  async unarchive(threadId: string): Promise<void> {
    await this.#call((rest) => rest.patch(Routes.channel(threadId), { body: { archived: false } }));
  }

  async #member(guildId: string, userId: string): Promise<APIGuildMember | null> {
    try {
      return await this.#call<APIGuildMember>((rest) => rest.get(Routes.guildMember(guildId, userId)));
    } catch (error) {
      // Only this one answer is a departure.
      return hasCode(error, Code.UnknownMember) ? null : explain(error);
    }
  }

  /** Where files may not be attached, or Discord refuses them, the words go alone. */
  async #withPictures<T>(channelId: string, { card }: Post, request: (files: File[]) => Promise<T>): Promise<T> {
    if (!card?.pictures) return request([]).catch(explain);
    const mayAttach = heldIn(this.#client, channelId)?.held.has('AttachFiles') ?? true;
    const files = mayAttach ? await drawPictures(card.pictures, this.#log) : [];
    try {
      return await request(files).catch(explain);
    } catch (error) {
      const overFiles = error instanceof Undeliverable && ['no-permission', 'rejected'].includes(error.code);
      if (files.length === 0 || !overFiles) throw error;
      return request([]).catch(explain);
    }
  }

  /** A dead socket can look connected. An answered heartbeat shows that the events before it have arrived. */
  #heardEverythingUntil(channelId: string, time: number): boolean {
    const channel = this.#client.channels.cache.get(channelId);
    if (!channel || channel.isDMBased()) return true;
    const { status, lastPingTimestamp } = channel.guild.shard;
    return status === Status.Ready && lastPingTimestamp > time;
  }

  /** Discord does not refuse for want of Read Message History, so the bot must notice by itself. */
  #checkPermissions(channelId: string): void {
    if (knownToLack(this.#client, channelId)) throw new Undeliverable('no-permission');
  }

  async #call<T>(request: (rest: REST) => Promise<unknown>, first = false): Promise<T> {
    try {
      return checkShape(await this.#budget.spend(() => request(this.#rest), first)) as T;
    } catch (error) {
      this.#dmPace.notice(error);
      throw error;
    }
  }
}
