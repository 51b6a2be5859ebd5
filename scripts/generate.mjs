// Generates a Prisma client for each database from the one schema, prisma/schema.prisma.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const forPostgres = readFileSync('prisma/schema.prisma', 'utf8')
  .replace('provider = "sqlite"', 'provider = "postgresql"')
  .replace('../src/store/generated/sqlite', '../../src/store/generated/postgres')
  // SQLite's Int has 64 bits, and only it can count up. PostgreSQL's has 32, which a busy outbox would use up.
  .replace(/\bInt(\s+@id @default\(autoincrement\(\)\))/g, 'BigInt$1');
mkdirSync('prisma/postgres', { recursive: true });
writeFileSync('prisma/postgres/schema.prisma', forPostgres);

const prisma = createRequire(import.meta.url).resolve('prisma/build/index.js');

// `generate` would download a schema engine that it never runs; any existing file stands in for it.
const env = { ...process.env, CHECKPOINT_DISABLE: '1', PRISMA_SCHEMA_ENGINE_BINARY: process.execPath };

for (const schema of ['prisma/schema.prisma', 'prisma/postgres/schema.prisma']) {
  execFileSync(process.execPath, [prisma, 'generate', '--schema', schema], { env, stdio: 'pipe' });
}
