import { helpCard, helpTopics } from '../controls/help.js';
import { type Command, slash } from './command.js';
import { describe } from './describe.js';

export const help: Command = {
  data: slash('help', describe.help, true).addStringOption((option) =>
    option
      .setName('topic')
      .setDescription(describe.helpTopic)
      .addChoices(Object.entries(helpTopics('en')).map(([value, { title = '' }]) => ({ name: title, value }))),
  ),

  async execute({ interaction, server }) {
    return { card: helpCard(interaction.options.getString('topic') ?? 'start', server.language) };
  },
};
