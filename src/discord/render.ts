import {
  type APIActionRowComponent,
  type APIButtonComponentWithCustomId,
  type APIComponentInContainer,
  type APIContainerComponent,
  type APIMessageTopLevelComponent,
  type APIModalInteractionResponseCallbackData,
  type APIStringSelectComponent,
  type APITextDisplayComponent,
  ButtonStyle,
  ComponentType,
  MessageFlags,
  type RawFile,
  TextInputStyle,
} from 'discord.js';
import type { Card, File, Row, Tone } from '../lib/card.js';
import { clipToSize, MESSAGE_SIZE, sizeOf } from '../lib/pages.js';
import { untagged, withoutTags } from '../lib/tags.js';
import { clip } from '../lib/text.js';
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
export const SMALL = '-# ';
const PLAIN_LENGTH = 2000;

/** Begins the name of a picture that is blurred until it is tapped. */
export const SPOILER = 'SPOILER_';

type ActionRow = APIActionRowComponent<APIButtonComponentWithCustomId | APIStringSelectComponent>;

export interface Upload {
  body: object;
  files: RawFile[];
}

interface Showing {
  /** What the message can be recognised by. */
  marker?: string;
  /** Its drawn pictures and other files. */
  files?: File[];
  /** It is a reply that only one person sees, and that nothing keeps true. */
  isPrivate?: boolean;
}

interface Contents {
  content?: string;
  components: APIMessageTopLevelComponent[];
  flags?: MessageFlags;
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

/** The marker rides unseen in the first control's id. */
function renderRows(card: Card | undefined, marker: string | undefined): ActionRow[] {
  const rows = withoutTags(card?.rows ?? []).map(renderRow);
  const first = rows[0]?.components[0];
  if (marker && first) first.custom_id += MARK + marker;
  return rows;
}

/** As much of a marker as a component's id can hold, above the small ids that Discord hands out by itself. */
export function containerId(marker: string): number {
  return 2 ** 30 + (Number.parseInt(marker, 16) % 2 ** 30);
}

export function mention(userId: string): string {
  return `<@${userId}>`;
}

function mentions({ text, ping = [] }: Post): string {
  return ping
    .map(mention)
    .filter((each) => !text?.includes(each))
    .join(' ');
}

function joined(...lines: (string | undefined)[]): string {
  return untagged(lines.filter(Boolean).join('\n')).trim();
}

function small(text: string | undefined): string {
  return joined(text).replace(/^(?=.)/gm, SMALL);
}

function display(content: string): APITextDisplayComponent[] {
  return content ? [{ type: ComponentType.TextDisplay, content }] : [];
}

/** Each picture has a gallery to itself, since Discord crops those that share one. */
function renderFile({ name, description }: File): APIComponentInContainer {
  const media = { url: `attachment://${name}` };
  if (!name.endsWith('.png')) return { type: ComponentType.File, file: media };
  const item = { media, description: description || undefined, spoiler: name.startsWith(SPOILER) };
  return { type: ComponentType.MediaGallery, items: [item] };
}

function asPlain(post: Post, { marker }: Showing): Contents {
  const { text, card } = post;
  const content = joined(text, card?.title && `**${card.title}**`, card?.lines.join('\n'), mentions(post));
  return { content: clip(content, PLAIN_LENGTH), components: renderRows(card, marker) };
}

/** Components V2, which unlike an embed no setting hides. */
function asCard(post: Post, card: Card, { marker, files = [], isPrivate }: Showing): Contents {
  const [heading, pinged, asOf] = [small(post.text), small(mentions(post)), isPrivate ? small(card.asOf) : ''];
  const room = MESSAGE_SIZE - sizeOf(heading) - sizeOf(asOf);
  // A card is split into pages long before this, but a name in it may have been replaced by a longer one since.
  const text = clipToSize(joined(card.title && `### ${card.title}`, card.lines.join('\n')), room);
  const container: APIContainerComponent = {
    type: ComponentType.Container,
    id: marker ? containerId(marker) : undefined,
    accent_color: colours[card.tone ?? 'notice'],
    components: [...display(text), ...files.map(renderFile), ...renderRows(card, marker)],
  };
  const above = joined(heading, sizeOf(text) + pinged.length < room ? pinged : '');
  return { flags: MessageFlags.IsComponentsV2, components: [...display(above), container, ...display(asOf)] };
}

/** An edit inherits no allowed mentions, and loses whichever attachments it does not list. */
function upload(contents: object, { ping = [] }: Post, { files = [] }: Showing): Upload {
  const attachments = files.map(({ name, description }, id) => ({ id: String(id), filename: name, description }));
  return {
    body: { ...contents, allowed_mentions: { parse: [], users: ping }, attachments },
    files: files.map(({ name, data }) => ({ name, data })),
  };
}

export function renderNew(post: Post, showing: Showing): Upload {
  const { card, replyTo } = post;
  const contents = card && !card.plain ? asCard(post, card, showing) : asPlain(post, showing);
  const sound = notifies(post) ? 0 : MessageFlags.SuppressNotifications;
  const flags = (contents.flags ?? 0) | (showing.isPrivate ? MessageFlags.Ephemeral : sound);
  const reference = replyTo ? { message_id: replyTo, fail_if_not_exists: false } : undefined;
  return upload({ ...contents, flags, message_reference: reference }, post, showing);
}

/**
 * It clears whatever the message was before, be that plain words or an earlier release's embed. A plain card with
 * buttons does not stay plain: the answer to a tap may already have made it a card, and Discord allows no way back.
 */
export function renderEdit(post: Post, showing: Showing): Upload {
  const { card } = post;
  const contents = card && (!card.plain || card.rows?.length) ? asCard(post, card, showing) : asPlain(post, showing);
  return upload({ content: null, embeds: [], ...contents }, post, showing);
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
