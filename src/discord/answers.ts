import { RESTJSONErrorCodes as Code, DiscordAPIError } from 'discord.js';
import { type Obstacle, Undeliverable } from '../runtime/outbox/sender.js';

export const DMS_OPENED_TOO_FAST = 40003;
export const QUARANTINED = 20026;
const NO_SHARED_SERVER = 50278;

const obstacles: Record<number, Obstacle> = {
  [Code.CannotSendMessagesToThisUser]: 'closed-dm',
  [NO_SHARED_SERVER]: 'closed-dm',
  [QUARANTINED]: 'closed-dm',
  [Code.UnknownChannel]: 'no-channel',
  [Code.UnknownGuild]: 'no-permission',
  [Code.MissingAccess]: 'no-permission',
  [Code.MissingPermissions]: 'no-permission',
  [Code.ThreadLocked]: 'no-permission',
  [Code.UnknownMessage]: 'no-message',
};

/** Codes that speak of Discord's own state, and not of the request. */
const PASSING: number[] = [
  Code.GeneralError,
  DMS_OPENED_TOO_FAST,
  Code.SendMessagesHasBeenTemporarilyDisabled,
  Code.CloudflareIsBlockingYourRequest,
  Code.APIResourceOverloaded,
];

/** A proxy may answer in JSON too. Discord's answers here are a list, or something with an id, or a member. */
export function checkShape(answer: unknown): unknown {
  if (Array.isArray(answer) || (answer instanceof Object && ('id' in answer || 'user' in answer))) return answer;
  throw new Error('The answer is not Discord’s');
}

export function hasCode(error: unknown, ...codes: number[]): boolean {
  return error instanceof DiscordAPIError && codes.includes(Number(error.code));
}

/** Only an error in JSON with a known code is Discord's final word. Anything else may pass. */
export function isFinal(error: unknown): error is DiscordAPIError {
  if (!(error instanceof DiscordAPIError) || typeof error.code !== 'number') return false;
  return error.code in obstacles || (error.code in Code && !PASSING.includes(error.code));
}

/** Throws the error again, in the outbox's terms if it is final. */
export function explain(error: unknown): never {
  throw isFinal(error) ? new Undeliverable(obstacles[Number(error.code)] ?? 'rejected', { cause: error }) : error;
}
