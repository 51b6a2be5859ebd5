import type { AutocompleteInteraction, ChatInputCommandInteraction, Interaction } from 'discord.js';
import type { Call, Suggestion } from '../controls/control.js';
import type { Words } from '../controls/words/index.js';
import type { Reply } from '../discord/responder.js';
import type { ServerSettings } from '../match/state/server.js';
import type { Definition } from './options.js';

export interface CommandCall<I extends Interaction = ChatInputCommandInteraction> extends Call<I> {
  /** In a DM, the defaults in the person's language. */
  server: ServerSettings;
  words: Words;
}

export interface Command {
  data: Definition;
  execute(call: CommandCall): Promise<Reply>;
  suggest?(call: CommandCall<AutocompleteInteraction>): Promise<Suggestion[]>;
}
