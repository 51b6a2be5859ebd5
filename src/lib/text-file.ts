import { readFileSync, statSync } from 'node:fs';
import { Failure } from './failure.js';

const MAX_FILE_BYTES = 10 * 1024 * 1024;

/** Reads a file that a person named, or says why it cannot. */
export function readInput(file: string): Buffer {
  try {
    const stats = statSync(file);
    if (stats.isDirectory()) throw new Failure(`${file}: this is a folder, not a file.`);
    if (stats.size > MAX_FILE_BYTES) throw new Failure(`${file}: the file is larger than the limit of 10 MB.`);
    return readFileSync(file);
  } catch (error) {
    if (error instanceof Failure) throw error;
    const { code } = error as NodeJS.ErrnoException;
    const missing = code === 'ENOENT' || code === 'ENOTDIR';
    throw new Failure(`${file}: ${missing ? 'there is no such file' : `it cannot be read (${code})`}.`);
  }
}

/** Reads text as editors save it: UTF-8 with or without a mark, UTF-16 from Notepad or PowerShell, or a Windows code page. */
export function decodeText(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Without `stream`, Node 20 takes a shortcut through Latin-1, which has no Š, Ž or dashes.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}
