import { type APIApplication, ApplicationFlags, type REST, Routes } from 'discord.js';

/** What the developer portal has for the bot just now. */
export async function readApplication(rest: REST): Promise<APIApplication> {
  return (await rest.get(Routes.currentApplication())) as APIApplication;
}

/** An application that belongs to a team has a made-up user for its owner, whom nobody can write to. */
export function ownerIdOf({ team, owner }: APIApplication): string | undefined {
  return team?.owner_user_id ?? owner?.id;
}

export function allowsContent({ flags }: APIApplication): boolean {
  return (flags & (ApplicationFlags.GatewayMessageContent | ApplicationFlags.GatewayMessageContentLimited)) !== 0;
}
