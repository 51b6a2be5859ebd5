import { type AutocompleteInteraction, ApplicationCommandOptionType as Type } from 'discord.js';
import { possibleLabels } from '../lib/suggestions.js';
import { Refusal } from '../match/state/refusal.js';
import type { Command, CommandCall } from './command.js';

function suggestedOptions({ data }: Command, { interaction }: CommandCall): string[] {
  const used = interaction.options.getSubcommand(false);
  return (data.options ?? [])
    .flatMap((each) => (each.type !== Type.Subcommand ? [each] : each.name === used ? (each.options ?? []) : []))
    .flatMap((each) => (each.type === Type.String && each.autocomplete ? each.name : []));
}

/**
 * Discord sometimes submits a suggestion's label in place of its value. So the command is asked what it would suggest
 * for each such text, and a line with that very label has its value put back, before the command reads its options.
 * Nothing is remembered, so this also works for a command that is pasted, or sent after a restart.
 */
export async function readLabels(command: Command, call: CommandCall): Promise<void> {
  for (const name of suggestedOptions(command, call)) {
    const option = call.interaction.options.get(name);
    const typed = String(option?.value ?? '').trim();
    // No id has a space, and a label of one word, such as a name or a weekday, is read as anything typed is.
    if (!option || !command.suggest || !typed.includes(' ')) continue;
    // To whatever suggests, the two kinds of interaction differ only in that one option has the focus.
    const interaction = call.interaction as unknown as AutocompleteInteraction;
    option.focused = true;
    const offered = await command.suggest({ ...call, interaction }).catch((error: unknown) => {
      if (error instanceof Refusal) return [];
      throw error;
    });
    option.focused = false;
    const values = offered.filter((each) => possibleLabels(each).includes(typed)).map(({ value }) => value);
    if (new Set(values).size > 1) throw new Refusal(call.words.errors.sameLabel(name));
    option.value = values[0] ?? option.value;
  }
}
