export type Value = string | number | boolean;

/** The settings that a host has changed, by key. A missing key means the default. */
export type Values = Record<string, Value>;

/** What other settings must become for a change to hold, by key. Null is back to the default. */
export type Overruled = Record<string, Value | null>;

export interface Choice {
  value: string;
  label: string;
  /** Why this lobby cannot have it. */
  refusal?: string;
}

/** One description serves the slash command's option, the lobby's Settings menu and the check of what was typed. */
export type Setting = {
  key: string;
  label: string;
  hint: string;
  /** Offered under Settings only, and not as an option of the command. */
  lobbyOnly?: boolean;
  /** Shown in place of its value, where other settings keep that from being the whole truth. */
  shownAs?: string;
} & (
  | { kind: 'choice'; choices: Choice[]; fallback: string }
  | { kind: 'flag'; fallback: boolean }
  | { kind: 'number'; min: number; max: number; fallback: number }
  | { kind: 'length'; fallback: number }
  | { kind: 'start' }
  | { kind: 'daily' }
);

export function choicesOf<Key extends string>(keys: readonly Key[], labels: Record<Key, string>): Choice[] {
  return keys.map((value) => ({ value, label: labels[value] }));
}
