import { type DestinationStream, type Logger, pino } from 'pino';

export const logLevels = ['debug', 'info', 'warn', 'error', 'silent'] as const;

/**
 * An error's message and fields may quote a query, a request body or a token, so only its kind and where it was
 * thrown are logged.
 */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  const { code, status }: { code?: unknown; status?: unknown; name: string } = error;
  const trace = error.stack?.replace(error.message, '').split('\n') ?? [];
  return {
    type: error.name,
    code,
    status,
    at: trace.filter((line) => /^\s+at .*:\d+:\d+\)?$/.test(line)).map((line) => line.trim()),
    cause: error.cause === undefined ? undefined : describeError(error.cause),
  };
}

export function createLog(level: (typeof logLevels)[number], to: DestinationStream = process.stderr): Logger {
  return pino({ level, base: null, timestamp: pino.stdTimeFunctions.isoTime, serializers: { err: describeError } }, to);
}

/**
 * Node would end the process for either, and print the error whole. A stray rejection has cut short nothing but its own
 * work, so games go on. After an exception nothing can be trusted, and why the process ended is said at any log level.
 */
export function logStrayErrors(log: Logger): void {
  process.on('unhandledRejection', (err) => log.error({ err }, 'a rejection was not caught, and the bot goes on'));
  process.on('uncaughtException', (err) => {
    log.level = 'fatal';
    log.fatal({ err }, 'an exception was not caught, and the bot stops');
    process.exit(1);
  });
}
