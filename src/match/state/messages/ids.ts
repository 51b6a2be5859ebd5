import { randomBytes } from 'node:crypto';

export type LobbyVerb = 'join' | 'leave' | 'start' | 'fill' | 'enlarge' | 'computer' | 'rules' | 'rematch' | 'chair';
export type SettingsVerb = 'settings' | 'setting' | 'set';
export type PlayVerb = 'panel' | 'move' | 'aim' | 'speak' | 'send' | 'script';
export type SeatVerb = 'more' | 'reminders' | 'substitute' | 'quit' | 'here' | 'sit' | 'agree' | 'ballot';
export type TalkVerb = 'talk' | 'ask';
export type RecordVerb = 'history' | 'story' | 'role' | 'seal';
export type TablesVerb = 'tables' | 'every';
export type QueryVerb = 'query' | 'answer';
export type WatchVerb = 'follow' | 'guess';
export type HostVerb = 'host' | 'release';

/** What a button, menu or form can ask of a game. Released names stay, since old messages carry them. */
type Verb =
  | LobbyVerb
  | SettingsVerb
  | PlayVerb
  | SeatVerb
  | TalkVerb
  | RecordVerb
  | HostVerb
  | QueryVerb
  | TablesVerb
  | WatchVerb
  | 'debrief'
  | 'sums';

export function controlId(verb: Verb, gameId: string, ...args: (string | number)[]): string {
  return [verb, gameId, ...args].join(':');
}

export function readControlId(id: string): { verb: string; subject: string; args: string[] } {
  const [verb = '', subject = '', ...args] = id.split(':');
  return { verb, subject, args };
}

export function randomKey(bytes: number): string {
  return randomBytes(bytes).toString('hex');
}
