import { ascending, best } from '../../../lib/lists.js';
import type { Seat } from '../../contract.js';
import type { Choice, Options, Spared } from './state.js';

/** All that counting votes needs. It is public, so the rules and the board share one count. */
export interface Ballot {
  revote: boolean;
  rule: Options['vote'];
  votes: Choice[];
  voters: Seat[];
}

export type Verdict = { out: Seat; votes: number } | { nominees: Seat[]; votes: number } | { spared: Spared };

export function votersFor(votes: Choice[], target: Seat | null): Seat[] {
  return ascending(votes.filter((vote) => vote.target === target).map((vote) => vote.by));
}

export function votedFor(votes: Choice[]): Seat[] {
  return ascending([...new Set(votes.flatMap(({ target }) => target ?? []))]);
}

export function majority(ballot: Ballot): number {
  return Math.floor(ballot.voters.length / 2) + 1;
}

/** Whether one player, or passing, has more than half of those entitled to vote. */
export function decided(ballot: Ballot): boolean {
  return ballot.votes.some(({ target }) => votersFor(ballot.votes, target).length >= majority(ballot));
}

/** What happens if the vote closes now. */
export function verdict(ballot: Ballot): Verdict {
  if (ballot.votes.length === 0) return { spared: 'no-votes' };
  const leaders = best(votedFor(ballot.votes), (seat) => votersFor(ballot.votes, seat).length);
  const [leader] = leaders;
  if (leader === undefined) return { spared: 'passed' };
  const votes = votersFor(ballot.votes, leader).length;
  if (votes <= votersFor(ballot.votes, null).length) return { spared: 'passed' };

  if (leaders.length > 1) {
    if (ballot.revote) return { spared: 'tied-again' };
    return leaders.length === ballot.voters.length ? { spared: 'all-tied' } : { nominees: leaders, votes };
  }
  const enough = ballot.revote || ballot.rule === 'plurality' || votes >= majority(ballot);
  return enough ? { out: leader, votes } : { spared: 'no-majority' };
}
