import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { readSetting } from '../bot/config.js';
import { Failure } from '../lib/failure.js';
import { sqliteFile } from '../store/opening/address.js';
import { backUp } from '../store/sqlite/backup.js';
import { explainSqlite } from '../store/sqlite/open.js';
import { isDamage } from '../store/sqlite/soundness.js';
import { isPostgres } from '../store/store.js';

export async function run(args: string[]): Promise<void> {
  const [name, ...more] = parseArgs({ args, allowPositionals: true }).positionals;
  if (name === undefined || /[\\/]$/.test(name) || more.length > 0)
    throw new Failure('Name one file to write, as in: invisible-hand backup copy.db');
  const databaseUrl = readSetting('DATABASE_URL');
  if (isPostgres(databaseUrl)) throw new Failure('DATABASE_URL names PostgreSQL, so back it up with pg_dump.');
  const [file, target] = [sqliteFile(databaseUrl), resolve(name)];
  if (!existsSync(file))
    throw new Failure(`There is no database at ${file}, so run this in the bot’s folder or set DATABASE_URL.`);
  if (existsSync(target)) throw new Failure(`${target} already exists, so choose another name.`);
  await backUp(file, target).catch((error: NodeJS.ErrnoException) => {
    if (isDamage(error)) throw explainSqlite(error, file);
    throw new Failure(`${file} could not be copied to ${target} (${error.code ?? error.message}).`);
  });
  console.log(`Saved ${target}. It holds every game’s secrets, so keep it private.`);
}
