import { z } from 'zod';
import type { Game } from '../../src/games/game.js';
import { PAR } from '../../src/games/reports.js';
import { range } from '../../src/lib/lists.js';
import { MINUTE } from '../../src/lib/time/units.js';

const stateSchema = z.object({ bids: z.array(z.number().nullable()), over: z.boolean() });
type State = z.infer<typeof stateSchema>;

const BIDS = { low: 1, high: 2 };
const verbs = Object.keys(BIDS).map((word) => ({ do: word, label: `Bid ${word}`, words: [word] }));

const step = (state: State) => ({ state, events: [] });
const seatsOf = ({ bids }: State) => range(bids.length);
const awaited = (state: State) => (state.over ? [] : seatsOf(state).filter((seat) => state.bids[seat] === null));
const winners = (state: State) => seatsOf(state).filter((seat) => state.bids[seat] === Math.max(...state.bids));
const card = (...lines: string[]) => ({ title: 'Auction', lines });

/** The least that is a game: everyone makes one sealed bid, and the highest wins. */
export const auction: Game<State, never, { winners: number[] }> = {
  kind: 'auction',
  minPlayers: 2,
  maxPlayers: 4,
  lengths: { bidding: { live: MINUTE, async: 60 * MINUTE } },
  outline: () => [{ kind: 'bidding', number: 1 }],
  stateSchema,
  rules: {
    deal: ({ players }) => ({ bids: Array(players).fill(null), over: false }),
    phase: ({ over }) => (over ? null : { kind: 'bidding', number: 1, secret: true, turns: 1 }),
    move: (state, seat, move) => step({ ...state, bids: state.bids.with(seat, BIDS[move.do]) }),
    complete: (state) => !state.over && awaited(state).length === 0,
    close: (state) => step({ ...state, over: true }),
    quit: () => ({ refused: 'Bids are binding.' }),
    playing: seatsOf,
    awaited,
    silence: () => 'public',
    room: () => null,
    winners,
    view: (state) => ({ winners: state.over ? winners(state) : [] }),
    dealText: () => 'nothing is dealt',
  },
  wording: {
    about: () => ({
      title: 'Auction',
      pitch: 'One sealed bid each.',
      rules: ['The highest bid wins.'],
      rulings: [],
      narrator: 'Auctioneer',
      release: 'Sell',
      lengths: { bidding: { label: 'Bidding', hint: 'How long bidding lasts' } },
    }),
    phaseName: () => 'Bidding',
    refusal: (reason) => reason,
    settings: () => [],
    summary: () => [],
    obstacle: () => null,
    groupNames: () => [],
    announce: () => [],
    narrate: () => [],
    readAloud: () => '',
    boards: (_, { clock, closed }) => [{ card: card(closed ? clock : `Bidding is open. ${clock}`), seats: [] }],
    status: (_, { clock }) => card(clock),
    panel: (_, { moveId }) => ({
      ...card('Your bid?'),
      rows: [verbs.map((verb) => ({ id: moveId({ do: verb.do }), label: verb.label }))],
    }),
    recap: () => card('The bids are in.'),
    saved: () => 'Your bid is in.',
    peek: () => card('The bids are sealed.'),
    ending: (view, { name }) => card(`Sold to ${view.winners.map(name).join(', ')}.`),
    characterName: () => null,
    verbs: () => verbs,
    moveLabels: () => verbs.map(({ label }) => label),
  },
  scripts: { schema: z.never(), result: () => ({}), setUp: () => null },
  reports: {
    eventTypes: [],
    scores: (state) =>
      seatsOf(state).map((seat) =>
        winners(state).includes(seat) ? { seat, outcome: 'won', points: PAR } : { seat, outcome: 'lost', points: 0 },
      ),
    detail: ({ seat }) => `paddle ${seat + 1}`,
    scoring: () => [`- Auction: ${PAR} points for the highest bid.`],
    sheets: ({ state }, columns) => [
      {
        name: 'bids',
        about: 'a row for each bid',
        rows: state.bids.map((bid, seat) => ({ ...columns.game, ...columns.player(seat), bid })),
      },
    ],
    debrief: ({ state }) => ({ card: () => card(`The price was ${Math.max(...state.bids)}.`), charts: [] }),
  },
  computer: () => ({ do: 'low' }),
};
