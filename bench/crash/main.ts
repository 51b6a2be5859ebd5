import { Failure } from '../../src/lib/failure.js';
import { chunks, range, sum } from '../../src/lib/lists.js';
import { Dice } from './dice.js';
import { type Flags, readFlags } from './flags.js';
import type { Finding } from './judge/finding.js';
import type { Aim } from './killer.js';
import { type Result, run, shareOf } from './run.js';

/** The stand-in slows as its history grows, until its own pauses make clicks late, so a longer check moves on to a fresh one. */
const MOST_KILLS_A_RUN = 125;

/** Returns whether the bot passed. */
function report({ kills, outages, seed, json }: Flags, results: Result[]): boolean {
  const verdicts = results.flatMap((result) => result.verdicts);
  const findings = [...verdicts, ...results].flatMap((each) => each.findings);
  const killsWhile = (aim: Aim): number => results.flatMap(({ hits }) => hits).filter((hit) => hit === aim).length;
  const count = (kind: Finding['kind']): number => findings.filter((finding) => finding.kind === kind).length;
  const read = verdicts.flatMap((verdict) => verdict.read);
  const figures = {
    kills,
    outages,
    confirmedMoves: sum(verdicts.map(({ confirmed }) => confirmed)),
    lostMoves: count('lost'),
    duplicateMessages: count('duplicate'),
    missingMessages: count('missing'),
    strayLines: count('astray'),
    stuckGames: count('stuck'),
    unseenPhases: count('unseen'),
    blamedPlayers: count('blamed'),
    lateClicks: count('late'),
    tracesOfTheForgotten: count('remembered') + count('unerased'),
    uncaughtErrors: count('uncaught'),
    killsWhileSeating: killsWhile('seating'),
    killsWhileClubSeating: killsWhile('club seating'),
    killsWhileForgetting: killsWhile('forgetting'),
    read: Object.fromEntries(
      [...new Set(read)].sort().map((kind) => [kind, read.filter((each) => each === kind).length]),
    ),
  };
  for (const remark of new Set(results.flatMap(({ remarks }) => remarks))) console.error(`note: ${remark}`);
  for (const { kind, what } of findings) console.error(`${kind}: ${what}`);
  if (figures.confirmedMoves === 0) console.error('No move was confirmed, so nothing was checked.');

  const written = sum(verdicts.map(({ confirmedAfterDowntime }) => confirmedAfterDowntime));
  const lines = [
    `${kills} kills, ${outages} outages, ${sum(results.map(({ reconnects }) => reconnects))} requests to reconnect and ${sum(results.map(({ faults }) => faults))} spoiled requests in ${Math.round(process.uptime())} s, seed ${seed}.`,
    `${figures.killsWhileSeating} of the kills came while a lobby was being divided into tables, ${figures.killsWhileClubSeating} while a club was seating its games, and ${figures.killsWhileForgetting} while somebody was being forgotten.`,
    `${sum(results.map(({ games }) => games))} games: ${figures.stuckGames} stuck.`,
    `${figures.confirmedMoves} confirmed moves, ${written} of them written while the bot was down: ${figures.lostMoves} lost.`,
    `${sum(verdicts.map(({ messages }) => messages))} messages: ${figures.duplicateMessages} duplicate, ${figures.missingMessages} missing. ${figures.strayLines} chat lines went astray.`,
    `${figures.lateClicks} late clicks, ${figures.tracesOfTheForgotten} traces of the forgotten and ${figures.uncaughtErrors} uncaught errors.`,
    `${sum(verdicts.map(({ allowedUnseen }) => allowedUnseen))} phases closed unseen as an outage allows, and ${figures.unseenPhases} beyond that. ${figures.blamedPlayers} players were blamed for an outage.`,
    `The judge read: ${Object.entries(figures.read)
      .map(([kind, times]) => `${kind} ×${times}`)
      .join(', ')}.`,
  ];
  console.log([...lines, ...(json ? [JSON.stringify(figures)] : [])].join('\n'));
  return findings.length === 0 && figures.confirmedMoves > 0;
}

async function main(flags: Flags): Promise<boolean> {
  const dice = new Dice(flags.seed);
  const results: Result[] = [];
  const runs = flags.jobs * Math.max(1, Math.ceil(flags.kills / flags.jobs / MOST_KILLS_A_RUN));
  const runShare = (index: number): Promise<Result> => {
    const [kills, outages] = [shareOf(flags.kills, runs, index), shareOf(flags.outages, runs, index)];
    const firstOutage = sum(range(index).map((earlier) => shareOf(flags.outages, runs, earlier)));
    return run({ ...flags, kills, outages, firstOutage }, dice.fork());
  };
  for (const together of chunks(range(runs), flags.jobs)) results.push(...(await Promise.all(together.map(runShare))));
  return report(flags, results);
}

// Only an exit runs the handler that takes the bot's processes and folder away.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(1));

try {
  process.exitCode = (await main(readFlags(process.argv.slice(2)))) ? 0 : 1;
} catch (error) {
  console.error(error instanceof Failure ? error.message : error);
  process.exitCode = 1;
}
// A stuck game's people may still be waiting for answers.
process.stdout.write('', () => process.stderr.write('', () => process.exit()));
