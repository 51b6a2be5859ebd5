import { expect } from 'vitest';
import { seeded } from '../../bench/seeded.js';
import { moreCard } from '../../src/controls/more.js';
import { gameListCard } from '../../src/match/cards/game-list.js';
import { historyCard, roleCard, sealCard } from '../../src/match/cards/records.js';
import { rulesCard } from '../../src/match/cards/rules.js';
import { gameLine, statusCard } from '../../src/match/cards/status.js';
import { checkHost } from '../../src/match/host/authority.js';
import { hostPanel, panelFor } from '../../src/match/host/panel.js';
import { Refusal } from '../../src/match/state/refusal.js';
import { seatedAs } from '../../src/match/state/snapshot.js';
import { hear, readable } from '../../src/match/written/moves.js';
import { slashVote, sums, writeAloud } from './actions.js';
import { type Action, power, type TestMatch } from './match.js';

/** Ana is a player whom none of the secrets involve, and Zed only watches. */
const VIEWERS = ['Ana', 'Zed'];

/** What anyone can ask of any game. A new private answer goes here. */
const QUESTIONS: Action[] = [
  statusCard,
  ({ match }) => gameListCard([{ match }], 1, match.language),
  gameLine,
  panelFor,
  historyCard,
  roleCard,
  sealCard,
  rulesCard,
  sums(1),
  ...['votecount', 'who is still in'].map((text) => writeAloud(`@bot ${text}`)),
  (draft, actor) => moreCard(draft, actor, { reminders: true, notifiedOf: [] }),
  power('peek'),
  (draft, actor) => checkHost(draft, actor) ?? hostPanel(draft, actor),
];

/** A line written by DM, in `/vote`, and in the channel in every way that reaches the bot. */
export function writing(text: string): Action[] {
  return [
    (draft, actor) => hear(draft, seatedAs(draft, actor), readable(draft, text)),
    slashVote(text),
    writeAloud(`@bot ${text}`),
    writeAloud(text),
    writeAloud(`@bot ${text}`, { edited: true }),
    writeAloud(null, { by: 'mention' }),
    writeAloud(`@bot ${text}${'…'.repeat(1400)}`),
  ];
}

/** Hears each message as it is sent, where `messages` keeps only the last state of each. */
export function onOutgoing(game: TestMatch, listener) {
  const change = game.change.bind(game);
  game.change = (work) => {
    const [result, { outgoing }] = change((draft) => [work(draft), draft]);
    for (const message of outgoing) listener(message);
    return result;
  };
}

/**
 * Records every post and edit that reaches the viewers, whatever caused it, with its time, pings and button ids. Only
 * the game's id, markers, the id of a message replied to and the deal's seal are blanked out.
 */
export function watch(game: TestMatch) {
  const { id } = game.match;
  const ids = VIEWERS.map((name) => game.actor(name).id);
  const seen: string[] = [];
  const note = (shown: unknown) =>
    seen.push(
      JSON.stringify([game.now, shown])
        .replaceAll(id, 'game')
        .replace(/"replyTo":"\d+"/g, 'reply')
        .replace(/\b([0-9a-f]{64}|[0-9a-f]{32}|[0-9a-f]{12})\b/g, 'seal'),
    );

  onOutgoing(game, (message) => {
    if (message.to?.channelId || ids.includes(message.to?.userId)) note(message);
    // Anyone's DMs may be closed, and then everyone sees this.
    if (message.otherwise) note(message.otherwise);
  });

  const answer = (name: string, action: Action) => {
    try {
      return game.change((draft) => action(draft, game.actor(name), game));
    } catch (error) {
      if (error instanceof Refusal) return [error.message, error.card];
      throw error;
    }
  };
  /** Both viewers ask every question, and try these as well. */
  const look = (...attempts: Action[]) => {
    for (const name of VIEWERS) for (const action of [...QUESTIONS, ...attempts]) note([name, answer(name, action)]);
  };
  return { seen, look };
}

/**
 * The two games of a pair share one public course, drawn from `known`, and differ in everything drawn from `hidden`.
 * `pair` counts the pairs, and `secret` is one more in the second game than in the first.
 */
export function expectPairsAlike(play, pairs: number) {
  for (let pair = 0; pair < pairs; pair++) {
    const [first, second] = [0, 1].map((side) =>
      play({ pair, secret: pair + side, known: seeded(pair + 1), hidden: seeded(1000 + 2 * pair + side) }),
    );
    expect(first.filter((line) => line.includes('"userId"')).length).toBeGreaterThan(3);
    for (const [index, line] of first.entries()) expect(second[index], `a secret shows in pair ${pair}`).toBe(line);
    expect(second).toHaveLength(first.length);
  }
}
