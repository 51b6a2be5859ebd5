import { setTimeout as sleep } from 'node:timers/promises';
import type { StandIn } from '../../src/fake-discord/index.js';
import { at, range } from '../../src/lib/lists.js';
import { limits } from '../../src/match/state/limits.js';
import type { BotProcess } from './bots.js';
import type { Table } from './play/table.js';
import { confirmsPower } from './reading.js';
import { LONG_WAIT_MS } from './weather.js';

/** Time for two phases to run out, and a third to be nearly over. */
const LONG_MS = 26_000;
/** The bot asks after Discord every 10 s and waits 5 s for the answer, so it must notice a silence this long. */
const SILENCE_MS = 17_000;

/** Longer than a phase. */
const FREEZE_MS = 12_000;

/** One more than any host may say in a phase. A channel takes about a message a second. */
const SAYINGS = limits.saysPerPhase.runs + 1;

/** A time in which no click could reach the bot, by `performance.now()`. */
export interface Deafness {
  from: number;
  to: number;
}

/** Makes a trouble and waits it out. Clearing the faults ends it. */
type Trouble = (discord: StandIn, playing: Table[], bots: BotProcess[]) => Promise<void>;

async function cutOff(tables: Table[], ms: number, total = true): Promise<void> {
  const outage = { from: performance.now(), to: Number.POSITIVE_INFINITY, total };
  for (const table of tables) table.outages.push(outage);
  await sleep(ms);
  outage.to = performance.now();
}

const httpDown: Trouble = ({ faults }, playing) => {
  faults.httpDown = true;
  return cutOff(playing, LONG_MS);
};

function silent(what: 'gateway' | 'network'): Trouble {
  return ({ faults }, playing) => {
    faults.silence(what);
    return cutOff(playing, SILENCE_MS);
  };
}

const frozen: Trouble = async (_, playing, bots) => {
  for (const bot of bots) bot.freeze(true);
  await cutOff(playing, FREEZE_MS);
  for (const bot of bots) bot.freeze(false);
};

/** The run's Discord is too fast for a queue to form, so this channel gets the real limit back. */
function fillQueue({ faults }: StandIn, table: Table): Promise<unknown> {
  const sent: number[] = [];
  faults.always('longRateLimit', ({ name, channelId }) => {
    if (channelId !== table.channel.id || name !== 'POST /channels/{channel_id}/messages') return false;
    const full = sent.filter((time) => performance.now() - time < LONG_WAIT_MS).length >= LONG_WAIT_MS / 1000;
    if (!full) sent.push(performance.now());
    return full;
  });
  return Promise.all(
    range(SAYINGS).map(async () => {
      const saying = { text: `Notice ${table.sayings.length + 1}`, confirmed: false };
      table.sayings.push(saying);
      const { text } = await table.host.command(table.channel, 'host say', { text: saying.text });
      saying.confirmed = confirmsPower(text, 'spoke to the table');
    }),
  );
}

/** Neither touches the other's tables, so they share their time: some servers go, and the rest get long queues. */
const serversAndQueues: Trouble = async (discord, playing) => {
  const gone = discord.guilds.filter((_, index) => index % 2 === 1);
  const isGone = ({ channel }: Table): boolean => gone.some((guild) => guild === channel.guild);
  const queued = playing.filter((table) => !isGone(table));
  discord.faults.set({ longWaitMs: LONG_WAIT_MS });
  for (const guild of gone) guild.setAvailable(false);
  await Promise.all([
    cutOff(playing.filter(isGone), LONG_MS),
    cutOff(queued, LONG_MS, false),
    ...queued.map((table) => fillQueue(discord, table)),
  ]);
  for (const guild of gone) guild.setAvailable(true);
};

const DEAFENING = [silent('network'), frozen, silent('gateway')];
const TROUBLES = [httpDown, serversAndQueues, ...DEAFENING];

/** Each kind in turn. Nothing is killed meanwhile, since a restart would give the time back by itself. */
export async function makeOutage(
  discord: StandIn,
  playing: Table[],
  bots: BotProcess[],
  number: number,
): Promise<Deafness[]> {
  const [trouble, from] = [at(TROUBLES, number % TROUBLES.length), performance.now()];
  await trouble(discord, playing, bots);
  discord.faults.clear();
  return DEAFENING.includes(trouble) ? [{ from, to: performance.now() }] : [];
}
