import { membershipIn } from '../discord/membership.js';
import { notice, withButtons } from '../lib/card.js';
import { asPower, powers } from '../match/host/powers.js';
import { Refusal } from '../match/state/refusal.js';
import { serverSettings } from '../runtime/servers.js';
import type { Call, Control, Press } from './control.js';
import { words } from './words/index.js';

/*
 * A server's AutoMod and timeouts do not see what the bot repeats for people: speeches, chat, a host's sayings, and
 * questions to the narrator with their answers. All of those pass through here.
 */

/** The server's setting is read afresh, since a moderator who turns it off means now. */
export async function checkMayRelay({ runtime, interaction, actor }: Call, id: string, typed: boolean): Promise<void> {
  const { guildId, language } = await runtime.queue.read(id, ({ match }) => match);
  const { relay: text } = words[language];
  if (!(await serverSettings(runtime.store, guildId)).relay) throw new Refusal(text.off);
  if (!typed) return;
  const membership =
    interaction.guildId === guildId
      ? membershipIn(interaction.member, runtime.now())
      : await runtime.membershipOf(guildId, actor.id);
  if (membership !== 'member') throw new Refusal(text[membership]);
}

/** For a control that opens a form and passes on what is typed in it. Nobody is asked to type what would be refused. */
export function relaying(control: Control, applies: (press: Press) => boolean = () => true): Control {
  return {
    ...control,
    async press(press) {
      if (applies(press)) await checkMayRelay(press, press.subject, press.value !== null);
      const reply = await control.press(press);
      if (!('form' in reply)) return reply;
      // If the check took too long for a form to be the answer, its id opens it as a button.
      const { id, title, label } = reply.form;
      return { otherwise: withButtons(notice(label), { id, label: title, style: 'primary' }), ...reply };
    },
  };
}

export function powerTakesText({ args: [name] }: Press): boolean {
  const power = asPower(name);
  return Boolean(power && powers[power].details?.includes('text'));
}
