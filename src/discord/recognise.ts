import { type APIMessage, ComponentType, MessageFlags } from 'discord.js';
import { untagged } from '../lib/tags.js';
import { fold } from '../lib/text.js';
import type { Post } from '../match/state/messages/outgoing.js';
import { words } from '../match/words/index.js';
import { containerId, mention, SMALL } from './render.js';

/* Reads the bot's own messages back, as the API gives them or as discord.js holds them. Earlier releases sent embeds. */

interface Part {
  type: ComponentType;
  content?: string;
  customId?: string | null;
  components?: readonly Part[];
}

interface Sent {
  content: string;
  embeds: readonly { title?: string | null; description?: string | null }[];
  components?: readonly Part[];
}

function flatten(parts: readonly Part[] = []): Part[] {
  return parts.flatMap((part) => (part.components ? flatten(part.components) : part));
}

export function linesIn({ content, embeds: [embed], components }: Sent): string[] {
  const texts = [content, embed?.title, embed?.description, ...flatten(components).map((part) => part.content)];
  return texts.flatMap((text) => (text ? text.split('\n') : []));
}

/** The line above a DM's card, which names its game. */
export function headingIn({ content, components: [first] = [] }: Sent): string | undefined {
  return (first?.content?.slice(SMALL.length) ?? content).split('\n')[0] || undefined;
}

/** Format 1 also put markers in footers, and its last messages may still be in the outbox. */
export function markerIn(message: { components?: unknown; embeds?: unknown }): string | undefined {
  const shown = JSON.stringify([message.components, message.embeds]);
  return /"(?:custom_id":"[^"]*|text":")~([0-9a-f]{12})"/.exec(shown)?.[1];
}

/** Only the first control can carry it, and writing out a whole panel for every tap is slow. */
export function markerOfFirstControl({ components }: Sent): string | undefined {
  return markerIn({ components: { custom_id: flatten(components).find((part) => part.customId)?.customId } });
}

const FORGOTTEN = new RegExp(
  Object.values(words)
    .map(({ play }) => play.forgotten)
    .join('|'),
);

/** Only letters and digits count, since Discord may trim or strip anything else. */
function says(message: APIMessage, { text, ping = [], card }: Post): boolean {
  const said = linesIn(message).map(fold);
  const wanted = untagged([text, card?.title, ...(card?.lines ?? [])].join('\n')).split('\n');
  // Somebody may have been forgotten since it was sent. That takes their ping and their lines away, and replaces their name.
  const isSaid = (line: string): boolean => {
    const [start = '', next = ''] = line.split(FORGOTTEN, 2).map(fold);
    return said.some((each) => each.startsWith(start) && each.includes(next.slice(0, 30), start.length));
  };
  return wanted.every(isSaid) && ping.every((id) => message.content.includes(mention(id)));
}

/** Whether a message in the history is this post: by its marker, or by its words if it has nothing to carry one. */
export function shows(message: APIMessage, post: Post, marker: string): boolean {
  const carried = markerIn(message);
  if (carried) return carried === marker;
  if ((message.flags ?? 0) & MessageFlags.IsComponentsV2)
    return message.components?.find(({ type }) => type === ComponentType.Container)?.id === containerId(marker);
  const { card } = post;
  const couldBeIt = !card || (!card.rows?.length && (card.plain || message.embeds.length > 0));
  return couldBeIt && !message.components?.length && says(message, post);
}
