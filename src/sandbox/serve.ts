import { Failure } from '../lib/failure.js';
import { type PageServer, servePage } from './page/server.js';
import type { PageHost } from './page/visit.js';
import { quickStart } from './quick-start.js';
import { type Sandbox, startSandbox } from './sandbox.js';
import { skipToDeadline } from './skip.js';

const ORGANISER = 'Ana';
const MEMBERS = ['Bo', 'Cy', 'Dee', 'Eli', 'Fay', 'Gus', 'Hal', 'Ivy', 'Jo', 'Kai', 'Lu'];

export interface SandboxOptions {
  port: number;
  /** Whether a free port will do when that one is taken. */
  orAnyPort: boolean;
}

export type ServedSandbox = PageServer & { violations: readonly string[] };

function fill(sandbox: Sandbox): PageHost {
  const { discord, now } = sandbox;
  const guild = discord.addGuild('Sandbox Club');
  for (const name of ['general', 'games']) guild.addChannel(name);
  const organiser = discord.addPerson(ORGANISER);
  // So that a reported problem has somebody to go to.
  discord.application.ownerId = organiser.id;
  guild.addMember(organiser, { permissions: ['ManageGuild', 'ManageEvents'] });
  for (const name of MEMBERS) guild.addMember(discord.addPerson(name));
  return {
    discord,
    guild,
    now,
    play: (game, person) => quickStart(sandbox, guild, game, person),
    skip: (channel, sure) => skipToDeadline(sandbox, guild, channel, sure),
  };
}

async function listen(host: PageHost, { port, orAnyPort }: SandboxOptions): Promise<PageServer> {
  try {
    return await servePage(host, port);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code !== 'EADDRINUSE' && code !== 'EACCES') throw error;
    if (orAnyPort) return servePage(host, 0);
    const trouble = code === 'EACCES' ? 'is not open to this user' : 'is taken';
    throw new Failure(`Port ${port} ${trouble}, so set SANDBOX_PORT to another, or to 0 for any free one.`);
  }
}

export async function serveSandbox(options: SandboxOptions): Promise<ServedSandbox> {
  const sandbox = await startSandbox();
  const page = await listen(fill(sandbox), options).catch(async (error: unknown) => {
    await sandbox.close();
    throw error;
  });
  return { url: page.url, violations: sandbox.discord.violations, close: () => page.close().then(sandbox.close) };
}
