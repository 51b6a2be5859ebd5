import { setTimeout as sleep } from 'node:timers/promises';
import { Routes } from 'discord.js';
import type { Logger } from 'pino';
import { clubLoop } from '../clubs/loop.js';
import { commands } from '../commands/index.js';
import { Budget } from '../discord/budget.js';
import { BURST_MS, DmPace, NEW_DMS_PER_MINUTE } from '../discord/dm-pace.js';
import { InteractionTokens } from '../discord/interaction-tokens.js';
import {
  BAD_TOKEN,
  type Connection,
  closedForGood,
  createClient,
  createRest,
  explainConnection,
  logIn,
} from '../discord/login.js';
import { askMembership } from '../discord/membership.js';
import { inviteLink } from '../discord/permissions.js';
import { persist } from '../discord/persist.js';
import { DiscordReachability } from '../discord/reachability.js';
import { DiscordSender } from '../discord/sender.js';
import { Transport, withoutWaiting } from '../discord/transport.js';
import { TrueClock } from '../discord/true-clock.js';
import { Failure } from '../lib/failure.js';
import type { Language } from '../lib/language.js';
import { type Random, secureRandom } from '../lib/random.js';
import { HOUR, SECOND } from '../lib/time/units.js';
import { debriefOf } from '../reports/debrief.js';
import { every, housekeeping } from '../runtime/housekeeping.js';
import type { Trouble } from '../runtime/operator.js';
import { Outbox } from '../runtime/outbox/outbox.js';
import { Queue } from '../runtime/queue.js';
import type { Runtime } from '../runtime/runtime.js';
import type { Services } from '../runtime/services.js';
import { Strikes } from '../runtime/strikes.js';
import { Scheduler, watchLead } from '../runtime/time/scheduler.js';
import { openStore } from '../store/opening/open.js';
import { countNewDms } from '../store/people.js';
import { isDamage } from '../store/sqlite/soundness.js';
import { Alerts, usualLanguage } from './alerts.js';
import { Allowance } from './allowance.js';
import { catchUpOnErasures, retryErasures } from './erasures.js';
import { listen, reconcileServers } from './listen.js';
import { ChannelInbox } from './messages/channel-inbox.js';
import { Inbox } from './messages/inbox.js';
import { DiscordOperator, type OperatorSettings } from './operator.js';
import { Router } from './router.js';
import { settle } from './settle.js';
import { adoptCards, scoreOldGames } from './upgrade.js';

export interface BotOptions extends Connection, OperatorSettings {
  databaseUrl: string;
  /** For the whole bot. Each process takes its shards' share. */
  requestsPerSecond: number;
  /** Likewise: how many DM channels may be opened in a minute. */
  newDmsPerMinute?: number;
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
  /** Settles if Discord refuses the bot for good, or the claim on the database lapses. */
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
const REGISTER_PATIENCE_MS = 2000;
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
    newDmsPerMinute = NEW_DMS_PER_MINUTE,
  } = options;
  const transport = new Transport(now, log);
  const connection = { ...options, transport, wantsContent: true };
  const client = createClient(connection);
  const rest = createRest(connection, withoutWaiting);
  const language = (): Language => usualLanguage(client.guilds.cache.map(({ preferredLocale }) => preferredLocale));
  const alerts = new Alerts({ rest, log, now, language, reportChannelId: options.reportChannelId });

  const store = await openStore(options.databaseUrl, shards, (shard) =>
    log.warn({ shard }, 'another copy of the bot serves this shard, so this one waits for it to stop'),
  ).catch(async (error: unknown) => {
    if (error instanceof Failure && isDamage(error.cause)) await alerts.raise('damage');
    throw error;
  });
  const readsContent = (): boolean | undefined => (client.isReady() ? operator.readsContent() : undefined);
  const alert = (trouble: Trouble): void => {
    const telling = alerts.raise(trouble).finally(() => inFlight.delete(telling));
    inFlight.add(telling);
  };
  const services: Services = { store, log, now, random, shards, gatherMs, readsContent, alert };
  const wakeOutbox = (): void => outbox.wake();
  const queue = new Queue(services, wakeOutbox);
  const debrief: Runtime['debrief'] = async (id) => {
    const match = await queue.read(id, ({ match }) => match);
    if (match.status !== 'over') return null;
    return debriefOf(store, match);
  };

  const tokens = new InteractionTokens(rest, now);
  const share = shards.ids.length / shards.count;
  const requestsPerSecond = (options.requestsPerSecond * shards.ids.length) / shards.count;
  const budget = new Budget(requestsPerSecond);
  const dmPace = new DmPace(newDmsPerMinute * share, now, log, () => alert('quarantine'));
  const sender = new DiscordSender({ client, rest, transport, budget, tokens, dmPace, log });
  const operator = new DiscordOperator(options, services, rest, sender, client);
  const membershipOf: Runtime['membershipOf'] = (guildId, userId) =>
    askMembership({ rest, budget, now }, guildId, userId);
  const runtime: Runtime = {
    ...services,
    queue,
    wakeOutbox,
    finishSending: (userId) => outbox.finishSending(userId),
    debrief,
    operator,
    membershipOf,
    openThread: (channelId, name) => sender.openThread(channelId, name),
    adoptCards: (row, after) => adoptCards(runtime, client, sender, row, after),
  };
  const strikes = new Strikes(() => scheduler.serving.length > 0);
  const outbox: Outbox = new Outbox(runtime, sender, strikes, requestsPerSecond);
  const inbox = new Inbox(runtime, sender, strikes);
  const allowance = new Allowance();
  const channels = new ChannelInbox(runtime, { client, sender, strikes, allowance });
  const router = new Router(runtime, tokens);
  const { connected, inFlight } = listen(client, { runtime, inbox, channels, allowance, outbox, sender, router });
  /** Work that the whole bot needs done once falls to whichever process has shard 0. */
  const leads = shards.ids.includes(0);
  const lead = leads ? null : watchLead(services);
  const onTime = (stated: number, took: number): void => {
    const before = now();
    clock.correct(stated, took);
    if (Math.abs(now() - before) > SECOND) scheduler.interrupt();
  };
  const reachability = new DiscordReachability({ client, rest, transport, budget, now, patienceMs, onTime });
  const scheduler: Scheduler = new Scheduler(runtime, reachability, () =>
    inbox.behind || channels.behind || lead?.isUp() === false ? [] : [...connected],
  );
  const chores = [
    clubLoop(runtime, sender, () => [...scheduler.serving]),
    every(HOUR, 'alerts', services, () => alerts.retry()),
    ...(lead ? [lead.loop] : [...housekeeping(services), retryErasures(runtime)]),
  ];

  let evict: (failure: Failure) => void = () => {};
  const evicted = new Promise<Failure>((resolve) => {
    evict = resolve;
  });
  void Promise.race([store.lost, closedForGood(client), transport.revoked.then(() => new Failure(BAD_TOKEN))]).then(
    evict,
  );
  const unlessEvicted = async (step: Promise<void>): Promise<void> => {
    const failure = await Promise.race([evicted, step]);
    if (failure) throw failure;
  };

  const stopping = new AbortController();
  /** Games go on meanwhile, with the commands that Discord has from before. */
  const register = async (): Promise<void> => {
    const [route, body] = [Routes.applicationCommands(client.application?.id ?? ''), commands.map(({ data }) => data)];
    const { signal } = stopping;
    const onTrouble = (err: unknown): void =>
      log.warn({ err }, 'the commands could not be registered, and will be tried again');
    await persist(() => budget.spend(() => rest.put(route, { body, signal })), { onTrouble, signal }).catch(
      (error: unknown) => {
        if (!signal.aborted) evict(explainConnection(error, options));
      },
    );
  };

  const stop = async (): Promise<void> => {
    stopping.abort();
    await Promise.all([scheduler.stop(), inbox.stop(), channels.stop(), ...chores.map((chore) => chore.stop())]);
    await Promise.race([client.close(), sleep(CLOSE_PATIENCE_MS, undefined, { ref: false })]);
    await Promise.all(inFlight);
    await outbox.stop().catch((err: unknown) => log.error({ err }, 'the last receipts could not be saved'));
    await queue.drained();
    await store.close();
  };

  const isServing = (): boolean => scheduler.serving.length === shards.ids.length;
  const working = (): boolean => inFlight.size > 0 || queue.length > 0 || outbox.retrying || !isServing();

  try {
    if (leads) await catchUpOnErasures(runtime);
    await scoreOldGames(runtime);
    await unlessEvicted(logIn(client, connection, log));
    void operator.refresh();
    if (leads) void alerts.prepare();
    // Nothing is timed or purged until Discord has said what time it is.
    while ((await reachability.check(shards.ids, 0)).length === 0) await unlessEvicted(sleep(SECOND));
    dmPace.spent((await countNewDms(store, now() - BURST_MS)) * share);
    await Promise.all([inbox.ready(), channels.ready()]);
    await scheduler.start();
    await reconcileServers(client, runtime);
    for (const loop of [outbox, channels, ...chores]) loop.start();
    if (leads) await unlessEvicted(Promise.race([register(), sleep(REGISTER_PATIENCE_MS, undefined, { ref: false })]));
  } catch (error) {
    await stop();
    throw error;
  }
  return {
    runtime,
    name: client.user?.username ?? '',
    inviteLink: inviteLink(client.application?.id ?? ''),
    evicted,
    isServing,
    onAnswer: (listener) => Object.assign(router, { onAnswer: listener }),
    settle: () => settle(runtime, [scheduler, outbox, inbox, channels, ...chores], working),
    stop,
  };
}
