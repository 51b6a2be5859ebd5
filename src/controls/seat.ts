import { type Button, notice } from '../lib/card.js';
import { seatPanel } from '../match/cards/panel.js';
import { agree } from '../match/host/petitions.js';
import { castBallot } from '../match/host/welfare.js';
import { quit } from '../match/play/seats/quitting.js';
import { askForSubstitute, stillHere, takeSeat } from '../match/play/seats/substitutes.js';
import { controlId, type SeatVerb } from '../match/state/messages/ids.js';
import { running, seatedAs } from '../match/state/snapshot.js';
import { setReminders } from '../store/people.js';
import { type Control, changing, inPlace } from './control.js';
import { onBoard } from './lobby/lobby.js';
import { backButton, reminderButton, showMore } from './more.js';
import { words } from './words/index.js';

export const seatControls = {
  more: { press: (press) => showMore(press) },
  reminders: {
    async press({ runtime, actor, subject, args }) {
      const reminders = args[0] === 'on';
      await setReminders(runtime.store, actor.id, reminders, runtime.now());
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
  ballot: changing((draft, { actor, args: [id, answer] }) => {
    castBallot(draft, actor, Number(id), answer === 'yes');
    return { card: notice(draft.words.welfare.saved(answer === 'yes')) };
  }),
  sit: {
    changesBoard: true,
    ...changing((draft, { actor, args }) => ({ card: seatPanel(draft, takeSeat(draft, actor, Number(args[0]))) })),
  },
} satisfies Record<SeatVerb, Control>;
