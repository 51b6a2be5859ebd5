import type { StandIn } from '../../../src/fake-discord/index.js';
import type { Deafness } from '../outages.js';
import type { Finding } from './finding.js';

const ANSWER_WITHIN_MS = 3000;

/**
 * The bot cannot be late in answering a click that has not reached it. That goes by when the click was made, since one
 * from an outage's last seconds runs out after the outage has ended.
 */
export function judgeAnswers({ lateAnswers }: Pick<StandIn, 'lateAnswers'>, deaf: Deafness[]): Finding[] {
  return lateAnswers
    .filter(({ madeAt }) => !deaf.some(({ from, to }) => madeAt > from - ANSWER_WITHIN_MS && madeAt < to))
    .map(({ violation, madeAt }) => ({
      kind: 'late',
      what: `${violation}, ${Math.round(madeAt / 1000)} s into the run`,
    }));
}
