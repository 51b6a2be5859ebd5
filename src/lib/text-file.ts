import { readFileSync, statSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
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

/** To follow a complaint about a file's text, in which `decodeText` may have lost a letter. */
export function encodingAdvice(complaint: string): string {
  return complaint.includes('\ufffd') ? ' Some letters cannot be read, so save the file as UTF-8.' : '';
}

/** UTF-8, or UTF-16 where a byte-order mark says so. A character from an older code page becomes U+FFFD. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}
