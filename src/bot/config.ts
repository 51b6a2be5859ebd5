import { existsSync } from 'node:fs';
import { parse } from 'dotenv';
import { z } from 'zod';
import { Failure } from '../lib/failure.js';
import { ascending, range } from '../lib/lists.js';
import { decodeText, readInput } from '../lib/text-file.js';
import { checkAddress, sqliteFile } from '../store/opening/address.js';
import type { Shards } from '../store/shards.js';
import { isPostgres } from '../store/store.js';
import { checkDiskLasts, defaultDatabase, type Environment, hostIn } from './hosts.js';
import { logLevels } from './log.js';

export interface Config {
  token: string | null;
  databaseUrl: string;
  apiUrl?: string;
  requestsPerSecond: number;
  newDmsPerMinute?: number;
  logLevel: (typeof logLevels)[number];
  shards: Shards;
  metrics: { host: string; port: number } | null;
  privacyPolicyUrl?: string;
  reportChannelId?: string;
}

/** Quotes that a word processor curled, or that a shell kept, are as good as none. */
function unquote(value: string): string {
  return value.trim().replace(/^["'`“”‘’]+\s*|\s*["'`“”‘’]+$/g, '');
}

function wholeNumber(least: number, most: number): z.ZodType<number, string> {
  const error = `must be a whole number from ${least} to ${most}`;
  return z.string().regex(/^\d+$/, error).transform(Number).pipe(z.number().min(least, error).max(most, error));
}

function listedShards(list: string): number[] {
  const spans = [...list.matchAll(/(\d+)(?:-(\d+))?/g)].map(([, first, last = first]) =>
    range(Number(last) + 1).slice(Number(first)),
  );
  return ascending([...new Set(spans.flat())]);
}

/** An id, a mention, or the link that Copy Link gives for a channel or for a message in it. */
export function channelIdIn(text: string): string | undefined {
  return /^(?:<?#|https:\/\/[\w.]+\/channels\/\d+\/)?(\d{17,20})(?:>|\/\d*)?$/.exec(text.trim())?.[1];
}

const schema = z.object({
  DISCORD_TOKEN: z
    .string()
    .transform((token) => unquote(token.replace(/^bot\s+/i, '')))
    .pipe(z.string().regex(/^[!-~]+$/, 'must be one unbroken word, so copy it again from your application’s Bot page'))
    .optional(),
  DATABASE_URL: z.string(),
  ALLOW_TEMPORARY_DISK: z.stringbool('must be true or false').default(false),
  DISCORD_API_URL: z
    .url({ protocol: /^https?$/, error: 'must be an address such as http://127.0.0.1:8080/api' })
    .transform((url) => url.replace(/(\/v10)?\/*$/, ''))
    .optional(),
  DISCORD_REQUESTS_PER_SECOND: wholeNumber(1, 100_000).default(50),
  DISCORD_NEW_DMS_PER_MINUTE: wholeNumber(1, 1_000_000).optional(),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(logLevels, `must be one of ${logLevels.join(', ')}`))
    .default('info'),
  SANDBOX_PORT: wholeNumber(0, 65_535).optional(),
  SHARD_COUNT: wholeNumber(1, 4096).default(1),
  SHARDS: z
    .string()
    .regex(/^\[?\d{1,4}(-\d{1,4})?(\s*,\s*\d{1,4}(-\d{1,4})?)*\]?$/, 'must list shard numbers, as in 0,1 or 4-7')
    .transform(listedShards)
    .optional(),
  METRICS_PORT: wholeNumber(1, 65_535).optional(),
  METRICS_HOST: z.string().default('127.0.0.1'),
  PRIVACY_POLICY_URL: z
    .url({ protocol: /^https?$/, error: 'must be a web address that starts with https://' })
    .max(500, 'is too long')
    .optional(),
  REPORT_CHANNEL_ID: z
    .string()
    .transform(channelIdIn)
    .pipe(z.string('must be a channel’s id or link, which Copy Link gives'))
    .optional(),
});

type Settings = z.output<typeof schema>;

/** Keys may be in any letter case, and a line left empty does not undo one that was filled in. */
function savedIn(file: string): Environment {
  if (!existsSync(file)) return {};
  // PowerShell appends UTF-16 to a file of any encoding, which leaves a NUL beside each letter.
  const lines = decodeText(readInput(file))
    .replaceAll('\0', '')
    // Only a path can hold a letter beyond ASCII. Elsewhere an unreadable character was a quote or a space.
    .replace(/\ufffd(?<!^\s*(export )?DATABASE_URL.*=.*)/gim, ' ')
    // A # in a password would start a remark, and what is left could pass for a host and a port.
    .replace(/(?<==[ \t]*)postgres\S*#\S*@\S*/gi, '`$&`')
    .split(/[\r\n]+/);
  const entries = lines.flatMap((line) => Object.entries(parse(line)));
  return Object.fromEntries(
    entries.filter(([, value]) => unquote(value)).map(([key, value]) => [key.toUpperCase(), value]),
  );
}

/** Reads `keys`, and leaves the rest at their defaults. The environment wins over the file, and empty is the same as none. */
function settingsFrom(keys: string[], environment: Environment, file: string): Settings {
  const saved = savedIn(file);
  const given = (key: string): string => unquote(environment[key] ?? '') || unquote(saved[key] ?? '');
  // A path with a letter missing would open a new, empty database.
  const garbled = keys.find((key) => given(key).includes('\ufffd'));
  if (garbled) throw new Failure(`${garbled} has a character that cannot be read, so save ${file} as UTF-8.`);
  const values = Object.fromEntries(keys.map((key) => [key, given(key) || undefined]));
  const result = schema.safeParse({ ...values, DATABASE_URL: values.DATABASE_URL ?? defaultDatabase(environment) });
  if (result.success) {
    if (keys.includes('DATABASE_URL')) checkAddress(result.data.DATABASE_URL);
    return result.data;
  }
  const [issue] = result.error.issues;
  throw new Failure(`${String(issue?.path[0])} ${issue?.message}.`);
}

/** For a command that needs one setting, and should not stop for a fault in another. */
export function readSetting<Key extends keyof Settings>(key: Key): Settings[Key] {
  return settingsFrom([key], process.env, '.env')[key];
}

export function readConfig(environment: Environment = process.env, file = '.env'): Config {
  const settings = settingsFrom(Object.keys(schema.shape), environment, file);
  const { SHARD_COUNT: count, SHARDS: ids = range(count), METRICS_PORT: port, METRICS_HOST: host } = settings;
  if (ids.length === 0 || ids.some((id) => id >= count)) {
    throw new Failure(`SHARDS must list numbers from 0 to ${count - 1}, since SHARD_COUNT is ${count}.`);
  }
  if (!settings.ALLOW_TEMPORARY_DISK && !isPostgres(settings.DATABASE_URL))
    checkDiskLasts(sqliteFile(settings.DATABASE_URL), environment);
  return {
    token: settings.DISCORD_TOKEN ?? null,
    databaseUrl: settings.DATABASE_URL,
    apiUrl: settings.DISCORD_API_URL,
    requestsPerSecond: settings.DISCORD_REQUESTS_PER_SECOND,
    newDmsPerMinute: settings.DISCORD_NEW_DMS_PER_MINUTE,
    logLevel: settings.LOG_LEVEL,
    shards: { ids, count },
    metrics: port === undefined ? null : { host, port },
    privacyPolicyUrl: settings.PRIVACY_POLICY_URL,
    reportChannelId: settings.REPORT_CHANNEL_ID,
  };
}

function tokenAdvice(): string {
  const host = hostIn(process.env);
  if (host) return host.token;
  if (existsSync('.env')) return 'put your bot’s token after DISCORD_TOKEN= in .env, with no # before it';
  // Notepad adds its own ending, and Windows then hides it.
  if (existsSync('.env.txt')) return 'rename .env.txt to .env';
  return 'save a file named .env in this folder, holding DISCORD_TOKEN= and then your bot’s token';
}

export function missingToken(): Failure {
  return new Failure(`DISCORD_TOKEN is not set, so ${tokenAdvice()}.`);
}
