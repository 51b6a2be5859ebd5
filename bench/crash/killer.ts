import { setTimeout as sleep } from 'node:timers/promises';
import { type Change, type StandIn, textOf } from '../../src/fake-discord/index.js';
import type { BotProcess } from './bots.js';
import type { Dice } from './dice.js';

type Aim = 'start-up' | 'anywhere' | 'message' | 'confirmation' | 'late';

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

const moments: Partial<Record<Aim, (change: Change) => boolean>> = {
  message: ({ kind, message }) => kind === 'create' && !message.ephemeralFor && !message.interaction,
  confirmation: ({ message }) => message?.ephemeralFor !== undefined && textOf(message).includes('Saved: '),
};

/** Strikes inside the stand-in's own handler: Discord has stored the change, and the bot has not yet heard so. */
function strikeOn(discord: StandIn, moment: (change: Change) => boolean, strike: () => boolean): Promise<boolean> {
  return new Promise((resolve) => {
    const fire = (): void => {
      clearTimeout(timer);
      unsubscribe();
      resolve(strike());
    };
    const timer = setTimeout(fire, AIM_PATIENCE_MS);
    const unsubscribe = discord.onChange((change) => {
      if (change.message?.authorId === discord.botId && moment(change)) fire();
    });
  });
}

function reaches(discord: StandIn, bot: BotProcess, ...states: BotProcess['state'][]): Promise<unknown> {
  return discord.until(() => states.includes(bot.state), 'the bot to start', START_PATIENCE_MS);
}

async function killOnce(discord: StandIn, bot: BotProcess, aim: Aim, dice: Dice): Promise<boolean> {
  const downFor = dice.chance(0.05) ? dice.between(1500, 3000) : 0;
  const strike = (): boolean => bot.kill(downFor);
  if (aim === 'start-up') {
    await reaches(discord, bot, 'starting', 'up');
    await sleep((bot.startUpMs * dice.between(0, 120)) / 100);
    return strike();
  }
  await reaches(discord, bot, 'up');
  await sleep(aim === 'late' ? dice.between(...LATE_MS) : dice.between(0, 1200));
  const moment = moments[aim];
  return moment ? strikeOn(discord, moment, strike) : strike();
}

/** Gives a function that kills one process. Only a signal that found a process counts. */
export function makeKiller(discord: StandIn, bots: BotProcess[], dice: Dice): () => Promise<void> {
  const nextAim = dice.deal(PACK);
  return async () => {
    while (!(await killOnce(discord, dice.pick(bots), nextAim(), dice.fork())));
  };
}

export async function untilAllUp(discord: StandIn, bots: BotProcess[]): Promise<void> {
  const allUp = (): boolean => bots.every(({ state }) => state === 'up') && discord.connections === bots.length;
  await discord.until(allUp, 'the bot to connect', START_PATIENCE_MS);
}
