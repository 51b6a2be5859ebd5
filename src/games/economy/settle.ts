import { at, groupBy, sum } from '../../lib/lists.js';
import { bandFor, type Chart, split } from './chart.js';
import { type Regulations, taxUnder } from './regulations.js';
import type { Books, Choice, Economy, Entry } from './state.js';

export interface Round {
  chart: Chart;
  /** By seat, at the start of the round. */
  tokens: number[];
  choices: (Choice | null)[];
}

const BUILD: Choice = { do: 'build' };

/** Ruling: everything is read from the start of the round, so neither seat nor order of choosing matters. */
export function settle(table: Pick<Economy, 'seats' | 'treasury'> & Regulations, round: Round): Books {
  const acts = table.seats.map((seat) => {
    const { do: action, target = null } = round.choices[seat] ?? BUILD;
    const before = at(round.tokens, seat);
    const attack = action === 'steal' || action === 'vandalise';
    return { seat, action, target, before, attack, claim: bandFor(round.chart, before)[action] };
  });
  const attacksOn = groupBy(
    acts.filter(({ attack }) => attack),
    ({ target }) => target,
  );

  // Scoring a year settles it many times over, and spreading one object into another would be most of that time.
  const results = acts.map((act) => {
    if (!act.attack || act.target === null)
      return Object.assign(act, { amount: act.claim }, split(act.action, act.claim));
    const [pile, claims] = [
      at(round.tokens, act.target),
      sum((attacksOn.get(act.target) ?? []).map(({ claim }) => claim)),
    ];
    const amount = claims > pile ? Math.floor((act.claim * pile) / claims) : act.claim;
    return Object.assign(act, { amount, self: act.action === 'steal' ? amount : 0, partner: 0, treasury: 0 });
  });
  const aimedAt = groupBy(results, ({ target }) => target);

  const taxOn = taxUnder(table);
  const unpaid = results.map(({ seat, action, target, before, amount, claim, self: own }): Omit<Entry, 'after'> => {
    const incoming = aimedAt.get(seat) ?? [];
    const gifts = sum(incoming.map((each) => each.partner));
    const lost = sum(incoming.filter((each) => each.attack).map((each) => each.amount));
    const tax = taxOn(own + gifts);
    const entry = { seat, action, target, missed: !round.choices[seat], before, amount, own, gifts, tax, lost };
    return amount < claim ? { ...entry, claim } : entry;
  });

  const held = table.treasury + sum(results.map((each) => each.treasury)) + sum(unpaid.map((each) => each.tax));
  const each = Math.floor(held / table.seats.length);
  const entries = unpaid.map((it) =>
    Object.assign(it, { after: it.before + it.own + it.gifts - it.tax - it.lost + each }),
  );
  return { entries, treasury: { held, each, carried: held % table.seats.length } };
}
