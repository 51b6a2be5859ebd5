import { membershipsOf } from '../clubs/privacy.js';
import { costs } from '../controls/costs.js';
import { notice } from '../lib/card.js';
import { personalData } from '../runtime/privacy.js';
import { readScore } from '../runtime/results.js';
import type { Runtime } from '../runtime/runtime.js';
import { allResultsOf } from '../store/results.js';
import { subscriptionsOf } from '../store/subscriptions.js';
import { alsoInDms, type Command, slash, subcommand } from './command.js';
import { describe } from './describe.js';

/** What is kept about a person from one game to the next. */
async function recordsOf({ store }: Runtime, userId: string): Promise<object> {
  const date = (time: number): string => new Date(time).toISOString();
  const results = (await allResultsOf(store, userId)).map((row) => {
    const { kind, seat: _, ...score } = readScore(row);
    const { guildId, endedAt, name, ranked } = row;
    return { game: kind, serverId: guildId, endedAt: date(endedAt), name, ...score, inServerTable: ranked };
  });
  const notifyMe = (await subscriptionsOf(store, userId)).map(({ guildId, kind, pingedAt }) => ({
    game: kind,
    serverId: guildId,
    lastPingedAt: pingedAt > 0 ? date(pingedAt) : null,
  }));
  return { results, notifyMe };
}

export const privacy: Command = {
  data: alsoInDms(
    slash('privacy', describe.privacy, [
      subcommand('data', describe.privacyData),
      subcommand('forget', describe.privacyForget),
    ]),
  ),
  costs: { data: costs.report },

  async execute({ runtime, interaction, actor, server, words }) {
    if (interaction.options.getSubcommand() === 'forget') {
      const confirm = { id: `forget:${server.language}`, label: words.privacy.confirm, style: 'danger' } as const;
      return { card: { ...notice(...words.privacy.warning), rows: [[confirm]] } };
    }
    const kept = {
      ...(await personalData(runtime, actor.id)),
      clubs: await membershipsOf(runtime, actor.id),
      ...(await recordsOf(runtime, actor.id)),
    };
    const data = Buffer.from(`${JSON.stringify(kept, null, 2)}\n`);
    return { card: notice(words.privacy.attached), files: [{ name: 'my-data.json', data }] };
  },
};
