import { randomBytes } from 'node:crypto';

/** What a button, menu or form can ask of a game. Released names stay, since old messages carry them. */
export type Verb =
  | 'join'
  | 'leave'
  | 'start'
  | 'computer'
  | 'rules'
  | 'settings'
  | 'setting'
  | 'set'
  | 'panel'
  | 'move'
  | 'aim'
  | 'speak'
  | 'more'
  | 'reminders'
  | 'substitute'
  | 'quit'
  | 'here'
  | 'sit'
  | 'agree'
  | 'host'
  | 'release'
  | 'rematch'
  | 'script';

export function controlId(verb: Verb, gameId: string, ...args: (string | number)[]): string {
  return [verb, gameId, ...args].join(':');
}

export function randomKey(bytes: number): string {
  return randomBytes(bytes).toString('hex');
}
