import {
  type AutocompleteInteraction,
  type ChatInputCommandInteraction,
  type Interaction,
  InteractionContextType,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
  SlashCommandBuilder,
} from 'discord.js';
import type { Call } from '../controls/control.js';
import type { Words } from '../controls/words/index.js';
import type { Reply } from '../discord/responder.js';
import type { ServerSettings } from '../match/state/server.js';

export interface CommandCall<I extends Interaction = ChatInputCommandInteraction> extends Call<I> {
  /** In a DM, the defaults in the person's language. */
  server: ServerSettings;
  words: Words;
}

export interface Command {
  data: { name: string; toJSON(): RESTPostAPIChatInputApplicationCommandsJSONBody };
  execute(call: CommandCall): Promise<Reply>;
  suggest?(call: CommandCall<AutocompleteInteraction>): Promise<{ name: string; value: string }[]>;
}

export function slash(name: string, description: string, alsoInDms = false): SlashCommandBuilder {
  const contexts = [InteractionContextType.Guild, ...(alsoInDms ? [InteractionContextType.BotDM] : [])];
  return new SlashCommandBuilder().setName(name).setDescription(description).setContexts(contexts);
}
