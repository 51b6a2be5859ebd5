import type { Channel, Guild, StandIn } from '../../../src/fake-discord/index.js';
import { at, range } from '../../../src/lib/lists.js';
import type { Dice } from '../dice.js';
import { playGame } from './game.js';
import type { Plan } from './plans.js';
import { persist, type Scene } from './scene.js';
import { gather, Table } from './table.js';

/** Enough that every shard has some. */
const GUILDS = 5;

/** Keeps one table of every plan playing, each in a new channel with new people. */
export class Hall {
  readonly #discord: StandIn;
  readonly #guilds: Guild[];
  readonly #byChannel = new Map<Channel, Table>();
  readonly #lobbies: Table[] = [];

  constructor(
    discord: StandIn,
    readonly plans: Plan[],
  ) {
    this.#discord = discord;
    this.#guilds = range(GUILDS).map((index) => discord.addGuild(`Club ${index + 1}`));
    discord.onChange(({ channel, message }) => {
      if (message?.authorId !== discord.botId || message.ephemeralFor) return;
      this.#byChannel.get(channel.parent ?? channel)?.witness(message);
    });
  }

  /** Every lobby, and every table that one was divided into. */
  get tables(): Table[] {
    return this.#lobbies.flatMap((lobby) => [lobby, ...lobby.parts]);
  }

  get playing(): Table[] {
    return this.tables.filter(({ plan, phase, ending }) => !plan.tables && phase && !ending);
  }

  /** Settles when the scene is closing and every game has ended, or else when it is over. */
  async play(scene: Scene, dice: Dice): Promise<void> {
    const keepPlaying = async (plan: Plan, own: Dice): Promise<void> => {
      do await playGame(this.#lay(plan), scene, own.fork());
      while (!scene.closing && !scene.over);
    };
    await persist(scene, () => this.#discord.commands.length > 0);
    await Promise.all(this.plans.map((plan) => keepPlaying(plan, dice.fork())));
  }

  #lay(plan: Plan): Table {
    const number = this.#lobbies.length;
    const table = new Table(plan, gather(this.#discord, at(this.#guilds, number % GUILDS), plan, number + 1));
    this.#lobbies.push(table);
    for (const channel of [table.channel, ...table.people.map(({ dm }) => dm)]) this.#byChannel.set(channel, table);
    return table;
  }
}
