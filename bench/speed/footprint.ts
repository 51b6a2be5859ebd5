import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Channel, type Message, type Person, textOf } from '../../src/fake-discord/index.js';
import { at, range, sum } from '../../src/lib/lists.js';
import { median } from '../../src/lib/statistics.js';
import { SECOND } from '../../src/lib/time/units.js';
import { type Database, Rig } from './rig.js';
import { addChannels, addPlayers } from './seed.js';

const STARTS = 5;
/** Long enough for V8 to give back what starting used, which makes the bare bot a harder yardstick too. */
const IDLE_MS = 30 * SECOND;
const AFTER_DEBRIEF_MS = 90 * SECOND;
const ROUNDS = 3;
const TICK_MS = 10;

/** Of every thread. Only Linux tells this finely enough. */
function processorMs(pid: number): number {
  const file = `/proc/${pid}/stat`;
  if (!existsSync(file)) return Number.NaN;
  const fields = at(readFileSync(file, 'utf8').split(') '), 1).split(' ');
  return (Number(fields[11]) + Number(fields[12])) * TICK_MS;
}

/** With any process that it has started, so that work cannot be hidden in one. */
function residentMb(pid: number): number {
  const table = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,rss='], { encoding: 'utf8' });
  const rows = table.split('\n').map((line) => line.trim().split(/\s+/).map(Number));
  return sum(rows.filter(([own, parent]) => own === pid || parent === pid).map((row) => at(row, 2))) / 1024;
}

async function timeStart(rig: Rig, which: 'real' | 'bare'): Promise<{ ms: number; cpuMs: number }> {
  let cpuMs = 0;
  const ms = await rig.start(which, (pid) => {
    cpuMs = processorMs(pid);
  });
  await rig.stop();
  return { ms, cpuMs };
}

/** From the launch until the bot says that it is running. The two take turns, so that a busy machine slows both. */
export async function startUp(database: Database): Promise<Record<string, number>> {
  const rig = await Rig.open(100, database);
  addChannels(rig.discord, 1);
  const turns = [];
  for (const _turn of range(STARTS))
    turns.push({ real: await timeStart(rig, 'real'), bare: await timeStart(rig, 'bare') });
  await rig.close();
  return {
    startUpRatio: median(turns.map(({ real, bare }) => real.ms / bare.ms)),
    startUpCpuRatio: median(turns.map(({ real, bare }) => real.cpuMs / bare.cpuMs)),
    startUpMs: median(turns.map(({ real }) => real.ms)),
    bareStartUpMs: median(turns.map(({ bare }) => bare.ms)),
  };
}

async function playToDebrief(
  { discord }: Rig,
  { channel, players }: { channel: Channel; players: Person[] },
): Promise<void> {
  const arrival = (place: { messages: Message[] }, text: string): Promise<Message> =>
    discord.until(() => place.messages.findLast((message) => textOf(message).includes(text)), text);
  const host = at(players, 0);
  await host.command(channel, 'economy', { rounds: ROUNDS });
  const lobby = await arrival(channel, '[Join]');
  for (const person of players.slice(1)) await person.click(lobby, 'Join');
  await host.click(lobby, 'Start');
  for (const round of range(ROUNDS)) {
    for (const [seat, person] of players.entries()) {
      const panel = await arrival(person.dm, `Round ${round + 1} of`);
      await person.click(panel, seat % 2 ? 'Build' : 'Good deed');
    }
  }
  const charted = ({ attachments }: Message): boolean => attachments.some(({ filename }) => filename.endsWith('.png'));
  await discord.until(() => channel.messages.some(charted), 'the debrief’s charts');
}

/** Both bots run side by side and are read at the same moments. The bare one does nothing meanwhile. */
export async function memory(database: Database): Promise<Record<string, number>> {
  const rigs = { real: await Rig.open(100, database), bare: await Rig.open(100, 'sqlite') };
  const venue = addPlayers(rigs.real.discord, at(addChannels(rigs.real.discord, 1), 0));
  addPlayers(rigs.bare.discord, at(addChannels(rigs.bare.discord, 1), 0));
  const pids = { real: 0, bare: 0 };
  for (const which of ['bare', 'real'] as const)
    await rigs[which].start(which, (pid) => Object.assign(pids, { [which]: pid }));
  const read = (): typeof pids => ({ real: residentMb(pids.real), bare: residentMb(pids.bare) });

  await sleep(IDLE_MS);
  const idle = read();
  await playToDebrief(rigs.real, venue);
  const drawing = read();
  await sleep(AFTER_DEBRIEF_MS);
  const after = read();
  await Promise.all([rigs.real.close(), rigs.bare.close()]);
  return {
    residentIdleRatio: idle.real / idle.bare,
    residentAfterDebriefRatio: after.real / after.bare,
    residentIdleMb: idle.real,
    residentAtDebriefMb: drawing.real,
    residentAfterDebriefMb: after.real,
    bareResidentMb: idle.bare,
  };
}
