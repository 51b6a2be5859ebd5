import { readFile } from 'node:fs/promises';
import type { OutgoingHttpHeaders } from 'node:http';
import type { StandIn } from '../../fake-discord/stand-in.js';

export interface Served {
  headers: OutgoingHttpHeaders;
  body: Buffer;
}

const TYPES: Record<string, string> = {
  html: 'text/html; charset=utf-8',
  css: 'text/css; charset=utf-8',
  js: 'text/javascript; charset=utf-8',
  svg: 'image/svg+xml',
};

/** The name holds no slash and one dot, so it cannot leave the folder. */
export async function pageFile(path: string): Promise<Served | undefined> {
  const [, name, ending = ''] = /^\/([a-z-]+\.(html|css|js|svg))$/.exec(path === '/' ? '/index.html' : path) ?? [];
  const body = name && (await readFile(new URL(`client/${name}`, import.meta.url)).catch(() => undefined));
  return body ? { headers: { 'Content-Type': TYPES[ending] }, body } : undefined;
}

/** Always as a download, so that no attachment is ever run as a page of this origin. */
export function attachmentFile(discord: StandIn, path: string): Served | undefined {
  const [, personId, messageId = '', fileId] = /^\/files\/(\d+)\/(\d+)\/(\d+)$/.exec(path) ?? [];
  const message = discord.message(messageId);
  const file = message?.attachments.find(({ id }) => id === fileId);
  if (!message || !file || !discord.people.find(({ id }) => id === personId)?.canSee(message)) return undefined;
  const disposition = `attachment; filename*=UTF-8''${encodeURIComponent(file.filename).replaceAll("'", '%27')}`;
  return { headers: { 'Content-Type': file.contentType, 'Content-Disposition': disposition }, body: file.data };
}
