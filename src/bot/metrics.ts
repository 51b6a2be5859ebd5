import { once } from 'node:events';
import { createServer } from 'node:http';
import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import { Failure } from '../lib/failure.js';
import { backlog } from '../store/backlog.js';
import type { Bot } from './bot.js';

function registryFor({ runtime, onAnswer }: Bot): { registry: Registry; refresh(): Promise<void> } {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  const named = (name: string, help: string) => ({ name: `invisible_hand_${name}`, help, registers: [registry] });
  const answers = new Histogram({
    ...named('answer_seconds', 'From receiving an interaction to Discord accepting its first answer'),
    buckets: [0.01, 0.05, 0.1, 0.25, 0.5, 1, 2, 3],
  });
  onAnswer((ms) => answers.observe(ms / 1000));
  const depth = new Gauge(named('outbox_depth', 'Messages waiting to be sent'));
  const age = new Gauge(named('outbox_age_seconds', 'How long the oldest message that can be sent has waited'));
  const lag = new Gauge(named('deadline_lag_seconds', 'How overdue the most overdue game is'));

  const refresh = async (): Promise<void> => {
    const now = runtime.now();
    const { outgoing, oldestAt, earliestDueAt } = await backlog(runtime.store, runtime.shards.ids, now);
    const since = (at: number | null): number => Math.max(0, now - (at ?? now)) / 1000;
    depth.set(outgoing);
    age.set(since(oldestAt));
    lag.set(since(earliestDueAt));
  };
  return { registry, refresh };
}

/** Serves /health and /metrics for this process's shards. Nothing in either names a game or a person. */
export async function serveMetrics(
  bot: Bot,
  { host, port }: { host: string; port: number },
): Promise<{ close(): void }> {
  const { registry, refresh } = registryFor(bot);
  const answer = async (path: string | undefined): Promise<[status: number, body: string]> => {
    if (path !== '/health' && path !== '/metrics') return [404, 'Try /health or /metrics\n'];
    await refresh();
    if (path === '/metrics') return [200, await registry.metrics()];
    return bot.isServing() ? [200, 'ok\n'] : [503, 'not connected to Discord\n'];
  };
  const server = createServer(async (request, response) => {
    const [status, body] = await answer(request.url?.split('?')[0]).catch(
      () => [503, 'the database does not answer\n'] as const,
    );
    response.writeHead(status, { 'content-type': registry.contentType }).end(body);
  });
  await once(server.listen(port, host), 'listening').catch((error: NodeJS.ErrnoException) => {
    throw new Failure(
      `Metrics cannot be served on ${host}:${port} (${error.code}), so change METRICS_PORT or METRICS_HOST.`,
    );
  });
  return { close: () => server.close().closeAllConnections() };
}
