import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { startPostgres } from './postgres.js';

// Runs a command with TEST_POSTGRES_URL naming a throw-away server. No test cuts its power, so it need not wait for the disk.
const [command = '', ...args] = process.argv.slice(2);
const { url } = await startPostgres({ 'postgresql.auto.conf': 'fsync = off\nfull_page_writes = off\n' });
// Ctrl+C reaches the command too; this process must outlive it to stop the server.
process.on('SIGINT', () => {});
const [code] = await once(
  spawn(command, args, { env: { ...process.env, TEST_POSTGRES_URL: url }, stdio: 'inherit' }),
  'exit',
);
process.exitCode = code ?? 1;
