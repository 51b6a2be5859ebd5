import type { IncomingMessage } from 'node:http';
import { invalid, Refusal } from '../refusal.js';
import { MAX_FILE_BYTES } from '../state/attachments.js';

const MAX_REQUEST_BYTES = 25 * 1024 * 1024;

interface UploadedFile {
  /** The n of `files[n]`. */
  slot: string;
  filename: string;
  data: Buffer;
}

export interface Payload {
  body: unknown;
  files: UploadedFile[];
}

/** Undefined when the sender went away part of the way through. */
export function readBytes(request: IncomingMessage): Promise<Buffer | undefined> {
  return new Promise((resolve) => {
    const chunks: Buffer[] = [];
    let size = 0;
    request.on('data', (chunk: Buffer) => {
      if (size <= MAX_REQUEST_BYTES) chunks.push(chunk);
      size += chunk.length;
    });
    request.on('end', () => resolve(Buffer.concat(chunks)));
    request.on('error', () => resolve(undefined));
  });
}

export async function decodePayload(bytes: Buffer, contentType = ''): Promise<Payload> {
  if (bytes.length === 0) return { body: undefined, files: [] };
  if (bytes.length > MAX_REQUEST_BYTES) throw new Refusal('requestTooLarge', 'the request exceeds 25 MiB');
  if (contentType.startsWith('application/json')) return { body: decodeJson(bytes.toString()), files: [] };
  if (contentType.startsWith('multipart/form-data')) return decodeForm(bytes, contentType);
  throw invalid('content-type', 'must be JSON or a multipart form');
}

function decodeJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    throw invalid('body', 'not valid JSON');
  }
}

async function decodeForm(bytes: Buffer, contentType: string): Promise<Payload> {
  const form = await new Response(new Uint8Array(bytes), { headers: { 'content-type': contentType } })
    .formData()
    .catch(() => {
      throw invalid('body', 'not a valid multipart form');
    });
  const payload: Payload = { body: {}, files: [] };
  for (const [key, part] of form) {
    const slot = /^files\[(\d+)\]$/.exec(key)?.[1];
    if (key === 'payload_json' && typeof part === 'string') payload.body = decodeJson(part);
    else if (slot === undefined || typeof part === 'string') throw invalid(key, 'expected payload_json or files[n]');
    else if (part.size > MAX_FILE_BYTES) throw new Refusal('fileTooLarge', `${part.name} exceeds 10 MiB`);
    else payload.files.push({ slot, filename: part.name, data: Buffer.from(await part.arrayBuffer()) });
  }
  return payload;
}
