import { extname } from 'node:path';
import type { Attachment } from './model.js';
import type { World } from './world.js';

export const MAX_FILE_BYTES = 10 * 1024 * 1024;

// Discord goes by the extension, whatever type the upload declares.
const CONTENT_TYPES: Record<string, string> = {
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.gif': 'image/gif',
  '.svg': 'image/svg+xml',
  '.csv': 'text/csv; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.md': 'text/markdown; charset=utf-8',
  '.json': 'application/json; charset=utf-8',
};

export function newAttachment(world: World, filename: string, data: Buffer, description?: string): Attachment {
  const id = world.ids.next();
  const contentType = CONTENT_TYPES[extname(filename).toLowerCase()] ?? 'application/octet-stream';
  const url = `${world.origin}/attachments/${id}/${encodeURIComponent(filename)}`;
  return { id, filename, description, contentType, url, data };
}
