import { uploadsIn } from '../limits/layout.js';
import { COMPONENTS_V2, EDIT_FLAGS, type MessageBody, SUPPRESS_EMBEDS } from '../limits/message.js';
import { invalid, Refusal } from '../refusal.js';
import { newAttachment } from '../state/attachments.js';
import { editMessage } from '../state/message.js';
import { type Contents, type Message, noContents } from '../state/model.js';
import type { Call } from './route.js';

/** An upload that no component refers to is shown to nobody, so it is not kept. */
function asV2(contents: Contents): Contents {
  const { content, embeds, components, attachments } = contents;
  if (content || embeds.length > 0) throw invalid('flags', 'Components V2 needs the content and embeds cleared');
  const named = uploadsIn(components);
  const missing = named.find((name) => !attachments.some(({ filename }) => filename === name));
  if (missing !== undefined) throw invalid('components', `the attachment ${missing} was not found`);
  return { ...contents, attachments: attachments.filter(({ filename }) => named.includes(filename)) };
}

/** What a message holds after this request: a field left out is kept, and null clears it. */
export function contentsAfter({ world, files }: Call, body: MessageBody, edited?: Message): Contents {
  const before = edited ?? noContents();
  const listed = (id: string) => body.attachments?.find((it) => String(it.id) === id);
  const kept = body.attachments === undefined ? before.attachments : before.attachments.filter(({ id }) => listed(id));
  if (kept.length + files.length > 10) throw new Refusal('tooManyFiles', 'more than 10 attachments');
  const added = files.map(({ slot, filename, data }) => {
    const details = listed(slot);
    return newAttachment(world, details?.filename ?? filename, data, details?.description ?? undefined);
  });
  const given: Contents = {
    content: body.content === undefined ? before.content : (body.content?.trim() ?? ''),
    embeds: body.embeds === undefined ? before.embeds : (body.embeds ?? []),
    components: body.components === undefined ? before.components : (body.components ?? []),
    attachments: [...kept, ...added],
  };
  const after = ((body.flags ?? 0) | (edited?.flags ?? 0)) & COMPONENTS_V2 ? asV2(given) : given;
  if (Object.values(after).every(({ length }) => length === 0)) throw new Refusal('emptyMessage', 'an empty message');
  return after;
}

export function applyEdit(call: Call, message: Message, body: MessageBody): void {
  if (message.deleted || message.channel.deleted) throw new Refusal('unknownMessage');
  if (message.channel.archived && !message.ephemeralFor) throw new Refusal('threadArchived');
  const contents = contentsAfter(call, body, message);
  if (typeof body.flags === 'number') message.flags = (message.flags & ~SUPPRESS_EMBEDS) | (body.flags & EDIT_FLAGS);
  editMessage(call.world, message, contents, body.allowed_mentions);
}
