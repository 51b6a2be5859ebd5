import { helpCard, helpTopics } from '../controls/help.js';
import { alsoInDms, type Command, option, slash } from './command.js';
import { describe } from './describe.js';

const choices = Object.entries(helpTopics('en')).map(([value, { title = '' }]) => ({ name: title, value }));

export const help: Command = {
  data: alsoInDms(slash('help', describe.help, [option.string('topic', describe.helpTopic, { choices })])),

  async execute({ runtime, interaction, server }) {
    const topic = interaction.options.getString('topic') ?? 'start';
    return { card: helpCard(topic, server.language, runtime.operator, interaction.inGuild()) };
  },
};
