import { Failure } from '../failure.js';
import { type PageHost, type PageServer, servePage } from '../sandbox/index.js';
import { quickStart } from './quick-start.js';
import { type Rehearsal, startRehearsal } from './rehearsal.js';
import { skipToDeadline } from './skip.js';

const ORGANISER = 'Ana';
const MEMBERS = ['Bo', 'Cy', 'Dee', 'Eli', 'Fay', 'Gus', 'Hal', 'Ivy', 'Jo', 'Kai', 'Lu'];

export interface SandboxOptions {
  port: number;
  /** Whether a free port will do when that one is taken. */
  orAnyPort: boolean;
}

export interface Sandbox extends PageServer {
  violations: readonly string[];
}

function furnish(rehearsal: Rehearsal): PageHost {
  const { discord, now } = rehearsal;
  const guild = discord.addGuild('Sandbox Club');
  for (const name of ['general', 'games']) guild.addChannel(name);
  guild.addMember(discord.addPerson(ORGANISER), { permissions: ['ManageGuild', 'ManageEvents'] });
  for (const name of MEMBERS) guild.addMember(discord.addPerson(name));
  return {
    discord,
    guild,
    now,
    play: (game, person) => quickStart(rehearsal, guild, game, person),
    skip: (channel, sure) => skipToDeadline(rehearsal, guild, channel, sure),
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

export async function startSandbox(options: SandboxOptions): Promise<Sandbox> {
  const rehearsal = await startRehearsal();
  try {
    const page = await listen(furnish(rehearsal), options);
    return {
      url: page.url,
      violations: rehearsal.discord.violations,
      async close() {
        await page.close();
        await rehearsal.close();
      },
    };
  } catch (error) {
    await rehearsal.close();
    throw error;
  }
}
