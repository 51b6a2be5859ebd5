import { type Card, notice, paragraphs } from '../../../lib/card.js';
import { at } from '../../../lib/lists.js';
import { shortList } from '../../../lib/pages.js';
import { fold, nameOf } from '../../../lib/text.js';
import { dated } from '../../cards/render-context.js';
import { arrangementOf, type Person } from '../../state/match.js';
import { Refusal } from '../../state/refusal.js';
import { seatOf } from '../../state/seats.js';
import { running } from '../../state/snapshot.js';
import type { Words } from '../../words/index.js';
import type { Draft } from '../draft.js';
import { announce } from '../post.js';
import { quoted } from '../typed-times.js';

/** A lobby's player, or a club's member. */
type Placeable = { name: string; placed?: number } & ({ id: string } | { userId: string | null });

export interface Placing {
  /** Mentions, or names with commas between. */
  players: string | null;
  /** Counted from 1. Without one, the players go back to being seated by lot. */
  group: number | null;
  clear: boolean;
}

/** Shared among the lists of names on the card. */
const ROOM_FOR_NAMES = 2400;

function idOf(person: Placeable): string | null {
  return 'id' in person ? person.id : person.userId;
}

function namesOf(people: Placeable[], room: number, words: Words): string {
  return shortList(
    people.map((each) => nameOf({ id: idOf(each), name: each.name })),
    room,
    words.lobby.more,
  );
}

/** A whole name comes before the start of one. */
function find(people: Placeable[], typed: string, words: Words): Placeable {
  const [id, wanted] = [/^<@!?(\d+)>$/.exec(typed)?.[1], fold(typed)];
  const tests: ((person: Placeable) => boolean)[] = id
    ? [(person) => idOf(person) === id]
    : [
        ({ name }) => name === typed,
        ({ name }) => fold(name) === wanted,
        ({ name }) => fold(name).startsWith(`${wanted} `),
      ];
  const found = tests.map((test) => people.filter(test)).find(({ length }) => length > 0) ?? [];
  if (found.length === 0) throw new Refusal(words.placing.unknown(id ? `<@${id}>` : `“${quoted(typed)}”`));
  if (found.length > 1) throw new Refusal(words.placing.several(quoted(typed)));
  return at(found, 0);
}

/** Returns whether anybody had been placed. */
export function clearPlaces(people: { placed?: number }[]): boolean {
  const placed = people.filter((person) => person.placed !== undefined);
  for (const person of placed) delete person.placed;
  return placed.length > 0;
}

/** Does what is asked, which may be nothing, and shows who is to sit where. */
export function place(people: Placeable[], groups: string[], { players, group, clear }: Placing, words: Words): Card {
  const text = words.placing;
  const typed = (players ?? '').split(/(<@!?\d+>)|[,;\n]/).flatMap((part) => part?.trim() || []);
  if (group !== null && typed.length === 0) throw new Refusal(text.whom);
  if (group !== null && group > groups.length) throw new Refusal(text.noSuchGroup(groups.length));
  const chosen = typed.map((each) => find(people, each, words));
  clearPlaces(clear ? people : chosen);
  if (group !== null) for (const person of chosen) person.placed = group - 1;

  const room = ROOM_FOR_NAMES / (groups.length + 1);
  const listed = (heading: string, some: Placeable[]): string =>
    `**${heading}** (${some.length}) ${namesOf(some, room, words)}`.trim();
  const lists = groups.map((name, index) =>
    listed(
      name,
      people.filter(({ placed }) => placed === index),
    ),
  );
  const rest = people.filter(({ placed = groups.length }) => placed >= groups.length);
  return { title: text.title, lines: paragraphs(lists, [listed(text.byLot, rest)], [`-# ${text.how}`]) };
}

/** Only its own host, and only while they have no seat: a player would be choosing their own neighbours. */
export function placeInLobby(draft: Draft, actor: Person, placing: Placing): Card {
  const { match, game, words } = draft;
  if (!game.groups) throw new Refusal(words.placing.noGroups);
  if (match.status !== 'lobby') throw new Refusal(words.placing.dealt);
  if (actor.id !== match.host?.id) throw new Refusal(words.placing.hostOnly);
  if (seatOf(match, actor.id) !== null || match.waiting.some(({ id }) => id === actor.id))
    throw new Refusal(words.placing.stake);
  return dated(draft, place(match.seats, game.groups.names(arrangementOf(match), match.language), placing, words));
}

/** Everyone is told that the deal was not all by lot, and whom it could not seat as the host wished. */
export function announcePlaces(draft: Draft): void {
  const [{ seats, state }, { game, words }] = [running(draft), draft];
  const count = seats.filter(({ placed }) => placed !== undefined).length;
  const moved = seats.filter(({ placed }, seat) => placed !== undefined && placed !== game.groups?.of(state, seat));
  const misfits = moved.length > 0 ? [words.placing.moved(namesOf(moved, ROOM_FOR_NAMES, words))] : [];
  if (clearPlaces(seats)) announce(draft, notice(words.placing.chosen(count), ...misfits));
}
