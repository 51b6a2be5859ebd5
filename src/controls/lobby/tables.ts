import { canMakeThreads } from '../../discord/permissions.js';
import { notice } from '../../lib/card.js';
import { asPower } from '../../match/host/powers.js';
import { startTables } from '../../match/play/tables/start.js';
import type { TablesVerb } from '../../match/state/messages/ids.js';
import { useOnEveryTable } from '../../runtime/tables.js';
import { openGamesIn } from '../../store/games.js';
import { type Control, inPlace } from '../control.js';
import { textForm } from '../hosting.js';

const tables: Control = {
  changesBoard: true,
  async press({ runtime, interaction, actor, subject }) {
    // Permissions may have changed since the lobby opened, as they do when the host follows the refusal's advice.
    const threads = canMakeThreads(interaction.appPermissions, interaction.channel?.type);
    const openGames = (await openGamesIn(runtime.store, interaction.guildId ?? '')).length;
    const answer = await runtime.queue.change(subject, (draft) =>
      draft.words.tables.starting(startTables(draft, actor, { threads, openGames })),
    );
    return inPlace(notice(answer));
  },
};

const every: Control = {
  form: ({ subject, args }) => textForm('every', subject, args),
  async press({ runtime, actor, subject, args, value }) {
    const power = asPower(args[0]);
    if (!power) throw new Error(`No power is called ${args[0]}`);
    const card = await useOnEveryTable(runtime, subject, actor, () => ({ power, text: value ?? undefined }));
    // Ending was asked about, and its answer takes the question's place.
    return power === 'end' ? inPlace(card) : { card };
  },
};

export const tablesControls = { tables, every } satisfies Record<TablesVerb, Control>;
