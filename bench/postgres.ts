import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { Failure } from '../src/lib/failure.js';

const DEBIAN = '/usr/lib/postgresql';

export interface Postgres {
  url: string;
  stop(): void;
}

function findPrograms(): string {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => Number(b) - Number(a)) : [];
  const folders = [
    ...versions.map((version) => join(DEBIAN, version, 'bin')),
    ...(process.env.PATH ?? '').split(delimiter),
  ];
  const found = folders.find((folder) => ['initdb', 'pg_ctl'].every((program) => existsSync(join(folder, program))));
  if (!found) throw new Failure('PostgreSQL’s initdb and pg_ctl were not found, so install its server package.');
  return found;
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await new Promise((closed) => server.close(closed));
  return port;
}

/** PostgreSQL will not run as root. */
export function unprivileged(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string): number => Number(execFileSync('id', [flag, 'postgres']));
  return { uid: id('-u'), gid: id('-g') };
}

/**
 * A throw-away server on loopback, with its own data folder, to which `files` are added. It is stopped when the
 * process exits, at the latest.
 */
export async function startPostgres(files: Record<string, string> = {}): Promise<Postgres> {
  const [programs, user, port] = [findPrograms(), unprivileged(), await freePort()];
  const folder = mkdtempSync(join(tmpdir(), 'invisible-hand-postgres-'));
  if (user) chownSync(folder, user.uid, user.gid);
  const run = (program: string, ...args: string[]): void => {
    execFileSync(join(programs, program), ['-D', join(folder, 'data'), ...args], {
      ...user,
      cwd: folder,
      stdio: 'ignore',
    });
  };
  run('initdb', '--username=postgres', '--auth=trust', '--encoding=UTF8', '--no-locale', '--no-sync');
  for (const [name, text] of Object.entries(files)) {
    writeFileSync(join(folder, 'data', name), text, { mode: 0o600 });
    if (user) chownSync(join(folder, 'data', name), user.uid, user.gid);
  }
  run('pg_ctl', '--wait', '-l', join(folder, 'log'), '-o', `-h 127.0.0.1 -p ${port} -k ${folder}`, 'start');
  const stop = (): void => {
    process.off('exit', stop);
    run('pg_ctl', '--wait', '--mode=immediate', 'stop');
    rmSync(folder, { recursive: true, force: true });
  };
  process.on('exit', stop);
  return { url: `postgres://postgres@127.0.0.1:${port}/postgres`, stop };
}
