import { onPrivateMessage } from '../discord/responder.js';
import type { Seat } from '../games/contract.js';
import { notice, withNews } from '../lib/card.js';
import { asLanguage } from '../lib/language.js';
import { panelButton } from '../match/cards/buttons.js';
import { seatPanel } from '../match/cards/panel.js';
import { panelFor } from '../match/host/panel.js';
import type { Draft } from '../match/play/draft.js';
import { checkPhase, makeMove } from '../match/play/moves.js';
import { postPanels } from '../match/play/post.js';
import { speak } from '../match/play/talk.js';
import { scriptOf } from '../match/state/history.js';
import { controlId, type PlayVerb } from '../match/state/ids.js';
import { limits } from '../match/state/limits.js';
import { Refusal } from '../match/state/refusal.js';
import { inSecretPhase, seatedAs } from '../match/state/snapshot.js';
import { historyOf } from '../runtime/history.js';
import { type Control, inPlace, type Pressed, reading } from './control.js';
import { words } from './words/index.js';

/**
 * Answering a tap on the standing DM panel brings it up to date for free. After any other tap, or if an older edit
 * of it may still be on its way, the outbox must edit it too.
 */
function answerIsEnough({ match }: Draft, seat: Seat, { guildId, message }: Pressed): boolean {
  if (guildId !== null || !message || match.seats[seat]?.redrawn) return false;
  const buttons = message.components.flatMap((row) => ('components' in row ? [...row.components] : []));
  const isPanel = buttons.some((each) => 'customId' in each && each.customId === controlId('more', match.id));
  return isPanel && message.createdTimestamp >= (match.status === 'running' ? match.phase.openedAt : 0);
}

const move: Control = {
  changesBoard: true,
  async press({ runtime, interaction, actor, subject, args: [phase, verb = '', named], value }) {
    const target = value ?? named;
    const input = { phase, id: interaction.id, move: target ? { do: verb, target: Number(target) } : { do: verb } };
    const card = await runtime.queue.change(subject, (draft) => {
      const secret = inSecretPhase(draft);
      const { seat, text, stands } = makeMove(draft, actor, input);
      if (secret && stands && !answerIsEnough(draft, seat, interaction)) postPanels(draft, [seat], 'edit');
      if (!onPrivateMessage(interaction)) return notice(`✅ ${text}`);
      if (!stands) return { ...notice(`✅ ${text}`), rows: [[panelButton(draft)]] };
      return input.move.do === 'unvote' ? withNews(`✅ ${text}`, seatPanel(draft, seat)) : seatPanel(draft, seat);
    });
    return { card, update: true };
  },
};

const aim = reading((draft, { actor, args: [phase, verb] }) => {
  const seat = seatedAs(draft, actor);
  checkPhase(draft, seat, phase);
  return inPlace(seatPanel(draft, seat, verb));
});

const talk: Control = {
  async press({ runtime, actor, subject, args: [room = '', language], value }) {
    const text = words[asLanguage(language)].talk;
    const aloud = room === 'floor';
    if (value === null) {
      const [label, maxLength] = aloud ? [text.speech, limits.speechLength] : [text.chat, limits.chatLength];
      return { form: { id: controlId('speak', subject, room, language ?? ''), title: text.title, label, maxLength } };
    }
    const card = await runtime.queue.change(subject, (draft) => {
      speak(draft, actor, value, room);
      return aloud ? notice(text.spoken) : panelFor(draft, actor);
    });
    return { card, update: !aloud };
  },
};

const script: Control = {
  async press({ runtime, subject }) {
    const match = await runtime.queue.read(subject, (draft) => structuredClone(draft.match));
    const text = scriptOf(match, await historyOf(runtime.store, subject));
    if (text === null) throw new Refusal(words[match.language].script.sealed);
    const files = [{ name: `${match.kind}-${match.id}.json`, data: Buffer.from(text) }];
    return { card: notice(words[match.language].script.attached), files };
  },
};

const panel = reading((draft, { actor }) => inPlace(panelFor(draft, actor)));

export const playControls = { move, aim, speak: talk, script, panel } satisfies Record<PlayVerb, Control>;
