import { seeded } from '../../bench/seeded.js';
import { suspicions } from '../../src/games/cartel/computer/beliefs.js';
import { computer } from '../../src/games/cartel/computer/moves.js';
import { voice } from '../../src/games/cartel/computer/talk.js';
import { firstPhase } from '../../src/games/cartel/rules/deal.js';
import { rules } from '../../src/games/cartel/rules/index.js';
import { optionsSchema } from '../../src/games/cartel/rules/state.js';
import { plainContext } from '../../src/games/plain-text.js';
import { NAMES } from './names.js';

export const [ANA, BO, CY, DI, ED, FLO, GUS, HAL, IVY] = NAMES.keys();

const DEAL = ['cartel', 'cartel', 'council', 'bank', ...Array(5).fill('entrepreneur')];

/** Cartel's rules and its voice alone, from Day 1. Ana and Bo are the cartel, Cy the Council and Di the Bank. */
export class TableTalk {
  state;
  said = [];
  language = 'en';
  character = 0;
  level = 'normal';

  constructor(setup = 'inquiry', roles = DEAL) {
    this.state = firstPhase(roles, optionsSchema.parse({ setup, opening: 'day' }));
  }

  view(seat) {
    return rules.view(this.state, seat);
  }

  turn(seed = 1) {
    const { said, character, level } = this;
    return { said: [...said], character, level, random: seeded(seed), turn: 1, patient: false };
  }

  does(seat, verb, target?) {
    this.state = rules.move(this.state, seat, { do: verb, target }).state;
    return this;
  }

  votes(target, ...voters) {
    for (const voter of voters) this.does(voter, 'vote', target);
    return this;
  }

  close() {
    this.state = rules.close(this.state).state;
    return this;
  }

  #remember(seat, memo, prompted) {
    const { day, phase } = this.state;
    if (memo) this.said.push({ seat, number: day, prompted, memo, room: phase === 'night' ? 'cartel' : undefined });
  }

  says(by, ...sayings) {
    const view = this.view(this.state.phase === 'night' ? by : 'public');
    this.#remember(by, voice.hear(view, { by, sayings }, this.said), false);
    return this;
  }

  /** Gives the answer. */
  tells(by, to, ...sayings) {
    this.says(by, ...sayings);
    const answer = voice.answer(this.view(to), { by, to, sayings }, this.turn(), plainContext(NAMES, this.language));
    this.#remember(to, answer.memo, true);
    return answer;
  }

  /** A computer's turn. Gives its move and its remark. */
  plays(seat, seed = 1) {
    const [view, turn] = [this.view(seat), this.turn(seed)];
    const move = computer(view, turn);
    const remark = voice.remark(view, move, turn, plainContext(NAMES, this.language));
    this.#remember(seat, remark?.memo, false);
    if (move) this.does(seat, move.do, move.target);
    return { ...move, ...remark };
  }

  odds(seat) {
    return suspicions(this.view(seat), this.turn());
  }
}

/** Day 2, after Ed led the table onto honest Ivy, and a quiet night. */
export function dayTwo(setup?, roles?) {
  return new TableTalk(setup, roles).votes(IVY, ED, ANA, BO, CY, DI).close().close();
}

/** Everything that can be said, about a few seats. */
export function everySaying(seats) {
  const reasons = ['silent', 'led', 'followed', 'switched', 'claimed', 'manner'].map((is) => ({ is }));
  const roles = ['council', 'bank', 'whistleblower', 'entrepreneur', 'cartel'];
  return [
    ...seats.flatMap((seat) => [
      ...[undefined, ...reasons, { is: 'voted', target: seats[0] }, { is: 'did-not-vote', target: seats[0] }].flatMap(
        (reason) => ['accuse', 'defend'].map((act) => ({ act, seat, reason })),
      ),
      ...['urge', 'agree', 'disagree', 'ask-why', 'ask-whom', 'plan-pick', 'report-loan'].map((act) => ({ act, seat })),
      ...[true, false].map((cartel) => ({ act: 'report-inspection', seat, cartel })),
      { act: 'ask-why', seat, day: 1 },
      { act: 'report-clue', seats: [seat, seats[0]] },
      { act: 'confess', partners: [seat] },
      { act: 'plan-claim', seat, role: 'bank' },
    ]),
    ...roles.map((role) => ({ act: 'claim', role })),
    ...['agree', 'disagree', 'ask-why', 'ask-whom'].map((act) => ({ act })),
    ...['cartel-size', 'roles', 'who-left', 'votes', 'what-now'].map((topic) => ({ act: 'ask-fact', topic })),
    ...['greeting', 'thanks', 'farewell', 'laugh'].map((kind) => ({ act: 'chat', kind })),
  ];
}
