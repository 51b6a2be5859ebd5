import {
  type APIActionRowComponent,
  type APIAllowedMentions,
  type APIButtonComponentWithCustomId,
  type APIEmbed,
  type APIMessage,
  type APIModalInteractionResponseCallbackData,
  type APIStringSelectComponent,
  ButtonStyle,
  ComponentType,
  MessageFlags,
  type RawFile,
  TextInputStyle,
} from 'discord.js';
import type { Card, File, Row, Tone } from '../lib/card.js';
import { untagged, withoutTags } from '../lib/tags.js';
import { clip, fold } from '../lib/text.js';
import type { Post } from '../match/state/messages/outgoing.js';
import { notifies } from '../match/state/messages/outgoing.js';

const colours: Record<Tone, number> = {
  night: 0x5865f2,
  day: 0xf0b232,
  money: 0x23a55a,
  notice: 0x949ba4,
  ending: 0xeb459e,
};

const styles = {
  primary: ButtonStyle.Primary,
  success: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
  plain: ButtonStyle.Secondary,
} as const;

const MARK = '~';

type ActionRow = APIActionRowComponent<APIButtonComponentWithCustomId | APIStringSelectComponent>;

export interface Body {
  content?: string;
  embeds: APIEmbed[];
  components: ActionRow[];
  allowed_mentions: APIAllowedMentions;
}

/** A pop-up that asks for one piece of text. */
export interface Form {
  id: string;
  title: string;
  label: string;
  hint?: string;
  maxLength: number;
}

export const FORM_FIELD = 'text';

function renderRow(row: Row): ActionRow {
  if (Array.isArray(row)) {
    const components = row.map(
      ({ id, label, style }): APIButtonComponentWithCustomId => ({
        type: ComponentType.Button,
        custom_id: id,
        label: clip(label, 80),
        style: styles[style ?? 'plain'],
      }),
    );
    return { type: ComponentType.ActionRow, components };
  }
  const options = row.options.map(({ value, label, description }) => ({
    value,
    label: clip(label, 100),
    description: description ? clip(description, 100) : undefined,
  }));
  const placeholder = clip(row.placeholder, 150);
  return {
    type: ComponentType.ActionRow,
    components: [{ type: ComponentType.StringSelect, custom_id: row.id, placeholder, options }],
  };
}

/** The marker rides unseen in the first button's id. */
export function renderCard(tagged: Card, marker?: string): Body {
  const card = withoutTags({ ...tagged, pictures: undefined });
  const embed: APIEmbed = {
    title: card.title && clip(card.title, 256),
    description: clip(card.lines.join('\n').trim(), 4096) || undefined,
    color: colours[card.tone ?? 'notice'],
  };
  const components = (card.rows ?? []).map(renderRow);
  const first = components[0]?.components[0];
  if (marker && first) first.custom_id += MARK + marker;

  // Said on every message and every edit, since an edit does not inherit it.
  return { embeds: [embed], components, allowed_mentions: { parse: [] } };
}

/** Only a new message pings. An edit keeps the names in its text, silently. */
export function renderPost(post: Post, marker: string, isNew: boolean): Body {
  const { text, ping = [], card, replyTo } = post;
  return {
    ...(card ? renderCard(card, marker) : { embeds: [], components: [] }),
    content: [
      text && untagged(text),
      ping
        .map((id) => `<@${id}>`)
        .filter((mention) => !text?.includes(mention))
        .join(' '),
    ]
      .filter(Boolean)
      .join('\n'),
    allowed_mentions: { parse: [], users: ping },
    ...(isNew && !notifies(post) && { flags: MessageFlags.SuppressNotifications }),
    ...(isNew && replyTo && { message_reference: { message_id: replyTo, fail_if_not_exists: false } }),
  };
}

/** Only the letters and digits, since Discord may trim or strip anything else. */
function wordsOf({ content, embeds: [embed] }: Pick<Body, 'content' | 'embeds'>): string {
  return fold([content, embed?.title, embed?.description].join(' '));
}

/** Whether a message in the history is this post: by its marker, or by its words if it has no button to carry one. */
export function shows(message: APIMessage, post: Post, marker: string): boolean {
  const carried = markerIn(message);
  if (carried || message.components?.length) return carried === marker;
  return !post.card?.rows?.length && wordsOf(message) === wordsOf(renderPost(post, marker, true));
}

export interface Upload {
  body: object;
  files: RawFile[];
}

/** A body with its uploads. These replace whatever an edited message had; null leaves that as it is. */
export function withFiles(body: object, enclosed: File[] | null): Upload {
  if (!enclosed) return { body, files: [] };
  const attachments = enclosed.map(({ name, description }, id) => ({ id: String(id), filename: name, description }));
  return { body: { ...body, attachments }, files: enclosed.map(({ name, data }) => ({ name, data })) };
}

/** Format 1 also put markers in footers, and its last messages may still be in the outbox. */
export function markerIn(message: { components?: unknown; embeds?: unknown }): string | undefined {
  const shown = JSON.stringify([message.components, message.embeds]);
  return /"(?:custom_id":"[^"]*|text":")~([0-9a-f]{12})"/.exec(shown)?.[1];
}

export function withoutMarker(customId: string): string {
  return customId.split(MARK)[0] ?? customId;
}

export function renderForm({ id, title, label, hint, maxLength }: Form): APIModalInteractionResponseCallbackData {
  const style = maxLength > 100 ? TextInputStyle.Paragraph : TextInputStyle.Short;
  return {
    custom_id: id,
    title: clip(title, 45),
    components: [
      {
        type: ComponentType.Label,
        label: clip(label, 45),
        description: hint && clip(hint, 100),
        component: { type: ComponentType.TextInput, custom_id: FORM_FIELD, style, max_length: maxLength },
      },
    ],
  };
}
