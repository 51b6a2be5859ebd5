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
