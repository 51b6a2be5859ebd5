// What passes between the page and its server. Both compile this file, so it holds only types.

export type { Action, Entries, Entry, GameName } from './request.js';

export interface Named {
  id: string;
  name: string;
}

export interface PersonView extends Named {
  roles: string[];
  dmsClosed: boolean;
}

export interface PlaceView extends Named {
  kind: 'text' | 'thread' | 'dm';
  unread: number;
  pinged: boolean;
  /** The newest unread message. */
  latest?: { at: number; title: string };
}

export interface FileView {
  name: string;
  url: string;
  description: string;
  bytes: number;
  isPicture: boolean;
  spoiler: boolean;
}

export interface ChoiceView {
  label: string;
  value: string;
  description?: string;
  chosen?: boolean;
}

export interface ButtonControl {
  kind: 'button';
  id: string;
  label: string;
  style: string;
  url?: string;
  disabled: boolean;
}

export interface SelectControl {
  kind: 'select';
  id: string;
  label: string;
  choices: ChoiceView[];
  least: number;
  most: number;
  disabled: boolean;
}

/** One piece of a message, whether that is classic or made of components. */
export type PartView =
  | { kind: 'text'; text: string }
  | { kind: 'files'; files: FileView[] }
  | { kind: 'row'; controls: (ButtonControl | SelectControl)[] }
  | { kind: 'separator'; line: boolean }
  | { kind: 'card'; colour?: string; parts: PartView[] };

export interface MessageView {
  id: string;
  author: Named;
  at: number;
  /** Who used which command to get it. */
  cause?: string;
  /** The message whose button it answers. */
  sourceId?: string;
  /** The message that it replies to. */
  replyTo?: { author: string; excerpt: string };
  isPrivate: boolean;
  thinking: boolean;
  edited: boolean;
  pingsMe: boolean;
  parts: PartView[];
  threadId?: string;
}

/** An option of a command, or a field of a modal. */
export interface FieldView {
  name: string;
  label: string;
  hint: string;
  kind: 'line' | 'paragraph' | 'integer' | 'number' | 'choice' | 'file' | 'suggested';
  required: boolean;
  choices: ChoiceView[];
  value?: string;
  placeholder?: string;
  /** Bounds on a length, a number or a count of choices. */
  least?: number;
  most?: number;
}

export interface CommandView {
  path: string;
  description: string;
  fields: FieldView[];
}

export interface ModalView {
  title: string;
  /** A string is Markdown to show. */
  parts: (FieldView | string)[];
}

/** All that one person is shown in one place. */
export interface Screen {
  now: number;
  server: string;
  bot: Named;
  me: PersonView;
  people: PersonView[];
  roles: Named[];
  places: PlaceView[];
  here: PlaceView;
  /** The channel or thread last looked at. */
  channelId: string;
  firstUnreadId?: string;
  messages: MessageView[];
  commands: CommandView[];
}

export interface Outcome {
  /** The message that holds the answer. */
  messageId?: string;
  modal?: ModalView;
  suggestions?: ChoiceView[];
  note?: string;
  /** Nothing was done, and the action needs confirming. */
  warning?: string;
  error?: string;
}

/** An outcome travels with the screen it led to, so the page can point at the answer at once. */
export interface Update {
  screen: Screen;
  answers?: { ticket: number; outcome: Outcome };
}
