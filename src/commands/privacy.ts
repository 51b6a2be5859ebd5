import { membershipsOf } from '../clubs/privacy.js';
import { notice } from '../lib/card.js';
import { personalData } from '../runtime/privacy.js';
import { alsoInDms, type Command, slash, subcommand } from './command.js';
import { describe } from './describe.js';

export const privacy: Command = {
  data: alsoInDms(
    slash('privacy', describe.privacy, [
      subcommand('data', describe.privacyData),
      subcommand('forget', describe.privacyForget),
    ]),
  ),

  async execute({ runtime, interaction, actor, server, words }) {
    if (interaction.options.getSubcommand() === 'forget') {
      const confirm = { id: `forget:${server.language}`, label: words.privacy.confirm, style: 'danger' } as const;
      return { card: { ...notice(...words.privacy.warning), rows: [[confirm]] } };
    }
    const kept = { ...(await personalData(runtime, actor.id)), clubs: await membershipsOf(runtime, actor.id) };
    const data = Buffer.from(`${JSON.stringify(kept, null, 2)}\n`);
    return { card: notice(words.privacy.attached), files: [{ name: 'my-data.json', data }] };
  },
};
