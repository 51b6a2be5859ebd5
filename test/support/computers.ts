import { seeded } from '../../bench/seeded.js';
import { askStep, takeStep, talkStep } from '../../src/controls/talk.js';
import { startAlone } from '../../src/match/play/computers/alone.js';
import { fillAndStart } from '../../src/match/play/lobby.js';
import { type Action, lobbyOf, type TestMatch } from './match.js';
import { rigged } from './secrets.js';

/** The first seats are the cartel and the next the Council, unless `order` deals them otherwise. After the deal, chance is seeded. */
export function filled(people: number, values = {}, { seed = 1, order = [0, 1, 2, 3, 4, 5, 6], ...options } = {}) {
  const [deal, chance] = [rigged([0, ...order.map((place) => place + 1)]), seeded(seed)];
  let draws = 0;
  // The first draw is for the computers' characters.
  const random = (below: number) => (draws++ <= order.length ? deal(below) : chance(below));
  return lobbyOf('cartel', people, { pace: 'live', ...values }, { random, ...options }).does('Ana', fillAndStart);
}

/** Ana plays alone. */
export function alone(wishes = {}, seed = 1) {
  return lobbyOf('cartel', 1, {}, { random: seeded(seed) }).does('Ana', (draft) => startAlone(draft, wishes));
}

function taps(step, path: string[]): Action {
  const spelled = (game) => path.map((each) => (game.seat(each) < 0 ? each : String(game.seat(each))));
  return (draft, actor, game) => takeStep(draft, actor, step, spelled(game));
}

/** The taps of Talk: a player's name or an empty one, what to say, and any second name. */
export const talk = (...path: string[]) => taps(talkStep, path);

/** An Ask button of an earlier release. `question` may be a player's name. */
export const ask = (whom: string, question: string) => taps(askStep, [whom, question]);

/** What computers have said in the channel. */
export function remarks(game: TestMatch) {
  return game.channel.filter((text) => /^\*\*\w+ 🤖:\*\* /.test(text));
}
