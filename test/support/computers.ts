import { seeded } from '../../bench/seeded.js';
import { askComputer } from '../../src/match/play/computers/questions.js';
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

/** `question` may be a player's name. */
export function ask(whom: string, question: string): Action {
  return (draft, actor, game) =>
    askComputer(draft, actor, game.seat(whom), game.seat(question) < 0 ? question : game.seat(question));
}

/** What computers have said in the channel. */
export function remarks(game: TestMatch) {
  return game.channel.filter((text) => /^\*\*\w+ 🤖:\*\* /.test(text));
}
