const DISCORD_EPOCH = Date.UTC(2015, 0, 1);

/** The lowest id that Discord could give anything at this time. */
export function snowflakeAt(time: number): string {
  return String(BigInt(Math.floor(time) - DISCORD_EPOCH) << 22n);
}
