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
