import { membershipIn } from '../discord/membership.js';
import type { Form } from '../discord/render.js';
import type { Reply } from '../discord/responder.js';
import { notice, withButtons } from '../lib/card.js';
import { Refusal } from '../match/state/refusal.js';
import type { Membership, Runtime } from '../runtime/runtime.js';
import { serverSettings } from '../runtime/servers.js';
import type { Call, Control, Press } from './control.js';
import { words } from './words/index.js';

/*
 * A server's AutoMod and timeouts do not see what the bot repeats for people: speeches, chat, a host's sayings, and
 * questions to the narrator with their answers. All of those pass through here.
 */

/** Brings a game's copy of the server's setting up to date, and so its buttons. */
export function followRelay({ queue }: Runtime, id: string, relay: boolean): Promise<void> {
  return queue.change(id, ({ match }) => {
    match.relay = relay;
  });
}

/**
 * Why the bot may not repeat somebody in this game, if so. The server's setting is read afresh, since a moderator who
 * turns it off means now. Without `standingIn`, only the setting is checked.
 */
export async function relayRefusal(
  runtime: Runtime,
  id: string,
  standingIn?: (guildId: string) => Membership | Promise<Membership>,
): Promise<string | null> {
  const { guildId, language, relay: shown } = await runtime.queue.read(id, ({ match }) => match);
  const { relay: text } = words[language];
  const { relay } = await serverSettings(runtime.store, guildId);
  // The game began before it kept a copy, or the bot stopped while the change was going round.
  if (relay !== shown) await followRelay(runtime, id, relay);
  if (!relay) return text.off;
  const membership = (await standingIn?.(guildId)) ?? 'member';
  return membership === 'member' ? null : text[membership];
}

export async function checkMayRelay(call: Call, id: string, typed: boolean): Promise<void> {
  const { runtime, interaction, actor } = call;
  const standingIn = (guildId: string): Membership | Promise<Membership> => {
    if (interaction.guildId === guildId) return membershipIn(interaction.member, runtime.now());
    call.defer();
    return runtime.membershipOf(guildId, actor.id);
  };
  const refusal = await relayRefusal(runtime, id, typed ? standingIn : undefined);
  if (refusal !== null) throw new Refusal(refusal);
}

/** If the check took too long for a form to be the answer, its id opens it as a button. */
export function afterCheck(form: Form): Reply {
  return { form, otherwise: withButtons(notice(form.label), { id: form.id, label: form.title, style: 'primary' }) };
}

/** Every press comes through here. Nobody is asked to type what would be refused. */
export async function answerPress(control: Control, press: Press): Promise<Reply> {
  const [form, typed] = [control.form?.(press), press.value !== null];
  if (form?.relayed) await checkMayRelay(press, press.subject, typed);
  if (!form || typed) return control.press(press);
  return form.relayed ? afterCheck(form) : { form };
}
