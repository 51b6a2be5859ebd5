import { once } from 'node:events';
import { Client, Events, GatewayIntentBits, Partials, Routes } from 'discord.js';
import { expect, onTestFinished, test } from 'vitest';
import { trim } from '../../src/discord/trim.js';
import { startStandIn } from '../../src/fake-discord/index.js';
import { range } from '../../src/lib/lists.js';

test('only the DM channels in recent use stay in memory', () => {
  const client = new Client({ intents: [] });
  trim(client);
  const use = (channelId: string, guildId = null) => {
    client.channels.cache.set(channelId, {});
    client.emit(Events.InteractionCreate, { channelId, guildId });
  };
  use('general', 'server');
  for (const person of range(5000)) {
    use(`dm ${person}`);
    use('dm regular');
  }
  expect(client.channels.cache.size).toBe(2001);
  expect(['general', 'dm regular', 'dm 4999', 'dm 0'].map((id) => client.channels.cache.has(id))).toEqual([
    true,
    true,
    true,
    false,
  ]);
});

test.each([
  [true, ['Hello']],
  [false, ['Mine', 'Hello']],
])('with trimming %s, discord.js builds these DMs: %s', async (trimmed, built) => {
  const discord = await startStandIn({ speed: 100 });
  const ana = discord.addPerson('Ana');
  discord.addGuild('Club').addMember(ana);
  const intents = [GatewayIntentBits.Guilds, GatewayIntentBits.DirectMessages];
  const client = new Client({ intents, partials: [Partials.Channel], rest: { api: discord.apiUrl } });
  onTestFinished(() => client.destroy().finally(() => discord.close()));
  if (trimmed) trim(client);
  await Promise.all([once(client, Events.ClientReady), client.login(discord.token)]);
  const heard = [];
  const last = new Promise((resolve) =>
    client.on(Events.MessageCreate, ({ content }) => heard.push(content) && content === 'Hello' && resolve()),
  );
  const dm = await client.users.createDM(ana.id);
  await client.rest.post(Routes.channelMessages(dm.id), { body: { content: 'Mine', allowed_mentions: { parse: [] } } });
  ana.say(ana.dm, 'Hello');
  await last;
  expect(heard).toEqual(built);
});
