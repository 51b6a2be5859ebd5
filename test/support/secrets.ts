import { vi } from 'vitest';
import type { Person } from '../../src/fake-discord/index.js';
import { cartel } from '../../src/games/cartel/index.js';
import { economy } from '../../src/games/economy/index.js';
import type { World } from './world.js';

/**
 * Everything a person was shown, with only ids, times, markers and the deal's seal blanked out. Each place keeps its
 * own order; two places have no order between them.
 */
export function sightingsOf(world: World, person: Person) {
  const numbers = new Map(world.discord.people.map(({ id }, index) => [id, `person ${index}`]));
  const blank = (shown: unknown) =>
    JSON.stringify(shown, (key, value) => {
      if (key === 'url' || key === 'id') return undefined;
      return value?.type === 'Buffer' ? Buffer.from(value.data).toString('latin1') : value;
    })
      .replace(/<t:\d+/g, '<t:')
      .replace(/\b\d{17,20}\b/g, (id) => numbers.get(id) ?? 'id')
      .replace(/\b([0-9a-f]{64}|[0-9a-f]{32}|[0-9a-f]{12})\b/g, 'random');

  const places: Record<string, string[]> = {};
  const messages: Record<string, string[]> = {};
  for (const { kind, channel, messageId = '', snapshot } of person.received) {
    const where = channel.kind === 'dm' ? 'DMs' : channel.name.replace(/ \(\w+\)$/, '');
    const place = 'ephemeral' in snapshot && !snapshot.ephemeral ? where : `${where}, privately`;
    places[place] ??= [];
    messages[place] ??= [];
    if (!messages[place].includes(messageId)) messages[place].push(messageId);
    places[place].push(`${kind} ${messages[place].indexOf(messageId)} ${blank(snapshot)}`);
  }
  return places;
}

/** Makes a shuffle come out in this order of the original places. */
export function rigged(order: number[]) {
  const rest = order.map((_, place) => place);
  const draws = order.map((place) => {
    const index = rest.indexOf(place);
    rest.splice(index, 1);
    return index;
  });
  return (below: number) => (draws.shift() ?? 0) % below;
}

/** Plants a leak: everyone sees the Council's role once it is out. */
export function leakCouncil() {
  const { view } = cartel.rules;
  vi.spyOn(cartel.rules, 'view').mockImplementation((state, viewer) => {
    const seen = view(state, viewer);
    const isOut = (seat) => !seen.living.includes(seat) && state.roles[seat] === 'council';
    return { ...seen, roles: seen.roles.map((role, seat) => (isOut(seat) ? 'council' : role)) };
  });
}

/** Plants a leak: everyone hears who missed a round. */
export function leakSilence() {
  vi.spyOn(economy.rules, 'silence').mockReturnValue('public');
}

/** Plants a leak: the standings' picture, and nothing else, is named for whoever is richest. */
export function leakRichest() {
  const [{ view }, { standings }] = [economy.rules, economy.wording];
  let tokens: number[] = [];
  vi.spyOn(economy.rules, 'view').mockImplementation((state, viewer) => {
    tokens = state.tokens;
    return view(state, viewer);
  });
  vi.spyOn(economy.wording, 'standings').mockImplementation((...given) => {
    const card = standings(...given);
    card.pictures[0].figure.note = `Seat ${tokens.indexOf(Math.max(...tokens))}`;
    return card;
  });
}

/** Plants a leak: every view of Cartel gains what `leak` makes of the state. */
export function leakInView(leak) {
  const { view } = cartel.rules;
  vi.spyOn(cartel.rules, 'view').mockImplementation((state, viewer) => {
    const seen = view(state, viewer);
    return { ...seen, ...leak(state, seen) };
  });
}
