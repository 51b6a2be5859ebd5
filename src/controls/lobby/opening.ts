import { games } from '../../games/registry.js';
import type { Language } from '../../lib/language.js';
import type { Opening } from '../../match/state/new-lobby.js';
import { Refusal } from '../../match/state/refusal.js';
import { words } from '../../match/words/index.js';
import { serverSettings } from '../../runtime/servers.js';
import { checkMayHost, venueOf } from '../context.js';
import type { Press } from '../control.js';
import { words as catalogues } from '../words/index.js';

export function commandsIn(language: Language): string {
  return new Intl.ListFormat(language, { type: 'disjunction' }).format(games.map(({ kind }) => `\`/${kind}\``));
}

/** A button can be pressed by anyone who reads the channel, so it asks for what typing the command would have. */
export async function openingFor(press: Press): Promise<Opening> {
  const { runtime, interaction, actor, subject: kind } = press;
  const server = await serverSettings(runtime.store, interaction.guildId ?? '');
  const { language } = server;
  if (!games.some((game) => game.kind === kind)) throw new Refusal(catalogues[language].errors.unknown);
  checkMayHost(press, server, catalogues[language]);
  if (!interaction.memberPermissions?.has(['SendMessages', 'UseApplicationCommands'])) {
    throw new Refusal(words[language].finding.welcome.notHere(commandsIn(language)));
  }
  return { kind, venue: venueOf(interaction, catalogues[language]), server, host: actor };
}
