import type { Arrangement } from '../contract.js';
import type { Overruled, Values } from '../settings.js';
import { cardsId, cardsKey, ownCards, planOf, presetDecides } from './plan.js';
import { type Cards, cardsSchema } from './state.js';

const cardKeys = cardsSchema.keyof().options;

/** What `change` makes of each economy's own cards, where that is something else. Null is no cards of its own. */
function ownCardsAfter(values: Values, change: (cards: Cards, table: number) => Cards | null): Overruled {
  return Object.fromEntries(
    ownCards(values).flatMap(({ table, cards }) => {
      const changed = change(cards, table);
      const id = changed && cardsId(changed);
      return id === cardsId(cards) ? [] : [[cardsKey(table), id]];
    }),
  );
}

/** Giving one economy its own cards overrules nothing, as making an exception is what it is for. */
export function overrules({ values }: Arrangement, key: string): Overruled {
  const decided = presetDecides(values);
  const cannotCompare = decided.length > 0 && values.preset !== 'random' && values.economies === 1;
  const card = cardKeys.find((each) => each === key);
  if (card) {
    const chosen = cardsSchema.parse(values)[card];
    return {
      ...(decided.includes(card) ? { preset: null } : {}),
      ...ownCardsAfter(values, (cards) => ({ ...cards, [card]: chosen })),
    };
  }
  if (key === 'economies') {
    const { length } = planOf({ players: 0, values }).tables;
    return {
      ...(cannotCompare ? { preset: null } : {}),
      ...ownCardsAfter(values, (cards, table) => (table < length ? cards : null)),
    };
  }
  if (key !== 'preset' || decided.length === 0) return {};
  const beaten = [...decided.filter((each) => each in values), ...(cannotCompare ? ['economies'] : [])];
  return { ...Object.fromEntries(beaten.map((each) => [each, null])), ...ownCardsAfter(values, () => null) };
}
