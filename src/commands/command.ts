import type {
  AutocompleteInteraction,
  ChatInputCommandInteraction,
  Interaction,
  MessageComponentInteraction,
  ModalSubmitInteraction,
  RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';
import type { Reply } from '../discord/responder.js';
import type { Actor } from '../runtime/draft.js';
import type { Runtime } from '../runtime/runtime.js';
import type { ServerSettings } from '../runtime/servers.js';
import type { Words } from './words/index.js';

export interface Call<I extends Interaction = Interaction> {
  runtime: Runtime;
  interaction: I;
  actor: Actor;
}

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

export type Pressed = Extract<Interaction, MessageComponentInteraction | ModalSubmitInteraction>;

/** A button, menu or form. Its id is `verb:subject:args`, and the subject is usually a game. */
export interface Press extends Call<Pressed> {
  subject: string;
  args: string[];
  /** What was chosen in a menu or typed in a form; null for a button. */
  value: string | null;
}

export interface Control {
  /** It changes the public board that it is on, so the click's token is lent to the outbox for that edit. */
  changesBoard?: boolean;
  press(press: Press): Promise<Reply>;
}
