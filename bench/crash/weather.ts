import { setTimeout as sleep } from 'node:timers/promises';
import { AFTER_STORE, FROM_THE_EDGE, type StandIn } from '../../src/fake-discord/index.js';
import type { Dice } from './dice.js';

/** The outbox's first retry falls within it. A restart or an outage never does. */
export const NONCE_LIFE_MS = 400;

/** Longer than the bot will sit out with a lane in hand. */
export const LONG_WAIT_MS = 3000;

const RATES = {
  rateLimit: 0.02,
  serverError: 0.015,
  ...Object.fromEntries(FROM_THE_EDGE.map((fault) => [fault, 0.002])),
  strayUnauthorized: 0.002,
  errorAfterStore: 0.01,
  dropAfterStore: 0.01,
  closeAfterStore: 0.01,
  emptyAfterStore: 0.005,
  repeatEvent: 0.05,
};

type Trouble = (discord: StandIn, dice: Dice, wait: (least: number, most: number) => Promise<void>) => unknown;

const dropSockets: Trouble = ({ faults }) => faults.dropSockets();

/** It waits for a socket, since between kills there often is none. */
function askToReconnect(closeAfterMs: number): Trouble {
  return async (discord, _, wait) => {
    while (discord.connections === 0) await wait(50, 100);
    discord.askToReconnect({ closeAfterMs });
  };
}

const goDown: Trouble = async ({ faults }, _, wait) => {
  faults.outage(true);
  await wait(2 * NONCE_LIFE_MS, 5 * NONCE_LIFE_MS);
  faults.outage(false);
};

const limitDms: Trouble = (discord) => {
  const until = performance.now() + LONG_WAIT_MS;
  const isDm = (id = ''): boolean => discord.channel(id)?.kind === 'dm';
  discord.faults.always('longRateLimit', ({ channelId }) => performance.now() < until && isDm(channelId));
};

/** These requests are too few for the rates to find them. */
const spoilRareRequests: Trouble = ({ faults }, dice) => {
  faults.once('POST /channels/{channel_id}/threads', dice.pick(AFTER_STORE));
  faults.once(/^PUT .*\/commands$/, dice.pick(['serverError', ...FROM_THE_EDGE]), dice.between(1, 3));
};

const refuseNewDm: Trouble = ({ faults }) => faults.once('POST /users/@me/channels', 'dmsTooFast');

const PACK = [
  dropSockets,
  dropSockets,
  askToReconnect(0),
  askToReconnect(0),
  askToReconnect(3000),
  goDown,
  limitDms,
  spoilRareRequests,
  spoilRareRequests,
  refuseNewDm,
];

/** Spoils requests, sockets and the whole service until `signal` aborts, and then leaves them all in order. */
export async function makeWeather(discord: StandIn, dice: Dice, signal: AbortSignal): Promise<void> {
  const wait = (least: number, most: number): Promise<void> => sleep(dice.between(least, most), undefined, { signal });
  const next = dice.deal(PACK);
  discord.faults.set({ ...RATES, longWaitMs: LONG_WAIT_MS, seed: dice.between(1, 2 ** 30) });
  try {
    for (;;) {
      await wait(1000, 6000);
      await next()(discord, dice, wait);
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    discord.faults.clear();
  }
}
