import type { Refused } from '../../contract.js';
import type { en } from '../words/en/index.js';

export type Reason = keyof typeof en.refusals;

export function refuse(reason: Reason): Refused {
  return { refused: reason };
}
