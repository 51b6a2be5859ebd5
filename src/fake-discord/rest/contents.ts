import { COMPONENTS_V2, type MessageBody } from '../limits/message.js';
import { invalid, Refusal } from '../refusal.js';
import { newAttachment } from '../state/attachments.js';
import { editMessage } from '../state/message.js';
import { type Contents, type Message, noContents } from '../state/model.js';
import type { Call } from './route.js';

/** What a message holds after this request: a field left out is kept, and null clears it. */
export function contentsAfter({ world, files }: Call, body: MessageBody, before: Contents = noContents()): Contents {
  const listed = (id: string) => body.attachments?.find((it) => String(it.id) === id);
  const kept = body.attachments === undefined ? before.attachments : before.attachments.filter(({ id }) => listed(id));
  if (kept.length + files.length > 10) throw new Refusal('tooManyFiles', 'more than 10 attachments');
  const added = files.map(({ slot, filename, data }) => {
    const details = listed(slot);
    return newAttachment(world, details?.filename ?? filename, data, details?.description ?? undefined);
  });
  const isLayout = (body.flags ?? 0) & COMPONENTS_V2 || before.layout.length > 0;
  const after: Contents = {
    content: body.content === undefined ? before.content : (body.content?.trim() ?? ''),
    embeds: body.embeds === undefined ? before.embeds : (body.embeds ?? []),
    components: body.components === undefined ? before.components : (body.components ?? []),
    layout: body.layout === undefined ? before.layout : (body.layout ?? []),
    attachments: [...kept, ...added],
  };
  if (isLayout && (after.content || after.embeds.length > 0))
    throw invalid('flags', 'Components V2 needs the content and embeds cleared');
  if (body.layout !== undefined) after.components = [];
  if (Object.values(after).every(({ length }) => length === 0)) throw new Refusal('emptyMessage', 'an empty message');
  return after;
}

export function applyEdit(call: Call, message: Message, body: MessageBody): void {
  if (message.deleted || message.channel.deleted) throw new Refusal('unknownMessage');
  if (message.channel.archived && !message.ephemeralFor) throw new Refusal('threadArchived');
  const contents = contentsAfter(call, body, message);
  message.flags |= (body.flags ?? 0) & COMPONENTS_V2;
  editMessage(call.world, message, contents, body.allowed_mentions);
}
