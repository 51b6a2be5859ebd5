import { at, sum } from '../../lib/lists.js';
import type { Seat } from '../contract.js';
import { bandFor, type Chart, split } from './chart.js';
import type { Books, Choice, Entry, Table } from './state.js';

export interface Round {
  chart: Chart;
  /** By seat, at the start of the round. */
  tokens: number[];
  choices: (Choice | null)[];
}

const BUILD: Choice = { do: 'build' };

/** Ruling: everything is read from the start of the round, so neither seat nor order of choosing matters. */
export function settle(table: Pick<Table, 'seats' | 'welfare' | 'treasury'>, round: Round): Books {
  const acts = table.seats.map((seat) => {
    const { do: action, target = null } = round.choices[seat] ?? BUILD;
    const before = at(round.tokens, seat);
    const attack = action === 'steal' || action === 'vandalise';
    return { seat, action, target, before, attack, claim: bandFor(round.chart, before)[action] };
  });
  const claimsOn = (seat: Seat): number =>
    sum(acts.filter((act) => act.attack && act.target === seat).map((act) => act.claim));

  const results = acts.map((act) => {
    if (!act.attack || act.target === null) return { ...act, amount: act.claim, ...split(act.action, act.claim) };
    const [pile, claims] = [at(round.tokens, act.target), claimsOn(act.target)];
    const amount = claims > pile ? Math.floor((act.claim * pile) / claims) : act.claim;
    return { ...act, amount, self: act.action === 'steal' ? amount : 0, partner: 0, treasury: 0 };
  });

  const unpaid = results.map(({ seat, action, target, before, amount, claim, self: own }): Omit<Entry, 'after'> => {
    const incoming = results.filter((each) => each.target === seat);
    const gifts = sum(incoming.map((each) => each.partner));
    const lost = sum(incoming.filter((each) => each.attack).map((each) => each.amount));
    const tax = table.welfare ? Math.floor((own + gifts) / 2) : 0;
    const short = amount < claim ? { claim } : {};
    return { seat, action, target, missed: !round.choices[seat], before, amount, ...short, own, gifts, tax, lost };
  });

  const held = table.treasury + sum(results.map((each) => each.treasury)) + sum(unpaid.map((each) => each.tax));
  const each = Math.floor(held / table.seats.length);
  const entries = unpaid.map((it) => ({ ...it, after: it.before + it.own + it.gifts - it.tax - it.lost + each }));
  return { entries, treasury: { held, each, carried: held % table.seats.length } };
}
