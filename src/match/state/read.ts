import { gameOf } from '../../games/registry.js';
import { type Finished, type Match, matchSchema } from './match.js';
import { readStored } from './stored.js';
import { fromFormat1 } from './upgrades/format-1.js';
import { fromFormat2 } from './upgrades/format-2.js';

export function readMatch(data: string): Match {
  const match = readStored(matchSchema, data, { 1: fromFormat1, 2: fromFormat2 });
  if ('state' in match) match.state = gameOf(match.kind).stateSchema.parse(match.state);
  return match;
}

export function readFinished(data: string): Finished {
  const match = readMatch(data);
  if (match.status !== 'over') throw new Error(`Game ${match.id} is not over`);
  return match;
}
