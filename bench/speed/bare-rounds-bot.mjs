import { Client, Events, GatewayIntentBits, MessageFlags, Options, Routes } from 'discord.js';

// What a whole round costs with no game and no database: for each click, discord.js makes a round's three requests,
// with the pressed panel as their content.
const client = new Client({
  intents: [GatewayIntentBits.Guilds, GatewayIntentBits.DirectMessages],
  makeCache: Options.cacheWithLimits({ MessageManager: 0, UserManager: 0 }),
  rest: { api: process.env.DISCORD_API_URL, globalRequestsPerSecond: Number.POSITIVE_INFINITY },
});
client.on(Events.InteractionCreate, async (interaction) => {
  if (!interaction.isButton()) return;
  const { id, token, channelId, message } = interaction;
  const { components } = message;
  const [rest, allowed_mentions, flags] = [client.rest, { parse: [] }, MessageFlags.IsComponentsV2];
  const data = { components: [{ type: 10, content: 'Saved' }, ...components], allowed_mentions };
  await rest.post(Routes.interactionCallback(id, token), { body: { type: 7, data }, auth: false });
  await rest.post(Routes.channelMessages(channelId), { body: { components, allowed_mentions, flags } });
  const retired = { components: [{ type: 10, content: 'Closed' }], allowed_mentions };
  await rest.patch(Routes.channelMessage(channelId, message.id), { body: retired });
});
client.once(Events.ClientReady, () => console.log('The bare bot is running.'));
await client.login(process.env.DISCORD_TOKEN);
