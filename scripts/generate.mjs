// Generates the Prisma client from prisma/schema.prisma.
import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';

const prisma = createRequire(import.meta.url).resolve('prisma/build/index.js');

// `generate` would download a schema engine that it never runs; any existing file stands in for it.
const env = { ...process.env, CHECKPOINT_DISABLE: '1', PRISMA_SCHEMA_ENGINE_BINARY: process.execPath };

execFileSync(process.execPath, [prisma, 'generate', '--schema', 'prisma/schema.prisma'], {
  env,
  stdio: 'pipe',
});
