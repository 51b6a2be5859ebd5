import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { readSetting } from '../bot/config.js';
import { Failure } from '../lib/failure.js';
import { recordName } from '../store/erasures/record.js';
import { sqliteFile } from '../store/opening/address.js';
import { restore } from '../store/sqlite/restore.js';
import { isPostgres } from '../store/store.js';

export async function run(args: string[]): Promise<void> {
  const [name, ...more] = parseArgs({ args, allowPositionals: true }).positionals;
  if (name === undefined || more.length > 0)
    throw new Failure('Name one backup, as in: invisible-hand restore copy.db');
  const databaseUrl = readSetting('DATABASE_URL');
  if (isPostgres(databaseUrl)) throw new Failure('DATABASE_URL names PostgreSQL, so restore it with pg_restore.');
  const [file, backup] = [sqliteFile(databaseUrl), resolve(name)];
  if (!existsSync(backup)) throw new Failure(`There is no file at ${backup}.`);
  if (!statSync(backup).isFile()) throw new Failure(`${backup} is a folder, so name one of the backups in it.`);
  const kept = restore(file, backup, Date.now());
  console.log(`Restored ${file}. Start the bot, and tell the players that moves made since the backup are gone.`);
  console.log(kept ? `The database that it replaced is kept as ${kept}.` : 'There was no database there before.');
  const record = recordName(file);
  console.log(
    existsSync(record)
      ? 'Whoever was forgotten since the backup will be forgotten again when this release starts. An older one cannot do that.'
      : `If anyone was forgotten since the backup, put the record of erasures at ${record} before you start the bot.`,
  );
}
