import {
  type APIGuildMember,
  type APIInteractionGuildMember,
  RESTJSONErrorCodes as Code,
  GuildMember,
  type REST,
  Routes,
} from 'discord.js';
import { SECOND } from '../lib/time/units.js';
import type { Membership } from '../runtime/runtime.js';
import { hasCode } from './answers.js';
import type { Budget } from './budget.js';
import { persist } from './persist.js';

/** The person is waiting for an answer. */
const PATIENCE_MS = 3 * SECOND;

export function membershipIn(
  member: GuildMember | APIInteractionGuildMember | APIGuildMember | null,
  now: number,
): Membership {
  if (!member) return 'unknown';
  const until =
    member instanceof GuildMember
      ? member.communicationDisabledUntilTimestamp
      : Date.parse(member.communication_disabled_until ?? '');
  return (until ?? 0) > now ? 'timedOut' : 'member';
}

/** A click in a DM carries no member, and no event tells of a timeout without a privileged intent, so this asks. */
export async function askMembership(
  { rest, budget, now }: { rest: REST; budget: Budget; now(): number },
  guildId: string,
  userId: string,
): Promise<Membership> {
  const ask = async (): Promise<Membership> => {
    const member = (await budget.spend(() => rest.get(Routes.guildMember(guildId, userId)), true)) as APIGuildMember;
    if (!member.user) throw new Error('The answer is not Discord’s');
    return membershipIn(member, now());
  };
  return persist(ask, { forMs: PATIENCE_MS }).catch((error: unknown) =>
    hasCode(error, Code.UnknownMember) ? 'gone' : 'unknown',
  );
}
