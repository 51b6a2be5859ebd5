import { seatPanel } from '../../src/match/cards/panel.js';
import { sumsCard } from '../../src/match/cards/records.js';
import { release as releaseResult } from '../../src/match/host/authority.js';
import { agree as agreeTo } from '../../src/match/host/petitions.js';
import { answerQuery, askNarrator } from '../../src/match/host/queries.js';
import { checkLobbyHost, leave as leaveLobby, start as startGame } from '../../src/match/play/lobby.js';
import { makeMove } from '../../src/match/play/moves.js';
import { erase } from '../../src/match/play/privacy.js';
import { noteActivity, quietUntilNow } from '../../src/match/play/seats/idleness.js';
import { quit as quitSeat } from '../../src/match/play/seats/quitting.js';
import { takeSeat as takeOffered } from '../../src/match/play/seats/substitutes.js';
import { changeSetting } from '../../src/match/play/settings.js';
import { running, seatedAs } from '../../src/match/state/snapshot.js';
import { phaseKey } from '../../src/match/state/time/phase.js';
import { answerAddressed } from '../../src/match/written/channel.js';
import { hear, readable } from '../../src/match/written/moves.js';
import { speak } from '../../src/match/written/speak.js';
import { ADDRESS } from '../../src/match/written/text/tokens.js';
import { voteByCommand } from '../../src/match/written/vote-command.js';
import { type Action, power } from './match.js';

// What the buttons and forms do to a match. Those that fit as they are, such as `join`, come straight from src/.

export const start: Action = (draft, actor) => {
  checkLobbyHost(draft, actor);
  startGame(draft);
};

export const leave: Action = (draft, { id }) => leaveLobby(draft, id);

export const quit: Action = (draft, actor) => quitSeat(draft, seatedAs(draft, actor));

export const forgetMe: Action = (draft, { id }) => erase(draft, id);

export const agree: Action = (draft, actor) => agreeTo(draft, actor, running(draft).petition.id);

/** The narrator's Reveal, and the Accountant's Deal. */
export const release: Action = (draft, actor) => releaseResult(draft, actor, phaseKey(running(draft).phase));

export function asks(text: string): Action {
  return (draft, actor) => askNarrator(draft, actor, text);
}

export function answers(name: string, text: string): Action {
  return (draft, actor, game) => answerQuery(draft, actor, game.actor(name).id, text);
}

/** Any message in the game's channel. */
export const chatter: Action = (draft, { id }) => {
  for (const seat of quietUntilNow(draft, [id])) noteActivity(draft, seat);
};

/** What Sums shows under a round's report. */
export function sums(round: number, group = 0): Action {
  return (draft, _, { events }) =>
    sumsCard(
      draft,
      events.filter((event) => event.round === round && event.table === group),
    );
}

export function set(key: string, typed: string): Action {
  return (draft) => changeSetting(draft, key, typed);
}

export function moveGame(channelId: string) {
  return power('move', { venue: { channelId, threads: true } });
}

export function takeSeat(holder: string): Action {
  return (draft, actor, game) => {
    const { call } = running(draft).offers.find(({ seat }) => seat === game.seat(holder));
    return seatPanel(draft, takeOffered(draft, actor, call));
  };
}

export function say(room: 'cartel' | 'lounge' | 'floor', text: string): Action {
  return (draft, actor) => speak(draft, actor, text, room === 'cartel' ? 'table' : room);
}

/** A DM that can be read in only one way. */
export function write(typed: string): Action {
  return (draft, actor, game) => {
    const { moves, sure } = hear(draft, seatedAs(draft, actor), readable(draft, typed));
    if (!sure) throw new Error(`“${typed}” would be answered with a question`);
    return makeMove(draft, actor, { move: moves[0], id: game.inputId() }).text;
  };
}

/** A channel message that mentions the bot as `@bot`, or else replies to it. Null is text that Discord withholds. */
export function writeAloud(typed: string | null, details = {}): Action {
  return (draft, actor, game) =>
    answerAddressed(draft, {
      id: game.inputId(),
      userId: actor.id,
      channelId: draft.match.channelId,
      text: typed?.replaceAll('@bot', ADDRESS) ?? null,
      by: typed?.includes('@bot') ? 'mention' : 'reply',
      edited: false,
      ...details,
    });
}

export function slashVote(typed: string): Action {
  return (draft, actor, game) => voteByCommand(draft, actor, typed, game.inputId());
}
