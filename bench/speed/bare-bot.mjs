import { Client, Events, GatewayIntentBits } from 'discord.js';

// The yardstick: a discord.js bot that answers every click and does nothing else.
const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: process.env.DISCORD_API_URL } });
client.on(Events.InteractionCreate, (interaction) => {
  if (interaction.isButton()) interaction.update({ content: 'Saved' }).catch(console.error);
});
client.once(Events.ClientReady, () => console.log('The bare bot is running.'));
await client.login(process.env.DISCORD_TOKEN);
