import { describe, expect, test } from 'vitest';
import { sendPanel } from '../../../src/match/play/live/panels.js';
import { fillAndStart } from '../../../src/match/play/lobby.js';
import { asks, quit } from '../../support/actions.js';
import { cartelOf, economyOf, lobbyOf, move, power } from '../../support/match.js';
import { onOutgoing } from '../../support/pairs.js';

const TIE = { Ana: ['Cy', 'Di'], Di: ['Ana', 'Bo'] };

/** What the panels that Di, a nominee, and Cy have in this phase say once it has closed. */
function recaps(game, close = () => game.deadline()) {
  for (const name of ['Di', 'Cy']) game.change((draft) => sendPanel(draft, game.seat(name)));
  const panels = ['Di', 'Cy'].map((name) => game.messages.findLast(({ to }) => to === game.actor(name).id));
  close();
  return panels.map(({ text }) => text.split('\n').slice(1, -1).join('\n'));
}

describe('after a tie', () => {
  test('nobody is told that the day is over, or that they stayed, until the re-vote has closed', () => {
    const game = cartelOf(8).atDay().votes(TIE);
    const tied =
      'Day 1: what happened\nYou voted for **Ana**. The vote was tied between **Ana** and **Di**, so the day went on.';
    expect(recaps(game)).toEqual([`${tied} You were a nominee.`, tied]);
    expect(recaps(game).join()).not.toMatch(/is over|stayed|no move/);
    expect(recaps(game.votes({ Ana: ['Cy'] }))).toEqual([
      'Re-vote, Day 1: what happened\nAs a nominee, you had no vote. You stayed in the market.',
      'Re-vote, Day 1: what happened\nYou voted for **Ana**. You stayed in the market.',
    ]);
  });

  test('a re-vote that is called off is not said to follow', () => {
    const game = cartelOf(8).atDay().votes(TIE).deadline();
    expect(recaps(game, () => game.does('Ana', quit))[0]).toMatch(/what happened\nYou stayed in the market\.$/);
  });

  test('the board never says that a nominee spoke', () => {
    const game = cartelOf(8).atDay().votes(TIE).deadline().does('Ana', move('rest'));
    expect(game.last('🎤')).toContain('**Ana** rests their case\n**Di** may speak');
    expect(game.deadline().last('🎤')).toMatch(/Day 1\nThe nominees were \*\*Ana\*\* and \*\*Di\*\*\.\n\nClosed/);
  });
});

test('someone who left earlier is not told so as news of the last phase', () => {
  const game = cartelOf(6).does('Ana', move('bankrupt', 'Di')).does('Cy', move('inspect', 'Bo')).deadline();
  game.votes({ Ana: ['Cy', 'Ed', 'Flo'] });
  expect(game.dms('Di')[1]).toMatch(/You have left the market\nThe cartel bankrupted you\.\n\nThe market wins/);
});

test('the advice never to disclose a role is on the role card and the first day alone', () => {
  const game = cartelOf(6);
  const advised = new Set();
  onOutgoing(game, ({ post }) => post?.card?.lines.join().includes('Never disclose') && advised.add(post.card.title));
  expect([game.transcript, ...game.dms('Di')].map((text) => text.includes('Never disclose'))).toEqual([
    false,
    true,
    false,
  ]);
  game.deadline().deadline().deadline();
  expect([...advised]).toEqual(['☀️ Day 1']);
  expect(game.panel('Di')).not.toContain('Never disclose');
});

test('with relay off no message has a button that could only refuse, and they come back with it', () => {
  const game = cartelOf(8, {}, { narrator: 'Nora' }).does('Di', asks('May I?'));
  const relay = (on) => game.does('Mod', ({ match }) => void Object.assign(match, { relay: on }));
  const shown = () =>
    new Set(game.messages.flatMap(({ text }) => text.match(/(?<=\[)(Write|Ask the|Answer|Say)[^\]]*/g) ?? []));
  const atNight = shown();
  expect([...atNight].sort()).toEqual(['Answer Di', 'Ask the Narrator', 'Say', 'Write to the cartel']);
  expect(shown(relay(false)).size).toBe(0);
  expect(shown(relay(true))).toEqual(atNight);
  relay(false).does('Nora', power('advance')).does('Nora', power('advance')).votes(TIE).deadline();
  expect([game.match.phase.kind, shown().size]).toEqual(['speech', 0]);
  expect(shown(relay(true))).toContain('Write my speech');
});

test('a year’s debrief waits behind a button when one person played it', () => {
  const alone = lobbyOf('economy', 1, { rounds: 1 }).does('Ana', fillAndStart).deadline();
  expect([alone.match.debriefPosted, alone.last()]).toEqual([
    undefined,
    expect.stringMatching(/\[Rematch] \[Debrief] \[More]$/),
  ]);
  const together = economyOf(5, { rounds: 1 }).deadline();
  expect([together.match.debriefPosted, together.last('[Rematch]')]).toEqual([
    true,
    expect.stringMatching(/\[Rematch] \[More]$/),
  ]);
});
