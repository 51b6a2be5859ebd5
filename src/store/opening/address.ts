import { existsSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { Failure } from '../../lib/failure.js';
import { isPostgres } from '../store.js';

const POSTGRES_FORM = 'postgres://user:password@host/name';
const EITHER_FORM = `must name a file, as in file:data/invisible-hand.db, or be an address such as ${POSTGRES_FORM}`;
const PLACEHOLDER = 'holds a variable or a placeholder that was never filled in, so put the real value in its place';

export const ENCODE_SYMBOLS = 'percent-encode any symbol in the password (# is %23, / is %2F, ? is %3F and % is %25)';

const PASSWORD = /\b(password|pwd)\s*=|\w:[^/\\]*@|postgres(ql)?:\/\//i;
const FILE_ENDING = /\.(db|sqlite)3?$/i;
const PLAINLY_A_PATH = /^(file:|[.~]*[\\/]|[a-z]:[\\/])/i;

type Mistake = [pattern: RegExp, cure: string];

/** Nobody means these as a file's name, even after `file:`. */
const NEVER_FILES: Mistake[] = [
  [/\$[{(]|\{\{|^\$\w|%[a-z_]{3,}%|^<.*>$/i, PLACEHOLDER],
  [/.postgres(ql)?:\/\//i, 'has something before postgres://, so keep only the address, from postgres:// on'],
  [/^(export\s+)?DATABASE_URL\s*=/i, 'has its own name in its value, so keep only what follows the last ='],
  [
    /^(host(addr)?|server|data source|user( ?(id|name))?|dbname|database|port|sslmode|service)\s*=|\b(password|pwd)\s*=/i,
    `is a list of keywords, so write it as ${POSTGRES_FORM}`,
  ],
  [/^:memory:$/i, 'would keep nothing, so name a file, as in file:data/invisible-hand.db'],
  [/^(postgres\w*|mysql|sqlite3?|https?)\W?\/\/|^\w{2,}:\/\/|^\/\/[^/]*@|\w:[^/\\]*@/i, EITHER_FORM],
];

/** A file could have such a name, but then it would have a file's ending, or start as a path does. */
const UNLIKELY_FILES: Mistake[] = [
  [/^(undefined|null|none|true|false|change_?me|\[.*\]|your[-_ ].*|\w*DATABASE_URL)$/i, PLACEHOLDER],
  [/@|^(postgres(ql)?|sqlite3?)$|^psql\s/i, EITHER_FORM],
  [/^(localhost|[\d.]{7,}|[\w.-]+\.(com|net|org|io|co|dev|tech|cloud|internal))(\/|$)/i, EITHER_FORM],
];

/** Prisma's guides add options such as `?connection_limit=1`, which are no part of the name. */
function pathIn(url: string): string {
  return url.replace(/^file:|\?\w+=.*$/gi, '');
}

export function sqliteFile(url: string): string {
  return resolve(pathIn(url).replace(/^~(?=[\\/])/, () => homedir()));
}

export function mayHoldPassword(text: string): boolean {
  return PASSWORD.test(text);
}

function mistakeInPath(url: string): string | undefined {
  const [path, file] = [pathIn(url), sqliteFile(url)];
  const found = existsSync(file) ? statSync(file) : undefined;
  const named = FILE_ENDING.test(path);
  if (found?.isFile() && named && !mayHoldPassword(path)) return undefined;

  const mistakes = named || PLAINLY_A_PATH.test(url) ? NEVER_FILES : [...NEVER_FILES, ...UNLIKELY_FILES];
  const cure = mistakes.find(([pattern]) => pattern.test(path))?.[1];
  if (cure && found?.isFile())
    return `${cure}. A file of that very name exists and may hold games: to keep them, rename it`;
  if (cure) return cure;
  if (!/^(file:.|[a-z]:[\\/]|[^:]+$)/i.test(url)) return EITHER_FORM;
  return found?.isDirectory() ? 'names a folder, so add a file’s name, as in file:data/invisible-hand.db' : undefined;
}

/** The password as the driver reads it, or null if it cannot read the address. A % that starts no escape is itself. */
export function passwordIn(url: string): string | null {
  try {
    // The host may be left out, for a Unix socket.
    const { password, searchParams } = new URL(url.replace('@/', '@localhost/'));
    return searchParams.get('password') ?? decodeURIComponent(password.replace(/%(?![\da-f]{2})/gi, '%25'));
  } catch {
    return null;
  }
}

function mistakeInPostgres(url: string): string | undefined {
  if (/\$\{|\{\{|[[<]\w*[-_ ]?password[\]>]|:\*{3,}@/i.test(url)) return PLACEHOLDER;
  // In bot:12/34@db the driver would take bot for the host and 12 for its port, and try to connect there.
  const afterHost = url.replace(/^\w+:\/\/[^/?#]*/, '');
  const strayAt = afterHost
    .replace(/[?&](user|password|host|options|application_name|ssl\w+)=[^&]*/g, '')
    .includes('@');
  if (strayAt || passwordIn(url) === null) return `cannot be read as ${POSTGRES_FORM}, so ${ENCODE_SYMBOLS}`;
  return /^[^?]*=/.test(afterHost)
    ? 'has options after the database’s name, so put ? before them and & between them'
    : undefined;
}

/** Refuses what was plainly not meant, before anything is made or reached. No part of it is ever repeated. */
export function checkAddress(url: string, name = 'DATABASE_URL'): void {
  const mistake = isPostgres(url) ? mistakeInPostgres(url) : mistakeInPath(url);
  if (mistake) throw new Failure(`${name} ${mistake}.`);
}
