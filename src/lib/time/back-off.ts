export interface Rests {
  first: number;
  longest: number;
}

/** How long to rest, having rested `times` already. Each rest is twice the last. */
export function backOff({ first, longest }: Rests, times: number): number {
  return Math.min(longest, first * 2 ** times);
}
