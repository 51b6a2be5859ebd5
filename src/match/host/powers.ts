import type { Seat } from '../../games/contract.js';
import type { Button, Card } from '../../lib/card.js';
import type { Frozen } from '../../lib/frozen.js';
import { nameOf } from '../../lib/text.js';
import { describeUse } from '../cards/host-log.js';
import type { Draft } from '../play/draft.js';
import { cancelLobby } from '../play/lobby.js';
import { moveTo } from '../play/post.js';
import { whyNotAdvance } from '../play/practice.js';
import type { Person, Running } from '../state/match.js';
import { running, type Snapshot } from '../state/snapshot.js';
import { type Power, powerNames } from '../words/en/powers.js';
import type { Request, Use } from './effects.js';
import * as effects from './effects.js';
import { makeLastRound, whyNotLastRound } from './last-round.js';
import { changeWelfare, whyNoChange } from './welfare.js';

/** What must be asked of whoever uses a power: as an option of the command, or as a next step on the panel. */
export type Detail = 'player' | 'substitute' | 'successor' | 'text' | 'length' | 'channel' | 'change' | 'confirmation';

export interface PowerRow {
  /** For Discord's command picker, which has no Latvian. */
  description: string;
  /** What someone with a stake in the game may do with it. */
  withStake: 'free' | 'once-a-phase' | 'petition' | 'never';
  details?: Detail[];
  /** The seats that its menu lists, if not all that are playing. */
  seats?(match: Frozen<Running>): Seat[];
  /** Its row on the host's panel, and when it is there if not always. */
  button: { row: number; style?: Button['style']; when?(match: Frozen<Running>): boolean };
  /** Its button is good only for the phase that it was drawn in. */
  phaseBound?: true;
  /** The command can name a game in another channel. */
  remote?: true;
  /** Used on the overview of several tables, it is used at each of them. */
  everyTable?: true;
  /** Any player may use it on a game that has lost its channel. */
  rescues?: true;
  /** It needs no petition in a broken game, which cannot ask its table and has no result left to protect. */
  despiteFault?: true;
  /** Every use is announced, but the list at the end names it once a phase. */
  loggedOnce?: true;
  /** Why nobody can use it now. It then has no button, and a petition for it lapses. */
  obstacle?(snapshot: Snapshot): string | null;
  /** Returns what only its user may see, if anything. */
  run(draft: Draft, use: Use): Card | undefined;
  inLobby?(draft: Draft, actor: Person, request: Request): void;
}

/** There is no power to pick roles, move for a player or edit tokens. */
export const powers: Record<Power, PowerRow> = {
  advance: {
    description: 'End this phase now',
    withStake: 'petition',
    button: { row: 0, style: 'primary' },
    phaseBound: true,
    obstacle: whyNotAdvance,
    run: effects.advance,
  },
  pause: {
    description: 'Stop the clock for a while',
    withStake: 'once-a-phase',
    button: { row: 0, when: ({ pause }) => !pause },
    everyTable: true,
    run: effects.pause,
  },
  resume: {
    description: 'Start the clock again',
    withStake: 'free',
    button: { row: 0, when: ({ pause }) => pause !== null },
    everyTable: true,
    run: effects.resume,
  },
  extend: {
    description: 'Give this phase more time',
    withStake: 'once-a-phase',
    details: ['length'],
    button: { row: 0 },
    phaseBound: true,
    everyTable: true,
    run: effects.extend,
  },
  say: {
    description: 'Speak to the table through the bot, under your name',
    withStake: 'free',
    details: ['text'],
    button: { row: 1 },
    loggedOnce: true,
    everyTable: true,
    run: effects.say,
  },
  standings: {
    description: 'Put up the standings as one picture that follows the game, for a projector',
    withStake: 'free',
    button: { row: 1 },
    loggedOnce: true,
    obstacle: ({ game, words }) => (game.wording.standings ? null : words.host.noStandings),
    run: effects.standings,
  },
  peek: {
    description: 'Look at the secrets. The table is told, unless you narrate',
    withStake: 'never',
    button: { row: 1 },
    loggedOnce: true,
    run: effects.peek,
  },
  replace: {
    description: 'Find a substitute for a player',
    withStake: 'petition',
    details: ['player', 'substitute'],
    button: { row: 2 },
    run: effects.replace,
  },
  computer: {
    description: 'Give a seat that is on offer to a computer player',
    withStake: 'free',
    details: ['player'],
    seats: ({ offers }) => offers.map(({ seat }) => seat),
    button: { row: 2, when: ({ offers }) => offers.length > 0 },
    run: effects.computer,
  },
  remove: {
    description: 'Take a player out, as if they had quit',
    withStake: 'petition',
    details: ['player', 'confirmation'],
    button: { row: 2 },
    run: effects.remove,
    inLobby: effects.removeFromLobby,
  },
  move: {
    description: 'Bring a game to this channel',
    withStake: 'free',
    details: ['channel'],
    button: { row: 3 },
    remote: true,
    rescues: true,
    run: effects.move,
    inLobby: (draft, _actor, { venue }) => venue && moveTo(draft, venue),
  },
  transfer: {
    description: 'Make someone else the host',
    withStake: 'free',
    details: ['successor'],
    button: { row: 3 },
    everyTable: true,
    run: effects.transfer,
    inLobby: effects.transferLobby,
  },
  welfare: {
    description: 'Switch Welfare on or off for an economy from the next round, or put that to its vote',
    withStake: 'never',
    details: ['change'],
    button: { row: 2 },
    obstacle: whyNoChange,
    run: changeWelfare,
  },
  finish: {
    description: 'Make this round the last, so that the year has winners and a debrief',
    withStake: 'petition',
    details: ['confirmation'],
    button: { row: 3 },
    obstacle: whyNotLastRound,
    run: makeLastRound,
  },
  end: {
    description: 'End the game, or close its lobby',
    withStake: 'petition',
    details: ['confirmation'],
    button: { row: 3, style: 'danger' },
    remote: true,
    despiteFault: true,
    everyTable: true,
    run: effects.end,
    inLobby: (draft, actor) => cancelLobby(draft, draft.words.lobby.cancelled(nameOf(actor))),
  },
};

export function asPower(name: string | undefined): Power | undefined {
  return powerNames.find((each) => each === name);
}

const MOST_LOGGED = 200;

/** Does it with no more checks of who asked. Gives its user's private answer, or else the sentence that announced it. */
export function carryOut(draft: Draft, use: Omit<Use, 'log'>): Card | string {
  const { power, by } = use;
  const { log, phase } = running(draft);
  const { kind, number } = phase;
  let told = '';
  const write: Use['log'] = (details) => {
    const entry = { power, by: by && { id: by.id, name: by.name }, phase: { kind, number }, ...details };
    const repeated = powers[power].loggedOnce && log.some((each) => JSON.stringify(each) === JSON.stringify(entry));
    if (!repeated && log.length < MOST_LOGGED) log.push(entry);
    told = describeUse(draft, entry);
    return told;
  };
  return powers[power].run(draft, { ...use, log: write }) ?? told;
}
