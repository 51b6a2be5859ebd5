import { statSync } from 'node:fs';
import { join, parse } from 'node:path';
import { Failure } from '../lib/failure.js';
import { nearestExisting } from '../store/sqlite/files.js';

export type Environment = Record<string, string | undefined>;

/** A service or a container that the bot can tell it is running in. */
export interface Host {
  name: string;
  /** A variable that it always sets. */
  sign: string;
  /** How to give the bot its token. */
  token: string;
  /** How to get a disk that lasts, where the usual one is wiped at each deploy. */
  volume?: string;
}

const IMAGE = 'INVISIBLE_HAND_IMAGE';

/** Our own image comes last, since the services run it too. */
const hosts: Host[] = [
  {
    name: 'Railway',
    sign: 'RAILWAY_SERVICE_ID',
    token: 'add it to the service’s variables',
    volume: 'attach a volume to the service, and leave DATABASE_URL unset',
  },
  {
    name: 'Fly.io',
    sign: 'FLY_APP_NAME',
    token: 'set it with fly secrets set',
    volume: 'mount a volume at /data, as deploy/fly.toml does, and leave DATABASE_URL unset',
  },
  {
    name: 'Render',
    sign: 'RENDER',
    token: 'add it to the service’s environment',
    volume: 'add a disk at /data, and set DATABASE_URL to file:/data/invisible-hand.db',
  },
  { name: 'Pterodactyl', sign: 'P_SERVER_UUID', token: 'put it in a file named .env, with the panel’s file manager' },
  {
    name: 'Docker',
    sign: IMAGE,
    token: 'put it in .env and pass that to the container, as compose.yaml does',
    volume: 'mount a volume at /data, as compose.yaml does, and leave DATABASE_URL unset',
  },
];

export function hostIn(environment: Environment): Host | undefined {
  return hosts.find(({ sign }) => environment[sign]);
}

/** Only Railway says where its volume is. */
export function defaultDatabase(environment: Environment): string {
  const folder = environment.RAILWAY_VOLUME_MOUNT_PATH || (environment[IMAGE] ? '/data' : 'data');
  return `file:${join(folder, 'invisible-hand.db').replaceAll('\\', '/')}`;
}

function isOnRootDisk(file: string): boolean {
  return statSync(nearestExisting(file)).dev === statSync(parse(file).root).dev;
}

/** Refuses a SQLite file that the host would wipe. A volume is another file system than the container's own. */
export function checkDiskLasts(file: string, environment: Environment): void {
  const host = hostIn(environment);
  if (!host?.volume || !isOnRootDisk(file)) return;
  throw new Failure(
    `${host.name} would wipe ${file} and every game at the next deploy, so ${host.volume}, or set ALLOW_TEMPORARY_DISK=true if games need not last.`,
  );
}
