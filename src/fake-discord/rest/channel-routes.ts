import { z } from 'zod';
import { parse, text } from '../limits/parse.js';
import { Refusal } from '../refusal.js';
import type { Channel } from '../state/model.js';
import { channelPayload } from '../state/payloads.js';
import { type Call, demand, demandRightToPost, type Route, route, visibleChannel, visibleMessage } from './route.js';

const threadFields = z.object({
  name: text(1, 100),
  auto_archive_duration: z.literal([60, 1440, 4320, 10080]).nullish(),
});

// Discord's default is a private thread, so the type cannot be left out.
const newThread = threadFields.extend({ type: z.literal(11, 'only public threads (11) are modelled') });

const threadEdit = threadFields.partial().extend({
  archived: z.boolean().nullish(),
  locked: z.literal(false, 'locking is not modelled').nullish(),
});

function startThread({ world }: Call, parent: Channel, name: string, id?: string): object {
  if (parent.kind !== 'text' || parent.variant) throw new Refusal('wrongChannelType');
  demand(parent, 'CreatePublicThreads');
  if (id && world.channels.has(id)) throw new Refusal('threadExists');
  return channelPayload(world, parent.addThread(name, { ownerId: world.botId, id }));
}

function startThreadFromMessage(call: Call): object {
  const { channel, id } = visibleMessage(call);
  return startThread(call, channel, parse(threadFields, call.body).name, id);
}

function editThread(call: Call): object {
  const thread = visibleChannel(call);
  if (thread.kind !== 'thread') throw new Refusal('missingPermissions', 'only editing a thread is modelled');
  const { name, archived } = parse(threadEdit, call.body);
  if (thread.archived && archived !== false) throw new Refusal('threadArchived');
  if (archived === false) demandRightToPost(thread);
  if ((name || archived) && thread.ownerId !== call.world.botId) demand(thread, 'ManageThreads');
  thread.name = name ?? thread.name;
  thread.archived = archived ?? thread.archived;
  thread.announce('UPDATE');
  return channelPayload(call.world, thread);
}

function addThreadMember(call: Call): undefined {
  const thread = visibleChannel(call);
  const id = call.params.user_id ?? call.world.botId;
  if (thread.kind !== 'thread') throw new Refusal('wrongChannelType');
  if (thread.archived) throw new Refusal('threadArchived');
  demandRightToPost(thread);
  if (id !== call.world.botId && !thread.guild?.members.has(id)) throw new Refusal('unknownMember');
  thread.threadMembers.add(id);
  call.world.changed({ kind: 'channel', channel: thread });
}

export const channelRoutes: Route[] = [
  route('GET', '/channels/{channel_id}', (call) => channelPayload(call.world, visibleChannel(call))),
  route('PATCH', '/channels/{channel_id}', editThread),
  route('POST', '/channels/{channel_id}/threads', (call) =>
    startThread(call, visibleChannel(call), parse(newThread, call.body).name),
  ),
  route('POST', '/channels/{channel_id}/messages/{message_id}/threads', startThreadFromMessage),
  route('PUT', '/channels/{channel_id}/thread-members/@me', addThreadMember),
  route('PUT', '/channels/{channel_id}/thread-members/{user_id}', addThreadMember),
];
