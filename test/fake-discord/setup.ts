import { once } from 'node:events';
import { Client, type ClientOptions, GatewayIntentBits, type Interaction, Partials, Routes } from 'discord.js';
import { onTestFinished } from 'vitest';
import {
  type Channel,
  type Guild,
  type Message,
  type Person,
  type StandIn,
  type StandInOptions,
  startStandIn,
} from '../../src/fake-discord/index.js';

export const MINUTE = 60_000;
export const SEND = 'POST /channels/{channel_id}/messages';
export const CALLBACK = 'POST /interactions/{interaction_id}/{interaction_token}/callback';

export interface Setup {
  discord: StandIn;
  client: Client;
  clock: { now: number };
  guild: Guild;
  channel: Channel;
  ana: Person;
  bo: Person;
  /** Posts a raw body, which discord.js's builders would refuse to make if it were invalid. */
  post(body: object, to?: Channel): Promise<Message>;
  edit(message: Message, body: object): Promise<unknown>;
  register(...commands: object[]): Promise<unknown>;
  /** The next interaction to reach the client. */
  next<T extends Interaction>(): Promise<T>;
}

export function clientFor(discord: StandIn, options: Partial<ClientOptions> = {}): Client {
  const client = new Client({
    intents: [GatewayIntentBits.Guilds, GatewayIntentBits.GuildMessages, GatewayIntentBits.DirectMessages],
    partials: [Partials.Channel],
    ...options,
    rest: { api: discord.apiUrl, globalRequestsPerSecond: Infinity },
  });
  onTestFinished(() => client.destroy());
  return client;
}

export async function logIn(discord: StandIn, options: Partial<ClientOptions> = {}): Promise<Client> {
  const client = clientFor(discord, options);
  await Promise.all([once(client, 'clientReady'), client.login(discord.token)]);
  return client;
}

export async function start(options: StandInOptions = {}): Promise<StandIn> {
  const discord = await startStandIn({ speed: 100, ...options });
  onTestFinished(() => discord.close());
  return discord;
}

export async function setUp(options: StandInOptions = {}, clientOptions: Partial<ClientOptions> = {}): Promise<Setup> {
  const clock = { now: Date.UTC(2030, 0, 1) };
  const discord = await start({ now: () => clock.now, ...options });
  const guild = discord.addGuild('Club');
  const channel = guild.addChannel('games');
  const [ana, bo] = [discord.addPerson('Ana'), discord.addPerson('Bo')];
  guild.addMember(ana);
  guild.addMember(bo);
  const client = await logIn(discord, clientOptions);
  const register: Setup['register'] = (...body) => client.rest.put(Routes.applicationCommands(discord.botId), { body });
  await register(command('play'));
  return {
    discord,
    client,
    clock,
    guild,
    channel,
    ana,
    bo,
    register,
    async post(body, to = channel) {
      const { id } = (await client.rest.post(Routes.channelMessages(to.id), { body })) as { id: string };
      return present(discord.message(id));
    },
    edit: (message, body) => client.rest.patch(Routes.channelMessage(message.channel.id, message.id), { body }),
    next: async () => (await once(client, 'interactionCreate'))[0],
  };
}

/** Bypasses discord.js's queue, which would wait out the limits under test. */
export function raw(discord: StandIn, method: string, path: string, body?: object): Promise<Response> {
  const headers = {
    authorization: `Bot ${discord.token}`,
    'user-agent': 'DiscordBot (test, 1)',
    'content-type': 'application/json',
  };
  return fetch(`${discord.apiUrl}/v10${path}`, { method, headers, body: JSON.stringify(body) });
}

export function present<T>(value: T | null | undefined): T {
  if (value === undefined || value === null) throw new Error('Expected a value');
  return value;
}

export const command = (name: string, rest: object = {}) => ({ name, description: name, ...rest });
export const option = (name: string, type: number, rest: object = {}) => ({ name, description: name, type, ...rest });
export const row = (...components: object[]) => ({ type: 1, components });
export const button = (label: string, rest: object = {}) => ({ type: 2, style: 1, label, custom_id: label, ...rest });
export const select = (labels: string[], rest: object = {}) => ({
  type: 3,
  custom_id: 'pick',
  options: labels.map((label) => ({ label, value: label.toLowerCase() })),
  ...rest,
});
export const text = (content: string) => ({ type: 10, content });
export const card = (...components: object[]) => ({ flags: 32768, components: [{ type: 17, components }] });
export const times = <T>(count: number, make: (i: number) => T): T[] =>
  Array.from({ length: count }, (_, i) => make(i));
export const long = (length: number): string => 'x'.repeat(length);
