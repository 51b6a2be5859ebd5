import { MessageFlags } from 'discord.js';
import { expect, test } from 'vitest';
import { renderNew } from '../../src/discord/render.js';
import { textsIn } from '../../src/fake-discord/limits/layout.js';
import { parseMessage } from '../../src/fake-discord/limits/message.js';
import { range } from '../../src/lib/lists.js';
import { pages } from '../../src/lib/pages.js';
import { HOUR } from '../../src/lib/time/units.js';
import { seatPanel } from '../../src/match/cards/panel.js';
import { historyCard } from '../../src/match/cards/records.js';
import { rulesCard } from '../../src/match/cards/rules.js';
import { statusCard } from '../../src/match/cards/status.js';
import { join, start } from '../../src/match/play/lobby.js';
import { makeMove } from '../../src/match/play/moves.js';
import { release } from '../support/actions.js';
import { power, TestMatch } from '../support/match.js';
import { LONG_NAMES } from '../support/names.js';
import { onOutgoing } from '../support/pairs.js';

const MARKER = '0123456789ab';

/** The stand-in's own check of a message, which throws where Discord would refuse. */
const check = (post, isPrivate = false) => {
  const { body } = renderNew(post, { marker: MARKER, isPrivate });
  const flags = MessageFlags.SuppressNotifications | MessageFlags.IsComponentsV2 | MessageFlags.Ephemeral;
  return parseMessage(JSON.parse(JSON.stringify(body)), flags);
};

test.each([8, 40])('200 players with 32-character names, in %i economies, fit every Discord limit', (economies) => {
  const game = new TestMatch('economy', 'Nora', { economies, rounds: 3, welfare: true }, { narrator: 'Nora' });
  const people = LONG_NAMES.map((name, seat) => ({ id: `${10n ** 18n + BigInt(seat)}`, name }));
  onOutgoing(game, ({ post, debrief }) => post && !debrief && check(post));
  const answers = [];

  for (const person of people) game.change((draft) => join(draft, person));
  game.change(start);
  game.change((draft) => {
    for (const seat of range(150)) {
      const { seats } = draft.match.state.tables.find((table) => table.seats.includes(seat));
      const move = { do: 'vandalise', target: seats.find((other) => other !== seat) };
      answers.push(seatPanel(draft, seat, 'vandalise'));
      makeMove(draft, people[seat], { move, id: game.inputId() });
      answers.push(seatPanel(draft, seat));
    }
  });
  game.does('Nora', (...input) => answers.push(power('peek')(...input)));
  for (const page of answers.flatMap(pages)) check({ card: page }, true);
  game.does('Nora', power('standings'));
  for (const _round of range(3)) game.deadline().wait(2 * HOUR);

  const { channelId } = game.match;
  const textIn = (threads) =>
    game.messages
      .filter(({ to, thread, post }) => to === channelId && Boolean(thread) === threads && post.card.lines.length > 0)
      .flatMap(({ post }) => textsIn(check(post).components))
      .join('\n');
  expect(textIn(false).match(/^\*\*\d+\.\*\* \\\*/gm)).toHaveLength(200);
  expect(textIn(true).match(/ vandalised /g)).toHaveLength(150);
});

test('so does a game of Mystery for 16, in Latvian, which is the longer', () => {
  const game = new TestMatch('cartel', 'Nora', { setup: 'mystery' }, { narrator: 'Nora', server: { language: 'lv' } });
  const people = LONG_NAMES.slice(0, 16).map((name, seat) => ({ id: `${10n ** 18n + BigInt(seat)}`, name }));
  onOutgoing(game, ({ post, debrief }) => post && !debrief && check(post));
  const look = (...cards) => {
    for (const page of cards.map((card) => game.read(card)).flatMap(pages)) check({ card: page }, true);
  };

  for (const person of people) game.change((draft) => join(draft, person));
  game.change(start);
  const board = game.messages.findLast(
    ({ reader, post }) => !reader && post.card?.rows?.flat().some(({ id }) => id.includes(':vote:')),
  );
  expect(board.post.card.rows.flat().filter(({ id }) => id.includes(':vote:'))).toHaveLength(16);
  // Each day votes out the first seat that is left, and the members sit first.
  for (let out = 0; game.match.status === 'running'; out++) {
    look(...range(16).map((seat) => (draft) => seatPanel(draft, seat)), rulesCard, statusCard);
    const { kind } = game.match.phase;
    for (const person of kind === 'day' ? people.slice(-9) : [])
      if (game.match.phase?.kind === 'day' && game.match.phase.clock.is !== 'held')
        game.change((draft) => makeMove(draft, person, { move: { do: 'vote', target: out / 2 }, id: game.inputId() }));
    if (game.match.phase?.kind === kind && game.match.phase.clock.is !== 'held') game.deadline();
    if (game.match.phase?.kind === kind) game.does('Nora', release);
  }
  look(historyCard);
  expect(game.match.state.winner).toBe('market');
});
