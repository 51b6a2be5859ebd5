/** The time of day, for Discord and the bot alike. It is put forward while the bot is down, so no club is waited for. */
export class Calendar {
  aheadMs = 0;

  readonly now = (): number => Date.now() + this.aheadMs;

  skipTo(time: number): void {
    this.aheadMs += Math.max(0, time - this.now());
  }
}
