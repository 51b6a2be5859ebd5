import type { Change, Channel, Guild, Message, Person, StandIn } from '../../../src/fake-discord/index.js';
import { at, range } from '../../../src/lib/lists.js';
import { MINUTE } from '../../../src/lib/time/units.js';
import { announcesTables, confirmsCheckIn, confirmsForgetting, offers, textOf } from '../reading.js';
import { persist, type Scene } from './scene.js';
import { type Post, postOf } from './table.js';

export const CLUB_TABLES = 2;

/** Enough for two tables once three of them have been forgotten. */
const MEMBERS = 15;

/** Longer than any check-in takes. The wait is skipped. */
const NOTICE_MS = 10 * MINUTE;

const FORGET = 'Forget me';

/**
 * One meeting of a Cartel club. One member is forgotten after checking in, and one as each table's thread is made. Its
 * games are too slow to play out, so they are left running for more people to be forgotten from.
 */
export class Club {
  readonly channel: Channel;
  /** No name is part of another, or of anything else that the bot stores. */
  readonly members: Person[];
  readonly #officer: Person;
  readonly #scene: Scene;
  /** The confirmation that each is about to press, for those who wait for a thread. */
  readonly #poised: [Person, Message][] = [];

  stage: 'gathering' | 'ready' | 'due' | 'seated' = 'gathering';
  meetsAt = 0;
  /** Every version of every lasting message, in order. */
  readonly versions: Post[] = [];
  /** Whoever has pressed Forget me, and when they were told that it was done. */
  readonly leavers = new Map<Person, number | null>();

  constructor(discord: StandIn, guild: Guild, number: number, scene: Scene) {
    this.#scene = scene;
    this.channel = guild.addChannel(`club-${number}`);
    this.#officer = discord.addPerson('Olga');
    guild.addMember(this.#officer, { permissions: ['ManageEvents'] });
    this.members = range(MEMBERS).map((index) => discord.addPerson(`Guest${number}${String.fromCharCode(65 + index)}`));
    for (const member of this.members) guild.addMember(member);
  }

  /** Each message as it arrived. */
  get posts(): Post[] {
    return this.versions.filter(({ edit }) => !edit);
  }

  get stayers(): Person[] {
    return this.members.filter((member) => !this.leavers.has(member));
  }

  /** Whether somebody is still waiting for the bot. */
  get waiting(): boolean {
    return this.stage === 'gathering' || this.stage === 'due' || [...this.leavers.values()].includes(null);
  }

  witness({ kind, channel, message }: Change): void {
    if (kind === 'channel' && channel.parent === this.channel) {
      const poised = this.#poised.shift();
      if (poised) void this.forget(...poised);
    }
    if (!message || kind === 'delete') return;
    const asker = this.members.find(({ id }) => id === message.ephemeralFor);
    if (asker && confirmsForgetting(textOf(message)))
      this.leavers.set(asker, this.leavers.get(asker) ?? performance.now());
    if (message.ephemeralFor) return;
    const post = postOf(message);
    // A card counts as posted when its lead is edited into it.
    const lead = post.card && this.versions.find((each) => each.message === message && !each.card && !each.edit);
    if (lead) [lead.edit, post.edit] = [true, false];
    this.versions.push(post);
    if (announcesTables(textOf(message))) this.stage = 'seated';
  }

  async gather(): Promise<void> {
    const checkIn = await this.#found();
    if (!checkIn) return;
    const come = async (member: Person): Promise<boolean> =>
      confirmsCheckIn((await member.click(checkIn, 'Check in')).text);
    await Promise.all(this.members.map((member) => persist(this.#scene, () => come(member))));
    const leave = async (index: number): Promise<void> => {
      const member = at(this.members, index);
      const warning = await this.askToBeForgotten(member);
      if (warning && index < CLUB_TABLES) this.#poised.push([member, warning]);
      else if (warning) await this.forget(member, warning);
    };
    await Promise.all(range(CLUB_TABLES + 1).map(leave));
    this.stage = 'ready';
  }

  /** Gives the private warning, whose button does it. */
  askToBeForgotten(member: Person): Promise<Message | undefined> {
    return persist(this.#scene, async () => {
      const { message } = await member.command(this.channel, 'privacy forget');
      return message && offers(message, FORGET) ? message : undefined;
    });
  }

  /** Presses at once, and again until they are told that it is done. */
  async forget(member: Person, warning: Message): Promise<void> {
    this.leavers.set(member, null);
    await persist(this.#scene, async () => {
      if (offers(warning, FORGET)) await member.click(warning, FORGET);
      return this.leavers.get(member);
    });
  }

  /** Gives the check-in, which opens at once for a meeting so near. */
  async #found(): Promise<Message | undefined> {
    const [scene, officer, { channel }] = [this.#scene, this.#officer, this];
    this.meetsAt = Math.ceil((scene.now() + NOTICE_MS) / MINUTE) * MINUTE;
    const date = new Date(this.meetsAt);
    const slot = { weekday: date.toUTCString().slice(0, 3), time: date.toISOString().slice(11, 16), timezone: 'UTC' };
    const format = 'A whole game each week';
    const preview = await persist(scene, async () => {
      const { message } = await officer.command(channel, 'club start', { game: 'cartel', weeks: 1, ...slot });
      return message && offers(message, format) ? message : undefined;
    });
    // A second press is refused, which says as well as anything that the first got through.
    await persist(
      scene,
      async () => !preview || !offers(preview, format) || (await officer.click(preview, format)).text,
    );
    return persist(scene, () => channel.messages.find((message) => offers(message, 'Check in')));
  }
}

/** Keeps one club ready to meet, each in a new channel with new people. */
export class Clubs {
  readonly all: Club[] = [];
  readonly #discord: StandIn;
  readonly #byChannel = new Map<Channel, Club>();
  readonly guild: Guild;

  constructor(discord: StandIn) {
    this.#discord = discord;
    this.guild = discord.addGuild('Society');
    discord.onChange((change) => this.#byChannel.get(change.channel.parent ?? change.channel)?.witness(change));
  }

  /** The newest club at this stage. */
  find(stage: Club['stage']): Club | undefined {
    return this.all.findLast((club) => club.stage === stage);
  }

  /** Founds this many, or as many as there is time for. */
  async play(meetings: number, scene: Scene): Promise<void> {
    await persist(scene, () => this.#discord.commands.length > 0);
    while (this.all.length < meetings && !scene.closing && !scene.over) {
      const club = new Club(this.#discord, this.guild, this.all.length + 1, scene);
      this.all.push(club);
      for (const channel of [club.channel, ...club.members.map(({ dm }) => dm)]) this.#byChannel.set(channel, club);
      await club.gather();
      await persist(scene, () => club.stage === 'seated' || scene.closing);
    }
  }
}
