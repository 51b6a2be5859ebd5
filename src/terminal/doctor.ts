import { parseArgs } from 'node:util';
import { type APIApplication, RESTEvents, Routes } from 'discord.js';
import { type Config, missingToken, readConfig } from '../bot/config.js';
import { allowsContent, readApplication } from '../discord/application.js';
import { createRest, explainConnection } from '../discord/login.js';
import { inviteLink } from '../discord/permissions.js';
import { Failure } from '../lib/failure.js';
import { packageFile } from '../lib/package-file.js';
import { formatLength } from '../lib/time/length.js';
import { SECOND } from '../lib/time/units.js';
import { examineStore } from '../store/opening/examine.js';
import { checkShards } from '../store/opening/open.js';

/** A `Date` header counts whole seconds, and takes a moment to arrive. */
const MOST_DRIFT = 5 * SECOND;

export interface Finding {
  name: string;
  ok: boolean;
  /** The bot runs without it, but it is owed. */
  toDo?: boolean;
  text: string;
}

async function finding(name: string, check: () => string | Promise<string>): Promise<Finding> {
  try {
    return { name, ok: true, text: await check() };
  } catch (error) {
    if (error instanceof Failure) return { name, ok: false, text: error.message };
    throw error;
  }
}

async function checkToken(
  config: Config,
  heard: (date: number) => void,
  found: (application: APIApplication) => void,
): Promise<string> {
  if (config.token === null) throw missingToken();
  const connection = { ...config, token: config.token };
  const rest = createRest(connection).on(RESTEvents.Response, (_request, { headers }) =>
    heard(Date.parse(headers.get('date') ?? '')),
  );
  const application = await readApplication(rest).catch((error: unknown) => {
    throw explainConnection(error, connection);
  });
  found(application);
  if (application.bot_require_code_grant)
    throw new Failure(
      'Its invite link cannot add it to a server, so turn off Requires OAuth2 Code Grant on the application’s Bot page.',
    );
  if (application.interactions_endpoint_url) {
    throw new Failure(
      'Discord sends this bot’s clicks to a web address instead of to it, so empty Interactions Endpoint URL on the application’s General Information page.',
    );
  }
  return `Discord knows it as ${application.name}. To add it to a server, open ${inviteLink(application.id)}`;
}

function checkDatabase({ databaseUrl, shards }: Config): Promise<string> {
  checkShards(databaseUrl, shards);
  return examineStore(databaseUrl);
}

function checkClock(drift: number): string {
  if (Number.isNaN(drift)) throw new Failure('It cannot be checked until Discord answers.');
  if (Math.abs(drift) <= MOST_DRIFT) return 'It agrees with Discord’s.';
  return `It is ${formatLength(Math.abs(drift), 'en')} ${drift > 0 ? 'ahead of' : 'behind'} Discord’s. Games keep Discord’s time, but the log’s times will be wrong. Turn on “Set time automatically” in this machine’s Date and Time settings (on Linux: timedatectl set-ntp true).`;
}

function describeContent(application: APIApplication): string {
  return allowsContent(application)
    ? 'Message Content is on, so a plain “vote Gus” counts in a game’s channel. Discord sends the bot the text of every channel that it can see, and it drops the others unread. Your privacy policy must say so.'
    : 'Message Content is off, so the bot reads only DMs and messages that mention it. For a plain “vote Gus” to count, turn on Message Content Intent on the application’s Bot page, and restart the bot.';
}

function describePolicy({ privacyPolicyUrl }: Config, application: APIApplication): string {
  const url = privacyPolicyUrl ?? application.privacy_policy_url;
  if (!url)
    return `There is none for /help to link to. Discord asks every bot for one, so fill in and publish ${packageFile('docs/privacy-policy.md')}`;
  if (application.privacy_policy_url) return `/help links to ${url}`;
  return `/help links to it. Put it under Privacy Policy URL on the application’s General Information page too: ${url}`;
}

async function checkReports(config: Config, application: APIApplication): Promise<string> {
  const { reportChannelId: id, token } = config;
  if (!id) {
    const owner = application.team ? 'the team’s owner' : (application.owner?.username ?? 'the application’s owner');
    return `Players’ reports go by DM to ${owner}, who must share a server with the bot and allow DMs from it.`;
  }
  await createRest({ ...config, token: token ?? '' })
    .get(Routes.channel(id))
    .catch(() => {
      throw new Failure(
        'The bot cannot see the channel in REPORT_CHANNEL_ID, so correct it, or give the bot View Channel there.',
      );
    });
  return 'Players’ reports go to the channel in REPORT_CHANNEL_ID. Type /setup check there to see that the bot can post.';
}

export async function examine(config: Config, now: () => number = Date.now): Promise<Finding[]> {
  let drift = Number.NaN;
  const heard = (date: number): void => {
    drift = now() - date;
  };
  const known: APIApplication[] = [];
  const findings = [
    await finding('Token', () => checkToken(config, heard, (application) => known.push(application))),
    await finding('Database', () => checkDatabase(config)),
    await finding('Clock', () => checkClock(drift)),
  ];
  const [application] = known;
  if (!application) return findings;
  return [
    ...findings,
    {
      name: 'Privacy policy',
      ok: true,
      toDo: !application.privacy_policy_url,
      text: describePolicy(config, application),
    },
    await finding('Reports', () => checkReports(config, application)),
    { name: 'Messages', ok: true, text: describeContent(application) },
  ];
}

export async function run(args: string[]): Promise<void> {
  parseArgs({ args });
  const findings = await examine(readConfig());
  for (const { name, ok, toDo, text } of findings)
    console.log(`${(toDo ? 'to do' : ok ? 'ok' : 'PROBLEM').padEnd(8)}${name}: ${text}`);
  if (findings.some(({ ok }) => !ok)) process.exitCode = 1;
  else console.log('The bot can run here. To check a channel’s permissions, type /setup check in it.');
}
