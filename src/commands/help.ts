import { helpCard, helpTopics } from '../controls/help.js';
import { alsoInDms, type Command, option, slash } from './command.js';
import { describe } from './describe.js';

const choices = Object.entries(helpTopics('en')).map(([value, { title = '' }]) => ({ name: title, value }));

export const help: Command = {
  data: alsoInDms(slash('help', describe.help, [option.string('topic', describe.helpTopic, { choices })])),

  async execute({ runtime, interaction, server }) {
    return { card: helpCard(interaction.options.getString('topic') ?? 'start', server.language, runtime.operator) };
  },
};
