import { isLastingDm, onPrivateMessage, pressedMarker } from '../discord/responder.js';
import { FLOOR } from '../games/contract.js';
import { type Card, notice, withButtons, withNews } from '../lib/card.js';
import { asLanguage } from '../lib/language.js';
import { panelButton } from '../match/cards/buttons.js';
import { seatPanel } from '../match/cards/panel.js';
import { panelFor } from '../match/host/panel.js';
import { hasUnseen, isLivePanel, markLooked, shownByAnswer } from '../match/play/live/panels.js';
import { sendPending } from '../match/play/live/pending-lines.js';
import { checkPhase, makeMove } from '../match/play/moves.js';
import { limits } from '../match/state/limits.js';
import { controlId, type PlayVerb } from '../match/state/messages/ids.js';
import { Refusal } from '../match/state/refusal.js';
import { type Snapshot, seatedAs } from '../match/state/snapshot.js';
import { speak } from '../match/written/speak.js';
import { inWorker } from '../reports/worker/run.js';
import { eventsOf } from '../store/games.js';
import { type Call, type Control, changing, inPlace, type Press } from './control.js';
import { costs } from './costs.js';
import { checkMayRelay } from './relay.js';
import { words } from './words/index.js';

/** Of lasting DMs, only the standing panel is answered in place: nothing would keep another copy of it true. */
export function placeOf(snapshot: Snapshot, { interaction, actor }: Press): 'panel' | 'private reply' | 'elsewhere' {
  if (isLivePanel(snapshot, actor.id, pressedMarker(interaction))) return 'panel';
  return onPrivateMessage(interaction) && !isLastingDm(interaction) ? 'private reply' : 'elsewhere';
}

/** Reads what a person asked to see of their panel, and only writes if that ends their having unread news. */
export async function look<T>({ runtime, actor }: Call, gameId: string, work: (snapshot: Snapshot) => T): Promise<T> {
  const [seen, unseen] = await runtime.queue.read(gameId, (it) => [work(it), hasUnseen(it, actor.id)] as const);
  if (unseen) await runtime.queue.change(gameId, (draft) => markLooked(draft, actor.id));
  return seen;
}

function showing(draw: (snapshot: Snapshot, press: Press) => Card): Control {
  return {
    press: (press) =>
      look(press, press.subject, (it) => ({ card: draw(it, press), update: placeOf(it, press) !== 'elsewhere' })),
  };
}

const move: Control = {
  changesBoard: true,
  ...changing((draft, press) => {
    const { interaction, actor, args, value } = press;
    const [phase, verb = '', named] = args;
    const target = value ?? named;
    const input = { phase, id: interaction.id, move: target ? { do: verb, target: Number(target) } : { do: verb } };
    const { seat, text, stands, withdrew } = makeMove(draft, actor, input);
    const place = placeOf(draft, press);
    if (place === 'elsewhere') return { card: notice(`✅ ${text}`) };
    if (!stands) return inPlace(withButtons(notice(`✅ ${text}`), panelButton(draft)));
    const card = seatPanel(draft, seat);
    if (place === 'panel') shownByAnswer(draft, actor.id, card);
    return inPlace(withdrew ? withNews(`✅ ${text}`, card) : card);
  }),
};

const aim = showing((snapshot, { actor, args: [phase, verb] }) => {
  const seat = seatedAs(snapshot, actor);
  checkPhase(snapshot, seat, phase);
  return seatPanel(snapshot, seat, verb);
});

const talk: Control = {
  form({ subject, args: [room = '', language = ''] }) {
    const { title, speech, chat } = words[asLanguage(language)].talk;
    const [label, maxLength] = room === FLOOR.id ? [speech, limits.speechLength] : [chat, limits.chatLength];
    return { id: controlId('speak', subject, room, language), title, label, maxLength, relayed: true };
  },
  ...changing((draft, press) => {
    const [room = '', language] = press.args;
    speak(draft, press.actor, press.value ?? '', room);
    if (room === FLOOR.id) return { card: notice(words[asLanguage(language)].talk.spoken) };
    const [card, place] = [panelFor(draft, press.actor), placeOf(draft, press)];
    if (place === 'panel') shownByAnswer(draft, press.actor.id, card);
    return { card, update: place !== 'elsewhere' };
  }),
};

const sendLine = changing((draft, { actor, interaction, args: [line = '', room = ''] }) =>
  inPlace(sendPending(draft, actor, { line, room, id: interaction.id }, speak)),
);

const send: Control = {
  async press(press) {
    await checkMayRelay(press, press.subject, true);
    return sendLine.press(press);
  },
};

const script: Control = {
  cost: costs.report,
  async press({ runtime, subject }) {
    const match = await runtime.queue.read(subject, ({ match }) => match);
    const text = await inWorker('script', match, await eventsOf(runtime.store, subject));
    if (text === null) throw new Refusal(words[match.language].script.sealed);
    const files = [{ name: `${match.kind}-${match.id}.json`, data: Buffer.from(text) }];
    return { card: notice(words[match.language].script.attached), files };
  },
};

const panel = showing((snapshot, { actor }) => panelFor(snapshot, actor));

export const playControls = { move, aim, speak: talk, send, script, panel } satisfies Record<PlayVerb, Control>;
