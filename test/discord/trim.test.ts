import { Client, Events } from 'discord.js';
import { expect, test } from 'vitest';
import { trim } from '../../src/discord/trim.js';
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
