import { existsSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { readSetting } from '../bot/config.js';
import { Failure } from '../lib/failure.js';
import { reopenErasures } from '../store/erasures/erasures.js';
import { checkAddress, sqliteFile } from '../store/opening/address.js';
import { copyInto } from '../store/postgres/copy.js';
import { openPostgres } from '../store/postgres/open.js';
import { openSqlite } from '../store/sqlite/open.js';
import { isPostgres } from '../store/store.js';

/** Opening the file takes its lock, so a bot that is still running on it is noticed. */
export async function run(args: string[]): Promise<void> {
  const [target = '', ...more] = parseArgs({ args, allowPositionals: true }).positionals;
  if (!isPostgres(target) || more.length > 0) {
    throw new Failure(
      'Name the new database, as in: invisible-hand copy-to-postgres postgres://user:password@host/name',
    );
  }
  checkAddress(target, 'The new address');
  const databaseUrl = readSetting('DATABASE_URL');
  if (isPostgres(databaseUrl) || !existsSync(sqliteFile(databaseUrl))) {
    throw new Failure('DATABASE_URL must still name the SQLite file to copy, so change it only afterwards.');
  }
  const from = openSqlite(databaseUrl);
  try {
    // The record stays behind, so whatever a restore has undone must go along as unfinished.
    await reopenErasures(from);
    const to = await openPostgres(target, { ids: [0], count: 1 }).catch((error: Failure) => {
      throw new Failure(error.message.replaceAll('DATABASE_URL', 'the new address').replace(/^the/, 'The'));
    });
    const { game, server, club } = await copyInto(from, to).finally(() => to.close());
    console.log(
      `Copied everything (games: ${game}, clubs: ${club}, servers: ${server}). Now set DATABASE_URL to the new database.`,
    );
    console.log(
      `Once the bot runs there, delete ${from.file}, its backups and its record of erasures, as nobody will be forgotten in those.`,
    );
  } finally {
    await from.close();
  }
}
