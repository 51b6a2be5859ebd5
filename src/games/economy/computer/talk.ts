import { at } from '../../../lib/lists.js';
import { pickOne } from '../../../lib/random.js';
import type { Seat } from '../../contract.js';
import type { ComputerTurn, Voice } from '../../voice.js';
import { tableIndex } from '../state.js';
import { myEconomy, type View } from '../view.js';
import type { Occasion } from '../words/en/remarks.js';
import { words } from '../words/index.js';
import { whoDid } from './moves.js';
import { answerProposal, makePromise } from './promises.js';

export interface Memo {
  occasion: Occasion;
  /** Whom it spoke to. */
  seat: Seat;
  table: number;
}

const MOST_REMARKS_A_ROUND = 2;

function occasionFor(view: View, me: Seat, { said, random }: ComputerTurn<Memo>): Omit<Memo, 'table'> | undefined {
  const own = view.receipts[me]?.choice;
  const last = said.find(({ seat, number }) => seat === me && number === view.round - 1)?.memo;
  if (last && own?.target === last.seat) {
    if (last.occasion === 'share' && own.do === 'share') return { occasion: 'returned', seat: last.seat };
    if (['steal', 'vandalise'].includes(last.occasion) && own.do !== 'share')
      return { occasion: 'avenged', seat: last.seat };
  }
  const done = (['steal', 'vandalise', 'share'] as const).flatMap((occasion) =>
    whoDid(view, occasion).map((seat) => ({ occasion, seat })),
  );
  // It does not go on at the same player two rounds running.
  return random(2) === 0
    ? pickOne(
        done.filter(({ seat }) => seat !== last?.seat),
        random,
      )
    : undefined;
}

/** A remark is only about the round that has been reported, and never looks at the choice that it is making. */
export const voice: Voice<View, Memo> = {
  promise: makePromise,
  answerProposal,
  remark(view, _move, turn, context) {
    const { me } = view;
    if (me === null || myEconomy(view)?.anonymous || view.quit.includes(me)) return null;
    const table = tableIndex(view, me);
    const here = turn.said.filter(({ memo }) => memo.table === table);
    if (here.filter(({ number }) => number === view.round).length >= MOST_REMARKS_A_ROUND) return null;
    const found = occasionFor(view, me, turn);
    if (!found) return null;
    const wordings = words[context.language].remarks[found.occasion];
    const used = here.filter(({ memo }) => memo.occasion === found.occasion).length;
    const text = at(wordings, used % wordings.length)(context.name(found.seat));
    return { text, memo: { ...found, table }, group: view.tables.length > 1 ? table : undefined };
  },
};
