import { onPrivateMessage } from '../../discord/responder.js';
import { games } from '../../games/registry.js';
import { notice } from '../../lib/card.js';
import { notifyButton } from '../../match/cards/notify.js';
import { NOTIFY_REST_HOURS } from '../../match/state/limits.js';
import { Refusal } from '../../match/state/refusal.js';
import { words } from '../../match/words/index.js';
import { serverSettings, toStored } from '../../runtime/servers.js';
import { ensureServer } from '../../store/servers.js';
import { subscribe, unsubscribe } from '../../store/subscriptions.js';
import type { Control } from '../control.js';
import { words as catalogues } from '../words/index.js';

export const notifyControl: Control = {
  async press({ runtime: { store }, interaction, actor, subject: kind, args: [to] }) {
    const guildId = interaction.guildId ?? '';
    const server = await serverSettings(store, guildId);
    const game = games.find((each) => each.kind === kind);
    if (!game) throw new Refusal(catalogues[server.language].errors.unknown);
    if (!interaction.guild) throw new Refusal(catalogues[server.language].notInvited);

    const key = { guildId, kind, userId: actor.id };
    const on = to === 'on';
    if (on) await ensureServer(store, guildId, toStored(server));
    await (on ? subscribe : unsubscribe)(store, key);

    const text = words[server.language];
    const { title } = game.wording.about(server.language);
    const line = on ? text.finding.notify.on(title, NOTIFY_REST_HOURS) : text.finding.notify.off(title);
    const card = { ...notice(line), rows: [[notifyButton(kind, on ? 'off' : 'on', text)]] };
    return { card, update: onPrivateMessage(interaction) };
  },
};
