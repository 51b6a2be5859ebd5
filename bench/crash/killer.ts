import { setTimeout as sleep } from 'node:timers/promises';
import { type Change, type StandIn, textOf } from '../../src/fake-discord/index.js';
import { shardOf } from '../../src/store/shards.js';
import type { BotProcess } from './bots.js';
import type { Dice } from './dice.js';

type Aim = 'start-up' | 'anywhere' | 'message' | 'confirmation' | 'late' | 'seating';

const PACK: Aim[] = [
  'start-up',
  'anywhere',
  'anywhere',
  'message',
  'message',
  'message',
  'confirmation',
  'confirmation',
  'late',
  'late',
];

/** Time since the bot's last heartbeat is given back as downtime, so only a `late` kill lets deadlines come nearer. */
const LATE_MS = [2200, 4000] as const;
const AIM_PATIENCE_MS = 2000;
const START_PATIENCE_MS = 90_000;
/** From a table's thread being made to its game being committed. */
const SEATING_MS = 40;

const moments: Partial<Record<Aim, (change: Change) => boolean>> = {
  message: ({ kind, message }) => kind === 'create' && !message.ephemeralFor && !message.interaction,
  confirmation: ({ message }) => message?.ephemeralFor !== undefined && textOf(message).includes('Saved: '),
};

function makesTableThread({ kind, channel }: Change): boolean {
  return kind === 'channel' && channel.name.startsWith('Table ') && channel.messages.length === 0;
}

function reaches(discord: StandIn, bot: BotProcess, ...states: BotProcess['state'][]): Promise<unknown> {
  return discord.until(() => states.includes(bot.state), 'the bot to start', START_PATIENCE_MS);
}

/** Kills the bot's processes, one at a time. Only a signal that found a process counts. */
export class Killer {
  readonly #nextAim: () => Aim;
  whileSeating = 0;

  constructor(
    private readonly discord: StandIn,
    private readonly bots: BotProcess[],
    private readonly dice: Dice,
  ) {
    this.#nextAim = dice.deal(PACK);
  }

  async kill(aim: Aim = this.#nextAim()): Promise<void> {
    while (!(await this.#attempt(aim, this.dice.fork())));
  }

  /**
   * It strikes inside the stand-in's own handler: Discord has stored the change, and the bot has not yet heard so. A
   * lobby is seldom divided into tables, so that moment is taken whatever the aim was.
   */
  async #attempt(aim: Aim, dice: Dice): Promise<boolean> {
    const { discord, bots } = this;
    const [bot, downFor] = [dice.pick(bots), dice.chance(0.05) ? dice.between(1500, 3000) : 0];
    await (aim === 'start-up' ? reaches(discord, bot, 'starting', 'up') : reaches(discord, bot, 'up'));
    const waits = {
      'start-up': (bot.startUpMs * dice.between(0, 120)) / 100,
      late: dice.between(...LATE_MS),
      seating: START_PATIENCE_MS,
    };
    const wait = aim === 'start-up' || aim === 'late' || aim === 'seating' ? waits[aim] : dice.between(0, 1200);
    const [moment, armedAt] = [moments[aim], performance.now() + wait];

    return new Promise((resolve) => {
      const disarm = (): void => {
        clearTimeout(timer);
        unsubscribe();
      };
      const strike = (victim = bot): boolean => {
        disarm();
        const killed = victim.kill(downFor);
        resolve(killed);
        return killed;
      };
      const strikeSeater = async (guildId = '0'): Promise<void> => {
        disarm();
        if (dice.chance(0.5)) await sleep(dice.between(0, SEATING_MS));
        if (strike(bots[shardOf(guildId, bots.length)])) this.whileSeating++;
      };
      const timer = setTimeout(() => strike(), wait + (moment ? AIM_PATIENCE_MS : 0));
      const unsubscribe = discord.onChange((change) => {
        if (makesTableThread(change)) void strikeSeater(change.channel.guild?.id);
        else if (change.message?.authorId === discord.botId && performance.now() >= armedAt && moment?.(change))
          strike();
      });
    });
  }
}

export async function untilAllUp(discord: StandIn, bots: BotProcess[]): Promise<void> {
  const allUp = (): boolean => bots.every(({ state }) => state === 'up') && discord.connections === bots.length;
  await discord.until(allUp, 'the bot to connect', START_PATIENCE_MS);
}
