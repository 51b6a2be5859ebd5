import { setTimeout as sleep } from 'node:timers/promises';
import { Events, GatewayCloseCodes, Routes } from 'discord.js';
import type { Logger } from 'pino';
import { clubLoop } from '../clubs/loop.js';
import { commands } from '../commands/index.js';
import { Budget } from '../discord/budget.js';
import { InteractionTokens } from '../discord/interaction-tokens.js';
import { BAD_TOKEN, type Connection, createClient, createRest, explainConnection, logIn } from '../discord/login.js';
import { inviteLink } from '../discord/permissions.js';
import { DiscordReachability } from '../discord/reachability.js';
import { DiscordSender } from '../discord/sender.js';
import { TrueClock } from '../discord/true-clock.js';
import { Failure } from '../lib/failure.js';
import { type Random, secureRandom } from '../lib/random.js';
import { SECOND } from '../lib/time/units.js';
import { debriefOf } from '../reports/debrief.js';
import { housekeeping } from '../runtime/housekeeping.js';
import { Outbox } from '../runtime/outbox/outbox.js';
import { Queue } from '../runtime/queue.js';
import type { Runtime } from '../runtime/runtime.js';
import { Scheduler, watchLead } from '../runtime/scheduler.js';
import { openStore } from '../store/open.js';
import { Inbox } from './inbox.js';
import { listen, reconcileServers } from './listen.js';
import { Router } from './router.js';
import { settle } from './settle.js';

export interface BotOptions extends Connection {
  databaseUrl: string;
  /** For the whole bot. Each process takes its shards' share. */
  requestsPerSecond: number;
  log: Logger;
  /** A clock that is known to be true, in place of Discord's. */
  now?: () => number;
  /** How long Discord may take to answer before it counts as out of reach. */
  patienceMs?: number;
  random?: Random;
  gatherMs?: number;
}

export interface Bot {
  runtime: Runtime;
  name: string;
  inviteLink: string;
  /** Settles if Discord closes the connection for good, or the claim on the database lapses. */
  evicted: Promise<Failure>;
  /** Whether every one of its shards is connected and keeping time. */
  isServing(): boolean;
  onAnswer(listener: (ms: number) => void): void;
  /** Waits until everything due has been done and everything that can be sent has been. */
  settle(): Promise<void>;
  /** Finishes what is in flight, and closes the database. */
  stop(): Promise<void>;
}

const PATIENCE_MS = 5000;
const CLOSE_PATIENCE_MS = 3000;
/** A message of lines and an edit of the board every two seconds stay inside a channel's five in five seconds. */
const GATHER_MS = 2000;

export async function startBot(options: BotOptions): Promise<Bot> {
  const clock = new TrueClock();
  const {
    log,
    shards,
    now = clock.now,
    patienceMs = PATIENCE_MS,
    random = secureRandom,
    gatherMs = GATHER_MS,
  } = options;
  const store = await openStore(options.databaseUrl, shards);
  const services = { store, log, now, random, shards, gatherMs };
  const wakeOutbox = (): void => outbox.wake();
  const queue = new Queue(services, wakeOutbox);
  const debrief: Runtime['debrief'] = async (id) => {
    const match = await queue.read(id, (draft) => structuredClone(draft.match));
    if (match.status !== 'over') return null;
    return debriefOf(store, match);
  };
  const runtime: Runtime = { ...services, queue, wakeOutbox, debrief };

  const client = createClient(options);
  const rest = createRest(options, { retries: 0 });
  const tokens = new InteractionTokens(rest, now);
  const budget = new Budget((options.requestsPerSecond * shards.ids.length) / shards.count);
  const sender = new DiscordSender(client, rest, budget, tokens, log);
  const outbox: Outbox = new Outbox(runtime, sender);
  const inbox = new Inbox(runtime, sender);
  const router = new Router(runtime, tokens);
  const { connected, inFlight } = listen(client, { runtime, inbox, sender, router });
  /** Work that the whole bot needs done once falls to whichever process has shard 0. */
  const leads = shards.ids.includes(0);
  const lead = leads ? null : watchLead(services);
  const onTime = (stated: number, took: number): void => {
    const before = now();
    clock.correct(stated, took);
    if (Math.abs(now() - before) > SECOND) scheduler.interrupt();
  };
  const reachability = new DiscordReachability({ client, rest, budget, now, patienceMs, onTime });
  const scheduler: Scheduler = new Scheduler(runtime, reachability, () =>
    inbox.behind || lead?.isUp() === false ? [] : [...connected],
  );
  const chores = [clubLoop(runtime, sender, () => [...scheduler.serving]), lead?.loop ?? housekeeping(services)];

  const evicted = new Promise<Failure>((resolve) => {
    void store.lost.then(resolve);
    client.on(Events.ShardDisconnect, ({ code }) => {
      if (code === GatewayCloseCodes.AuthenticationFailed) resolve(new Failure(BAD_TOKEN));
      else if (code > 4000)
        resolve(new Failure(`Discord closed the connection for good (${GatewayCloseCodes[code]}).`));
    });
  });

  const stop = async (): Promise<void> => {
    await Promise.all([scheduler.stop(), inbox.stop(), ...chores.map((chore) => chore.stop())]);
    await Promise.race([client.destroy(), sleep(CLOSE_PATIENCE_MS, undefined, { ref: false })]);
    await Promise.all(inFlight);
    await outbox.stop().catch((err: unknown) => log.error({ err }, 'the last receipts could not be saved'));
    await queue.drained();
    await store.close();
  };

  const isServing = (): boolean => scheduler.serving.length === shards.ids.length;
  const working = (): boolean => inFlight.size > 0 || queue.length > 0 || !isServing();

  try {
    await logIn(client, options, log);
    // Nothing is timed or purged until Discord has said what time it is.
    while ((await reachability.check(shards.ids, 0)).length === 0) await sleep(SECOND);
    await inbox.ready();
    await scheduler.start();
    await reconcileServers(client, runtime);
    const body = commands.map(({ data }) => data);
    const register = (): Promise<unknown> =>
      client.rest.put(Routes.applicationCommands(client.application?.id ?? ''), { body });
    if (leads)
      await budget.spend(register).catch((error: unknown) => Promise.reject(explainConnection(error, options)));
  } catch (error) {
    await stop();
    throw error;
  }
  for (const loop of [outbox, ...chores]) loop.start();
  return {
    runtime,
    name: client.user?.username ?? '',
    inviteLink: inviteLink(client.application?.id ?? ''),
    evicted,
    isServing,
    onAnswer: (listener) => Object.assign(router, { onAnswer: listener }),
    settle: () => settle(runtime, [scheduler, outbox, ...chores], working),
    stop,
  };
}
