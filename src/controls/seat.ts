import { type Button, type Card, notice } from '../lib/card.js';
import { seatPanel } from '../match/cards/panel.js';
import { recordButtons } from '../match/cards/records.js';
import { agree } from '../match/host/petitions.js';
import { quit } from '../match/play/seats/quitting.js';
import { askForSubstitute, stillHere, takeSeat } from '../match/play/seats/substitutes.js';
import { controlId, type SeatVerb } from '../match/state/messages/ids.js';
import { type Actor, runsTheGame } from '../match/state/roles.js';
import { running, type Snapshot, seatedAs } from '../match/state/snapshot.js';
import { findPerson, updatePerson } from '../store/people.js';
import { type Control, changing, inPlace } from './control.js';
import { onBoard } from './lobby/lobby.js';
import { words } from './words/index.js';

function backButton({ match }: Snapshot): Button {
  return { id: controlId('panel', match.id), label: words[match.language].settings.back };
}

function reminderButton({ match }: Snapshot, on: boolean): Button {
  const text = words[match.language].seat;
  return { id: controlId('reminders', match.id, on ? 'off' : 'on'), label: on ? text.turnOff : text.turnOn };
}

function moreCard(snapshot: Snapshot, actor: Actor, reminders: boolean): Card {
  const [match, { game }] = [running(snapshot), snapshot];
  const text = words[match.language].seat;
  const leaving: Button[] = [
    { id: controlId('substitute', match.id), label: text.substitute },
    { id: controlId('quit', match.id), label: text.quit, style: 'danger' },
  ];
  const hostPanel = { id: controlId('host', match.id, 'panel'), label: text.hostPanel };
  const hosting = runsTheGame(match, actor) ? [hostPanel] : [];
  const playing = game.rules.playing(match.state).includes(seatedAs(snapshot, actor));
  return {
    ...notice(reminders ? text.remindersOn : text.remindersOff),
    rows: [
      [...recordButtons(snapshot, 'role'), reminderButton(snapshot, reminders)],
      ...(playing ? [leaving] : []),
      [...hosting, backButton(snapshot)],
    ],
  };
}

export const seatControls = {
  more: {
    async press({ runtime, actor, subject }) {
      const person = await findPerson(runtime.store, actor.id);
      return { card: await runtime.queue.read(subject, (draft) => moreCard(draft, actor, person?.reminders ?? true)) };
    },
  },
  reminders: {
    async press({ runtime, actor, subject, args }) {
      const reminders = args[0] === 'on';
      await updatePerson(runtime.store, actor.id, { reminders }, runtime.now());
      return runtime.queue.read(subject, (draft) => {
        const text = words[draft.match.language].seat;
        const rows = [[reminderButton(draft, reminders), backButton(draft)]];
        return inPlace({ ...notice(reminders ? text.remindersOn : text.remindersOff), rows });
      });
    },
  },
  substitute: changing((draft, { actor }) => {
    askForSubstitute(draft, actor);
    return inPlace({ ...notice(words[draft.match.language].seat.offered), rows: [[backButton(draft)]] });
  }),
  quit: changing((draft, { actor, subject, args }) => {
    const text = words[running(draft).language].seat;
    const seat = seatedAs(draft, actor);
    const sure: Button = { id: controlId('quit', subject, 'sure'), label: text.quitSure, style: 'danger' };
    if (args[0] !== 'sure') return inPlace({ ...notice(text.quitWarning), rows: [[sure, backButton(draft)]] });
    quit(draft, seat);
    return inPlace(notice(text.quitDone));
  }),
  here: onBoard((draft, { actor }) => {
    stillHere(draft, actor);
    return words[draft.match.language].seat.kept;
  }),
  agree: onBoard((draft, { actor, args }) => {
    agree(draft, actor, Number(args[0]));
    return words[draft.match.language].seat.agreed;
  }),
  sit: {
    changesBoard: true,
    ...changing((draft, { actor, args }) => ({ card: seatPanel(draft, takeSeat(draft, actor, Number(args[0]))) })),
  },
} satisfies Record<SeatVerb, Control>;
