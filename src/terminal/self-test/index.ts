import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import {
  type APIChannel,
  ChannelType,
  RESTJSONErrorCodes as Code,
  HTTPError,
  type REST,
  Routes,
  version,
} from 'discord.js';
import { channelIdIn, missingToken, readSetting } from '../../bot/config.js';
import { hasCode } from '../../discord/answers.js';
import { type Connection, createRest, explainConnection } from '../../discord/login.js';
import { Failure } from '../../lib/failure.js';
import { MINUTE, SECOND } from '../../lib/time/units.js';
import { Undeliverable } from '../../runtime/outbox/sender.js';
import { stopRequested } from '../signals.js';
import { packageVersion } from '../version.js';
import { type Check, checks, compared, type Outcome, refused } from './checks.js';
import { type Answer, describeAnswer, Probe } from './probe.js';
import { sendingChecks } from './sending.js';
import { survey } from './survey.js';

/** Minutes after which a nonce is tried again. Discord promises only "a few", so past the first either answer is right. */
const NONCE_WAITS = [0, 1, 5, 15];
const NONCE_SURE_FOR = 1;

const BY_HAND =
  'Left out: a nonce in a second channel, and all that needs a person (mentions, closed DMs, timeouts, AutoMod, old private replies and lock screens).';

interface Trial {
  channelId: string;
  /** The longest of the nonce's waits to sit out. */
  minutes: number;
  print(line: string): void;
  signal?: AbortSignal;
  wait?(ms: number): Promise<unknown>;
}

/** Nothing of an error is printed but its kind, so that the report is safe to paste. */
function failed(error: unknown): Outcome {
  if (error instanceof Failure) return { verdict: 'FAILED', text: error.message };
  if (error instanceof Undeliverable) return { verdict: 'FAILED', text: `Discord refused it (${error.code})` };
  const kind = error instanceof HTTPError ? `HTTP ${error.status}` : error instanceof Error && error.name;
  return { verdict: 'FAILED', text: `Discord gave no clear answer (${kind})` };
}

function conclusion(differed: number, failed: number): string {
  if (differed > 0) return 'Please paste this into a bug report. It holds no token, name or id.';
  return failed > 0
    ? 'A check that failed proves nothing either way, so run it again.'
    : 'Nothing that it tried differed.';
}

async function findChannel(rest: REST, connection: Connection, id: string): Promise<APIChannel | null> {
  try {
    return (await rest.get(Routes.channel(id))) as APIChannel;
  } catch (error) {
    if (hasCode(error, Code.MissingAccess)) return null;
    if (!hasCode(error, Code.UnknownChannel)) throw explainConnection(error, connection);
    throw new Failure(
      'Discord knows no channel with that id, so right-click the channel, choose Copy Link, and give that.',
    );
  }
}

/** Sends its message first, so that the other checks are done while its waits run. */
function nonceChecks({ minutes, print, signal, wait = (ms) => sleep(ms, undefined, { signal }) }: Trial): Check[] {
  const nonce = randomBytes(8).toString('hex');
  let first: { id: string; at: number } | undefined;
  return NONCE_WAITS.map((after) => ({
    name: after === 0 ? 'The same nonce at once' : `The same nonce after ${after} min`,
    async run({ probe }) {
      if (after > minutes) return { verdict: 'skipped', text: `needs --wait ${after}` };
      const send = (): ReturnType<Probe['message']> =>
        probe.message({ content: probe.tag, nonce, enforce_nonce: true });
      first ??= { id: (await send()).id, at: performance.now() };
      const left = Math.max(0, first.at + after * MINUTE - performance.now());
      if (left > 0) print(`        Waiting ${Math.ceil(left / SECOND)} s. Ctrl+C stops here and cleans up.`);
      await wait(left);
      const text = (await send()).id === first.id ? 'one message' : 'a second message';
      return after > NONCE_SURE_FOR ? { verdict: 'noted', text } : compared(text, 'one message');
    },
  }));
}

/** A check that has been given its place. */
interface Step {
  name: string;
  run(): Promise<Outcome> | Outcome;
}

const OUTSIDE = 'Sending where the bot has no access, as in a private thread';
const UNCONNECTED = 'Sending in a voice channel’s chat without Connect';

/** Two kinds of channel allow one check only. */
async function plan(
  rest: REST,
  probe: Probe,
  connection: Connection,
  trial: Trial,
): Promise<{ steps: Step[]; kind: string; readsHistory: boolean }> {
  const channel = await findChannel(rest, connection, trial.channelId);
  const only = (name: string, kind: string, judge: (answer: Answer) => Outcome): ReturnType<typeof plan> =>
    Promise.resolve({
      steps: [{ name, run: () => probe.send().then(judge) }],
      kind: `${kind}, so nothing else can be tried in it`,
      readsHistory: false,
    });
  if (!channel) return only(OUTSIDE, 'closed to the bot', (answer) => refused(answer, { status: 403 }));
  if (!('guild_id' in channel && channel.guild_id)) throw new Failure('That is a DM, so choose a channel in a server.');
  const found = await survey(connection, channel.id, channel.guild_id);
  if (found.isVoice && !found.held.includes('Connect'))
    return only(UNCONNECTED, 'a voice chat without Connect', (answer) => ({
      verdict: 'noted',
      text: describeAnswer(answer),
    }));
  const inThread = 'thread_metadata' in channel;
  if (!found.held.includes(inThread ? 'SendMessagesInThreads' : 'SendMessages'))
    throw new Failure(
      `The bot may not write there, so give it Send Messages${inThread ? ' in Threads' : ''}, or choose another channel.`,
    );
  const elsewhere = [OUTSIDE, UNCONNECTED].map(
    (name): Check => ({ name, run: () => ({ verdict: 'skipped', text: 'needs such a channel' }) }),
  );
  const nonces = nonceChecks(trial);
  const list = [...nonces.slice(0, 1), ...sendingChecks, ...checks, ...elsewhere, ...nonces.slice(1)];
  return {
    steps: list.map(({ name, run }) => ({ name, run: () => run({ ...found, probe, rest }) })),
    kind: ChannelType[channel.type],
    readsHistory: found.held.includes('ReadMessageHistory'),
  };
}

/** Prints a report that holds no token, name or id, and says whether all was as the bot expects. */
export async function selfTest(connection: Connection, trial: Trial): Promise<boolean> {
  const { print, signal } = trial;
  // A second try could make a second message, and would hide the first answer.
  const rest = createRest(connection, { retries: 0 });
  const probe = new Probe(rest, trial.channelId);
  const { steps, kind, readsHistory } = await plan(rest, probe, connection, trial);
  const against = connection.apiUrl ? 'DISCORD_API_URL' : 'Discord';
  print(
    `Invisible Hand ${packageVersion()} against ${against}, with discord.js ${version} and Node ${process.version} on ${process.platform}`,
  );
  print(`${new Date().toISOString()}. The channel is ${kind}.\n`);

  const verdicts: Outcome['verdict'][] = [];
  for (const { name, run } of steps) {
    const outcome = await (async () => run())().catch(failed);
    if (signal?.aborted) break;
    verdicts.push(outcome.verdict);
    print(
      `${outcome.verdict.padEnd(8)}${name}: ${outcome.text}${'expected' in outcome ? ` (expected ${outcome.expected})` : ''}`,
    );
  }
  const clean = await probe.cleanUp(readsHistory);
  const count = (verdict: Outcome['verdict']): number => verdicts.filter((each) => each === verdict).length;
  print(
    `\n${signal?.aborted ? 'Stopped early. ' : ''}Agreed: ${count('agrees')}. Differed: ${count('DIFFERS')}. Failed: ${count('FAILED')}. Skipped: ${count('skipped')}.`,
  );
  print(conclusion(count('DIFFERS'), count('FAILED')));
  print(BY_HAND);
  print(
    clean
      ? 'Its messages are deleted.'
      : `Some of its messages may be left, so delete any that start with “${probe.tag}”.`,
  );
  return clean && !signal?.aborted && count('DIFFERS') + count('FAILED') === 0;
}

export async function run(args: string[]): Promise<void> {
  const options = { channel: { type: 'string', default: '' }, wait: { type: 'string', default: '1' } } as const;
  const { channel, wait } = parseArgs({ args, options }).values;
  const channelId = channelIdIn(channel);
  if (!channelId)
    throw new Failure('Name a quiet channel by its id or its link, as in: invisible-hand self-test --channel ID');
  if (!NONCE_WAITS.map(String).includes(wait))
    throw new Failure(`--wait takes minutes, one of ${NONCE_WAITS.join(', ')}.`);
  const [token, apiUrl, count] = [
    readSetting('DISCORD_TOKEN'),
    readSetting('DISCORD_API_URL'),
    readSetting('SHARD_COUNT'),
  ];
  if (!token) throw missingToken();
  const stop = new AbortController();
  void stopRequested().then(() => stop.abort());
  const trial = { channelId, minutes: Number(wait), print: console.log, signal: stop.signal };
  if (!(await selfTest({ token, apiUrl, shards: { ids: [], count } }, trial))) process.exitCode = 1;
}
