import { Client, Events, GatewayIntentBits } from 'discord.js';

// The yardstick: a discord.js bot that answers every click and does nothing else.
const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: process.env.DISCORD_API_URL } });
client.on(Events.InteractionCreate, (interaction) => {
  if (!interaction.isButton()) return;
  // An edit replaces all of a card's components, so the buttons must be sent again for the next click.
  const rows = interaction.message.components.flatMap((part) => (part.type === 17 ? part.components : part));
  const components = [{ type: 10, content: 'Saved' }, ...rows.filter(({ type }) => type === 1)];
  interaction.update({ components }).catch(console.error);
});
client.once(Events.ClientReady, () => console.log('The bare bot is running.'));
await client.login(process.env.DISCORD_TOKEN);
