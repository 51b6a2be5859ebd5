import { z } from 'zod';
import { invalid, Refusal } from '../refusal.js';
import { classicLayout, link, overflows, v2Layout } from './layout.js';
import { parse, snowflake, text } from './parse.js';

export const SUPPRESS_EMBEDS = 4;
export const EPHEMERAL = 64;
export const LOADING = 128;
export const SILENT = 4096;
export const COMPONENTS_V2 = 32768;
export const EDIT_FLAGS = SUPPRESS_EMBEDS | COMPONENTS_V2;

const trimmed = (max: number): z.ZodType<string> => z.string().trim().pipe(text(0, max));
const picture = z.object({ url: link });
const field = z.object({ name: trimmed(256), value: trimmed(1024), inline: z.boolean().nullish() });

const embed = z
  .object({
    title: trimmed(256).nullish(),
    description: trimmed(4096).nullish(),
    url: link.nullish(),
    color: z.int().min(0).max(0xffffff).nullish(),
    timestamp: z.iso.datetime({ offset: true }).nullish(),
    author: z.object({ name: trimmed(256), url: link.nullish(), icon_url: link.nullish() }).nullish(),
    footer: z.object({ text: trimmed(2048), icon_url: link.nullish() }).nullish(),
    image: picture.nullish(),
    thumbnail: picture.nullish(),
    fields: z.array(field).max(25).nullish(),
  })
  .refine(
    (it) => Boolean(it.title || it.description || it.author || it.footer || it.image || it.thumbnail || it.fields?.[0]),
    'an embed needs something to show',
  );

export type Embed = z.infer<typeof embed>;

function lengthOf({ title, description, author, footer, fields }: Embed): number {
  const inFields = (fields ?? []).flatMap(({ name, value }) => [name, value]);
  return [title, description, author?.name, footer?.text, ...inFields].reduce((n, it) => n + (it?.length ?? 0), 0);
}

const allowedMentions = z
  .object({
    parse: z.array(z.enum(['users', 'roles', 'everyone'])).nullish(),
    users: z.array(snowflake).max(100).nullish(),
    roles: z.array(snowflake).max(100).nullish(),
    replied_user: z.boolean().nullish(),
  })
  .refine(
    (it) => (['users', 'roles'] as const).every((kind) => !(it.parse?.includes(kind) && it[kind]?.length)),
    'a kind named in parse cannot also be listed by id',
  );

export type AllowedMentions = z.infer<typeof allowedMentions>;

const attachment = z.object({
  id: z.union([snowflake, z.int()]),
  filename: text(1, 1024).nullish(),
  description: text(0, 1024).nullish(),
});

const notModelled = z.null('not modelled').optional();

const messageBody = z.object({
  content: text(0, 2000).nullish(),
  embeds: z
    .array(embed)
    .max(10)
    .refine((all) => all.reduce((n, it) => n + lengthOf(it), 0) <= 6000, 'embeds exceed 6000 characters in total')
    .nullish(),
  components: classicLayout.nullish(),
  attachments: z.array(attachment).nullish(),
  allowed_mentions: allowedMentions.nullish(),
  flags: z.int().min(0).nullish(),
  nonce: z.union([z.int(), text(0, 25)]).nullish(),
  enforce_nonce: z.boolean().nullish(),
  message_reference: z.object({ message_id: snowflake, fail_if_not_exists: z.boolean().nullish() }).nullish(),
  poll: notModelled,
  sticker_ids: z.array(snowflake).max(0, 'not modelled').nullish(),
});

const notBesideV2 = 'cannot be used with Components V2';

const v2Body = messageBody.extend({
  content: z.literal('', notBesideV2).nullish(),
  embeds: z.array(embed).max(0, notBesideV2).nullish(),
  components: v2Layout.nullish(),
});

export type MessageBody = z.infer<typeof messageBody>;

const flagsOnly = messageBody.pick({ flags: true });

/** `flagsNow` are those of the message being edited: Components V2 cannot be switched off. */
export function parseMessage(value: unknown, allowedFlags: number, flagsNow = 0): MessageBody {
  const flags = parse(flagsOnly, value ?? {}).flags ?? 0;
  if (flags & ~allowedFlags) throw invalid('flags', `${flags & ~allowedFlags} cannot be set here`);
  const body = parse<MessageBody>((flags | flagsNow) & COMPONENTS_V2 ? v2Body : messageBody, value ?? {});
  if (overflows(body.components ?? [])) throw new Refusal('overflow', 'more than 10,170 bytes of text');
  return body;
}
