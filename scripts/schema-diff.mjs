// Compares a database with a schema, using Prisma's schema engine as WebAssembly so that nothing is downloaded.
import { readFileSync } from 'node:fs';
import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import { PrismaPg } from '@prisma/adapter-pg';
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils';
import * as bindings from '@prisma/schema-engine-wasm/schema_engine_bg';
import pg from 'pg';

const binary = new URL('../node_modules/@prisma/schema-engine-wasm/schema_engine_bg.wasm', import.meta.url);
const { instance } = await WebAssembly.instantiate(readFileSync(binary), { './schema_engine_bg.js': bindings });
bindings.__wbg_set_wasm(instance.exports);
instance.exports.__wbindgen_start();

/**
 * @param {import('@prisma/driver-adapter-utils').SqlMigrationAwareDriverAdapterFactory} adapter
 * @param {string} schemaFile
 * @returns {Promise<string>} the SQL that takes the database to the schema, empty when they agree
 */
async function schemaDiff(adapter, schemaFile) {
  const content = readFileSync(schemaFile, 'utf8');
  const files = [{ path: 'schema.prisma', content }];
  const engine = await bindings.SchemaEngine.new(
    { datamodels: [['schema.prisma', content]] },
    () => {},
    bindMigrationAwareSqlAdapterFactory(adapter),
  );
  const { exitCode, stdout } = await engine.diff({
    from: { tag: 'schemaDatasource', files, configDir: '.' },
    to: { tag: 'schemaDatamodel', files },
    script: true,
    exitCode: true,
    filters: { externalTables: [], externalEnums: [] },
  });
  return exitCode === 0 ? '' : stdout;
}

/** @param {string} file */
export function sqliteDiff(file) {
  return schemaDiff(new PrismaBetterSqlite3({ url: file }), 'prisma/schema.prisma');
}

/** The adapter cannot read the catalogue's own types "char" and name[], so they are passed off as text and text[]. */
const READ_AS = new Map([
  [18, 25],
  [1003, 1009],
]);

/** @param {string} url */
export async function postgresDiff(url) {
  const pool = new pg.Pool({ connectionString: url, max: 1 });
  const query = pool.query.bind(pool);
  pool.query = async (...args) => {
    const result = await query(...args);
    for (const field of result.fields ?? []) field.dataTypeID = READ_AS.get(field.dataTypeID) ?? field.dataTypeID;
    return result;
  };
  try {
    return await schemaDiff(new PrismaPg(pool), 'prisma/postgres/schema.prisma');
  } finally {
    await pool.end();
  }
}
