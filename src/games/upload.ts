import type { File } from '../lib/card.js';
import type { Language } from '../lib/language.js';

/** `check` and `read` throw a `Failure` that names the fault. An `uploaded` that is undefined means the standard one. */
export interface UploadFormat {
  /** What can be refused unread. */
  check(file: { name: string; size: number }, mostBytes: number, language: Language): void;
  /** `show` makes the file's own text safe where it is quoted. */
  read(bytes: Buffer, language: Language, show: (text: string) => string): unknown;
  lines(uploaded: unknown, language: Language): string[];
  template(uploaded: unknown, language: Language): File;
}

type Said = 'title' | 'saved' | 'restored' | 'own' | 'standard' | 'howToChange' | 'fileOrStandard' | 'notFetched';

/** A file that a server may give its games, which reaches the rules as `Setup.house`. */
export interface Upload {
  /** Names its `/setup` subcommand, its `replay` flag and its option in a script. */
  name: string;
  describe: Record<'command' | 'file' | 'standard', string>;
  words(language: Language): Record<Said, string> & { setting(own: boolean): string };
  /** Loaded when it is asked for, which keeps a plain replay quick to start. */
  format(): Promise<UploadFormat>;
}
