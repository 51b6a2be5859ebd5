/** What an input takes from its sender's allowance. */
export interface Cost {
  /** In clicks. */
  readonly units: number;
  /** It makes a picture, a file or a thread. A person has one such thing in progress at a time. */
  readonly heavy?: true;
}

export const costs = {
  /** Also a command, a form or a keystroke of autocomplete, unless its record says otherwise. */
  click: { units: 1 },
  /** It reads many games. */
  lookUp: { units: 2 },
  /** A DM or a mention. This lets through one a second, which is as fast as Discord lets the bot answer. */
  message: { units: 5 },
  /** One picture or one small file. */
  attachment: { units: 5, heavy: true },
  /** A new game with a thread of its own. */
  thread: { units: 5, heavy: true },
  report: { units: 10, heavy: true },
  export: { units: 20, heavy: true },
} as const satisfies Record<string, Cost>;
