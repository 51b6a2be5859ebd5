import { SECOND } from '../../lib/time/units.js';

const PATIENCE_MS = 10 * SECOND;

/** Null if the file did not arrive whole, in time and within `mostBytes`. A redirect is never followed. */
export async function download(url: string, mostBytes: number, patienceMs = PATIENCE_MS): Promise<Buffer | null> {
  try {
    const response = await fetch(url, { redirect: 'error', signal: AbortSignal.timeout(patienceMs) });
    const parts: Uint8Array[] = [];
    let size = 0;
    for await (const part of response.body ?? []) {
      size += part.length;
      if (size > mostBytes) return null;
      parts.push(part);
    }
    return response.ok ? Buffer.concat(parts) : null;
  } catch {
    return null;
  }
}
