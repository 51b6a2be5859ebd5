import type { RenderContext, Seat } from '../../../games/contract.js';
import { type Button, buttonRows, type Card, notice, type Row } from '../../../lib/card.js';
import { groupBy } from '../../../lib/lists.js';
import { controlId } from '../../state/messages/ids.js';
import { type Snapshot, viewFor } from '../../state/snapshot.js';
import { type Choice, choicesFor, subjectsFor, type Talker } from '../../state/talk.js';
import { renderContext, unmarked } from '../render-context.js';

/* Talk's private cards. An id grows with each tap: a player or none, what to say, and then any second player. */

/** Stands for a player who has yet to be chosen. */
const BLANK = -1;

function talkId({ match }: Snapshot, subject: Seat | undefined, ...rest: (string | Seat)[]): string {
  return controlId('talk', match.id, subject ?? '', ...rest);
}

/** A choice is shown as the very line that it would post. */
function wordingOf(snapshot: Snapshot, { seat }: Talker, style: 'name' | 'label'): (choice: Choice) => string {
  const [plain, view] = [renderContext(snapshot), viewFor(snapshot, seat)];
  const name = (who: Seat): string => (who === BLANK ? '…' : unmarked(snapshot, plain[style](who)));
  const context: RenderContext = { ...plain, name };
  return ({ saying, to }) => {
    const said = snapshot.game.voice?.word?.(saying(BLANK), view, context) ?? '';
    return to === undefined ? said : snapshot.words.talk.to(name(to), said);
  };
}

function nameRows(snapshot: Snapshot, seats: Seat[], idOf: (seat: Seat) => string): Button[][] {
  const { label } = renderContext(snapshot);
  return buttonRows(seats.map((seat) => ({ id: idOf(seat), label: label(seat) })));
}

function choiceRows(snapshot: Snapshot, talker: Talker, subject?: Seat): Row[] {
  const label = wordingOf(snapshot, talker, 'label');
  const shelves = groupBy(choicesFor(snapshot, talker, subject), ({ shelf }) => shelf);
  return [...shelves].flatMap(([shelf, choices]): Row[] => {
    if (shelf === 'button') {
      return buttonRows(
        choices.map((each) => ({ id: talkId(snapshot, subject, each.key), label: label(each), style: 'primary' })),
      );
    }
    const options = choices.map((each) => ({ value: each.key, label: label(each) }));
    // The menu's value takes the place of its name, which only keeps its id apart from the others'.
    return [{ id: talkId(snapshot, subject, shelf), placeholder: snapshot.words.talk.menus[shelf], options }];
  });
}

export function talkCard(snapshot: Snapshot, talker: Talker): Card {
  const names = nameRows(snapshot, subjectsFor(snapshot, talker), (seat) => talkId(snapshot, seat));
  const { intro, introInRoom } = snapshot.words.talk;
  return { ...notice(talker.room ? introInRoom : intro), rows: [...names, ...choiceRows(snapshot, talker)] };
}

function backRow(snapshot: Snapshot, subject?: Seat): Button[] {
  return [{ id: talkId(snapshot, subject), label: snapshot.words.talk.back }];
}

export function subjectCard(snapshot: Snapshot, talker: Talker, subject: Seat): Card {
  return {
    ...notice(snapshot.words.talk.about(renderContext(snapshot).name(subject))),
    rows: [...choiceRows(snapshot, talker, subject), backRow(snapshot)],
  };
}

export function secondPlayerCard(snapshot: Snapshot, talker: Talker, subject: Seat | undefined, choice: Choice): Card {
  const names = nameRows(snapshot, choice.others ?? [], (seat) => talkId(snapshot, subject, choice.key, seat));
  return {
    ...notice(snapshot.words.talk.whom(wordingOf(snapshot, talker, 'name')(choice))),
    rows: [...names, backRow(snapshot, subject)],
  };
}
