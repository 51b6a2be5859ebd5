#!/usr/bin/env node
import { Failure } from './lib/failure.js';
import { mayHoldPassword } from './store/opening/address.js';
import { packageVersion } from './terminal/version.js';

interface Subcommand {
  usage?: string;
  about: string;
  /** It goes on when its output cannot be written, since games matter more than their log. */
  service?: boolean;
  /** Loaded on demand, so that `replay` does not wait for discord.js. */
  load(): Promise<{ run(args: string[]): Promise<void> }>;
}

const subcommands: Record<string, Subcommand> = {
  start: { about: 'run the bot; needs DISCORD_TOKEN', service: true, load: () => import('./terminal/start.js') },
  auto: {
    about: 'start if there is a token, and otherwise sandbox',
    service: true,
    load: () => import('./terminal/auto.js'),
  },
  sandbox: { about: 'play in a browser, without Discord', load: () => import('./terminal/sandbox.js') },
  demo: { about: 'watch scripted people play both games', load: () => import('./terminal/demo.js') },
  replay: {
    usage: '[--json] [--chart FILE] FILE...',
    about: 'settle game scripts',
    load: () => import('./terminal/replay.js'),
  },
  doctor: { about: 'check the token, database, clock and contacts', load: () => import('./terminal/doctor.js') },
  'self-test': {
    usage: '--channel ID [--wait MINUTES]',
    about: 'compare Discord with what the bot expects',
    load: () => import('./terminal/self-test/index.js'),
  },
  backup: { usage: 'FILE', about: 'copy the database, even while running', load: () => import('./terminal/backup.js') },
  restore: {
    usage: 'FILE',
    about: 'put a backup in the database’s place',
    load: () => import('./terminal/restore.js'),
  },
  'copy-to-postgres': { usage: 'URL', about: 'move a SQLite installation', load: () => import('./terminal/copy.js') },
};

function help(): string {
  const rows = Object.entries(subcommands).map(
    ([name, { usage = '', about }]) => `  ${`${name} ${usage}`.padEnd(42)}${about}`,
  );
  const settings = 'Settings come from the environment or a .env file in this folder.';
  return ['Usage: invisible-hand COMMAND', '', ...rows, '', settings].join('\n');
}

/** A reader that has seen enough, such as `head`, is no error. */
function stopWriting(error: NodeJS.ErrnoException): void {
  process.exit(error.code === 'EPIPE' ? 0 : 1);
}

async function main([name = '--help', ...args]: string[]): Promise<void> {
  if (name === 'help' || [name, ...args].some((arg) => arg === '--help' || arg === '-h')) return console.log(help());
  if (name === '--version') return console.log(packageVersion());
  const subcommand = Object.hasOwn(subcommands, name) ? subcommands[name] : undefined;
  // A refusal would repeat it, and `backup` would name a file after it.
  if (name !== 'copy-to-postgres' && [name, ...args].some(mayHoldPassword))
    throw new Failure('A database’s address belongs in DATABASE_URL, and not on the command line.');
  if (!subcommand) throw new Failure(`There is no command "${name}".\n\n${help()}`);
  if (subcommand.service) process.stdout.off('error', stopWriting).on('error', () => {});
  await (await subcommand.load()).run(args);
}

function isPlain(error: unknown): error is Error {
  if (error instanceof Failure) return true;
  return error instanceof Error && 'code' in error && `${error.code}`.startsWith('ERR_PARSE_ARGS');
}

process.stdout.on('error', stopWriting);
// A line that a full disk refuses is lost, and the next one is tried afresh.
process.stderr.on('error', () => {});

try {
  await main(process.argv.slice(2));
} catch (error) {
  console.error(isPlain(error) ? error.message : error);
  process.exitCode = 1;
}
// discord.js can leave timers running after a failed login.
process.stdout.write('', () => process.stderr.write('', () => process.exit()));
