export const Op = {
  heartbeat: 1,
  identify: 2,
  presence: 3,
  resume: 6,
  reconnect: 7,
  invalidSession: 9,
  hello: 10,
  ack: 11,
} as const;

/** Any frame but a dispatch. */
export function frameOf(op: number, d: unknown): string {
  return JSON.stringify({ op, d, s: null, t: null });
}
