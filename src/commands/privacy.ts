import { forgetInClubs, membershipsOf } from '../clubs/privacy.js';
import { asLanguage } from '../games/language.js';
import { notice } from '../runtime/post.js';
import { forget, personalData } from '../runtime/privacy.js';
import type { Command, Control } from './command.js';
import { slash } from './context.js';
import { describe } from './words/describe.js';
import { words as catalogues } from './words/index.js';

export const privacy: Command = {
  data: slash('privacy', describe.privacy, true)
    .addSubcommand((sub) => sub.setName('data').setDescription(describe.privacyData))
    .addSubcommand((sub) => sub.setName('forget').setDescription(describe.privacyForget)),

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

export const forgetButton: Control = {
  async press({ runtime, actor, subject }) {
    await forgetInClubs(runtime, actor.id);
    await forget(runtime, actor.id);
    return { card: notice(catalogues[asLanguage(subject)].privacy.forgotten), update: true };
  },
};
