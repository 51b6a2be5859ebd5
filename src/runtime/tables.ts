import { type Card, notice } from '../lib/card.js';
import type { Frozen } from '../lib/frozen.js';
import { at } from '../lib/lists.js';
import { usePower } from '../match/host/authority.js';
import type { Request } from '../match/host/effects.js';
import { useOnOverview } from '../match/host/tables.js';
import type { Draft } from '../match/play/draft.js';
import { newsOf, type TableNews, updateOverview } from '../match/play/tables/follow.js';
import { seatTable } from '../match/play/tables/start.js';
import type { Divided } from '../match/state/match.js';
import { readMatch } from '../match/state/read.js';
import { Refusal } from '../match/state/refusal.js';
import type { Actor } from '../match/state/roles.js';
import { snapshotOf } from '../match/state/snapshot.js';
import { divided } from '../match/state/tables/division.js';
import { isDone, isUnopened } from '../match/state/tables/progress.js';
import { words } from '../match/words/index.js';
import { holdData } from '../store/commit.js';
import { openPlanned } from './open-planned.js';
import { type Sender, Undeliverable } from './outbox/sender.js';
import { NoSuchGame, type ReadFirst } from './queue.js';
import type { Runtime } from './runtime.js';
import { serverSettings } from './servers.js';

/** Returns why the table cannot be opened as things are, if it cannot. */
async function openTable(
  runtime: Runtime,
  sender: Sender,
  plan: Frozen<Divided>,
  table: number,
): Promise<string | null> {
  const { kind, host, guildId, guildName, channelId, threads, language } = plan;
  const text = words[language].tables;
  const planned = {
    id: at(plan.tables, table).id,
    kind,
    host,
    plan: { table: 'Game' as const, id: plan.id },
    venue: { guildId, guildName, channelId, threads },
    server: await serverSettings(runtime.store, guildId),
    thread: `${text.table(table + 1)} (${plan.id.slice(-4)})`,
  };
  try {
    await openPlanned(runtime, sender, planned, (draft, stored) => seatTable(draft, readMatch(stored), table));
    return null;
  } catch (error) {
    if (error instanceof Undeliverable) return text.noThread;
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

/**
 * Opens whichever tables of a divided lobby have yet to open, and brings its overview into line with them all. It goes
 * by what is stored, not by what asked for it, so doing it twice does no harm.
 */
export async function updateTables(runtime: Runtime, sender: Sender, id: string): Promise<void> {
  const { queue } = runtime;
  const plan = await queue.read(id, ({ match }) => match);
  if (plan.status !== 'tables') return;
  const news = new Map<number, TableNews>();
  const failures: unknown[] = [];
  const unfinished = [...plan.tables.entries()].filter(([, table]) => !isDone(table));

  // A blocked table waits for its own timer, or every phase at the others would cost a refused request.
  const due = unfinished.filter(
    ([, { progress }]) => progress.is === 'planned' || (progress.is === 'blocked' && plan.retryAt === null),
  );
  for (const [index] of due) {
    const problem = await openTable(runtime, sender, plan, index).catch((error: unknown) => void failures.push(error));
    if (problem) news.set(index, { progress: { is: 'blocked', problem } });
  }
  const opened = new Map<number, string | undefined>();
  // Read in the overview's own commit, or it could be given back a name that its table has just lost.
  const readTables: ReadFirst = async (tx) => {
    for (const [index, table] of unfinished) opened.set(index, await holdData(runtime.store, tx, 'Game', table.id));
  };
  const update = (draft: Draft): void => {
    for (const [index, data] of opened) {
      try {
        if (data) news.set(index, newsOf(snapshotOf(readMatch(data), draft.now)));
        else if (!isUnopened(at(plan.tables, index))) news.set(index, { progress: { is: 'dropped' } });
      } catch (error) {
        // One table's trouble does not keep the others off the overview.
        failures.push(error);
      }
    }
    updateOverview(draft, news);
  };
  await queue.change(id, update, readTables);
  if (failures.length > 0) throw failures[0];
}

/** Uses a power on every table that is not over, and answers with what each made of it. The queue commits them together. */
export async function useOnEveryTable(
  { queue }: Runtime,
  id: string,
  actor: Actor,
  ask: (draft: Draft) => Request,
): Promise<Card> {
  const { request, tables, text } = await queue.change(id, (draft) => {
    const request = ask(draft);
    const open = [...divided(draft).tables.entries()].filter(([, table]) => !isDone(table));
    return { request, tables: useOnOverview(draft, actor, request) ? open : [], text: draft.words };
  });
  const answers = tables.map(async ([index, table]) => {
    const answer = await queue
      .change(table.id, (draft) => usePower(draft, actor, request).lines[0])
      .catch((error: unknown) => {
        if (error instanceof Refusal) return `⚠️ ${error.message}`;
        if (error instanceof NoSuchGame)
          return request.power === 'end' ? text.tables.dropped : `⚠️ ${text.tables.notOpen}`;
        throw error;
      });
    return `**${text.tables.table(index + 1)}:** ${answer}`;
  });
  return notice(...(tables.length > 0 ? await Promise.all(answers) : [text.host.done]));
}
