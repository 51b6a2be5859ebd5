import { textsIn } from '../limits/layout.js';
import type { AllowedMentions } from '../limits/message.js';
import type { Message } from './model.js';
import { botMay } from './permissions.js';
import type { World } from './world.js';

const MENTION = /<@([!&]?)(\d+)>|@everyone|@here/g;

const ORDINARY_DEFAULT: AllowedMentions = { parse: ['users', 'roles', 'everyone'] };
const INTERACTION_DEFAULT: AllowedMentions = { parse: ['users'] };

/** Embeds never ping, so only the content and the text displays are read. */
export function pingsOf(world: World, message: Message, given: AllowedMentions | null | undefined): string[] {
  const allowed = given ?? (message.interaction ? INTERACTION_DEFAULT : ORDINARY_DEFAULT);
  const pings = new Set<string>();
  for (const [, sigil, id] of [message.content, ...textsIn(message.components)].join('\n').matchAll(MENTION)) {
    if (id === undefined) {
      if (allowed.parse?.includes('everyone') && reachesCrowds(message)) pings.add('everyone');
    } else if (sigil === '&') {
      const { guild } = message.channel;
      const exists = id === guild?.botRoleId || guild?.roles.some((role) => role.id === id);
      if (exists && allows(allowed, 'roles', id) && reachesCrowds(message)) pings.add(id);
    } else if (allows(allowed, 'users', id) && reaches(world, message, id)) {
      pings.add(id);
    }
  }
  if (allowed.replied_user && message.replyTo) pings.add(message.replyTo.authorId);
  return [...pings];
}

function allows(allowed: AllowedMentions, kind: 'users' | 'roles', id: string): boolean {
  return Boolean(allowed.parse?.includes(kind) || allowed[kind]?.includes(id));
}

function reaches(world: World, { channel, ephemeralFor }: Message, id: string): boolean {
  if (ephemeralFor) return id === ephemeralFor;
  return id === world.botId || id === channel.recipient?.id || Boolean(channel.guild?.members.has(id));
}

function reachesCrowds({ channel, ephemeralFor }: Message): boolean {
  return !ephemeralFor && botMay(channel, 'MentionEveryone');
}
