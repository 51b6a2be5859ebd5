import type { Interaction, MessageComponentInteraction, ModalSubmitInteraction } from 'discord.js';
import type { Form } from '../discord/render.js';
import type { Reply } from '../discord/responder.js';
import type { Card } from '../lib/card.js';
import type { Draft } from '../match/play/draft.js';
import type { Actor } from '../match/state/roles.js';
import type { Snapshot } from '../match/state/snapshot.js';
import type { Runtime } from '../runtime/runtime.js';
import type { Cost } from './costs.js';

export interface Call<I extends Interaction = Interaction> {
  runtime: Runtime;
  interaction: I;
  actor: Actor;
  /** Defers the answer now, so that a wait which follows is not taken out of Discord's three seconds. No form can open after it. */
  defer(): void;
}

export type Pressed = Extract<Interaction, MessageComponentInteraction | ModalSubmitInteraction>;

/** A button, menu or form. Its id is `verb:subject:args`, and the subject is usually a game. */
export interface Press extends Call<Pressed> {
  subject: string;
  args: string[];
  /** What was chosen in a menu or typed in a form; null for a button. */
  value: string | null;
}

/** It is `relayed` if the bot repeats to other players what is typed in it. */
export type ControlForm = Form & { relayed: boolean };

/** A press can open a form only through `Control.form`, so none can skip the check on relayed text. */
export type Answer = Extract<Reply, { card: Card }>;

export interface Control {
  /** It changes the public board that it is on, so the click's token is lent to the outbox for that edit. */
  changesBoard?: boolean;
  /** A click by default. */
  cost?: Cost;
  /** The form that this press opens, or was sent from. `press` is then called only with what was typed. */
  form?(press: Press): ControlForm | undefined;
  press(press: Press): Promise<Answer>;
}

/** A control that answers from one change to the game that is its subject. */
export function changing(work: (draft: Draft, press: Press) => Answer): Control {
  return { press: (press) => press.runtime.queue.change(press.subject, (draft) => work(draft, press)) };
}

export function reading(work: (snapshot: Snapshot, press: Press) => Answer): Control {
  return { press: (press) => press.runtime.queue.read(press.subject, (snapshot) => work(snapshot, press)) };
}

/** The answer takes the place of the private message that was pressed. */
export function inPlace(card: Card): Answer {
  return { card, update: true };
}
