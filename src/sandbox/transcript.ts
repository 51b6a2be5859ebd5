import { type Person, type StandIn, textOf } from '../fake-discord/index.js';
import { formatLength } from '../lib/time/length.js';

/** Spells out what Discord's app would draw. */
function readable(markdown: string, discord: StandIn, now: number): string {
  return markdown
    .replace(/^-# /, '  ')
    .replace(/<t:(\d+):(\w)>/g, (_all, seconds: string, style: string) => {
      const at = Number(seconds) * 1000;
      if (style === 'R') return `in ${formatLength(Math.round((at - now) / 10_000) * 10_000, 'en')}`;
      return new Date(at).toLocaleTimeString('en-GB', { timeStyle: style === 'T' ? 'medium' : 'short' });
    })
    .replace(/<@(\d+)>/g, (_all, id: string) => `@${discord.people.find((person) => person.id === id)?.name}`)
    .replace(/<#(\d+)>/g, (_all, id: string) => `#${discord.channel(id)?.name}`)
    .replace(/\\(.)|\*|\u200b/g, '$1');
}

/** Prints what one person is shown, as it arrives. Of an edit, only the lines that are new. */
export class Transcript {
  readonly #shown = new Map<string, string[]>();
  #read = 0;

  constructor(
    private readonly discord: StandIn,
    private readonly viewer: Person,
    private readonly now: () => number,
    private readonly print: (line: string) => void,
  ) {}

  note(line: string): void {
    this.catchUp();
    this.print(`\n${line}`);
  }

  catchUp(): void {
    const fresh = this.viewer.received.slice(this.#read);
    this.#read += fresh.length;
    for (const [index, seen] of fresh.entries()) {
      if (seen.kind !== 'create' && seen.kind !== 'edit') continue;
      const before = this.#shown.get(seen.messageId);
      // A spinner, or the plain words that a notification shows, soon become the card that is worth printing.
      const passing = before !== undefined || seen.snapshot.components.length === 0;
      if (passing && fresh.slice(index + 1).some((later) => later.messageId === seen.messageId)) continue;
      const lines = textOf(seen.snapshot).split('\n');
      this.#shown.set(seen.messageId, lines);
      const news = before ? lines.filter((line) => !before.includes(line)) : lines;
      if (news.join('') === '') continue;

      const place = seen.channel.kind === 'dm' ? `${this.viewer.name}’s DMs` : `#${seen.channel.name}`;
      const notes = [seen.snapshot.ephemeral ? `, only ${this.viewer.name} sees this` : '', before ? ', edited' : ''];
      this.print(`\n┌ ${place}${notes.join('')}`);
      news.push(...seen.snapshot.attachments.map(({ filename }) => `📎 ${filename}`));
      for (const line of news) this.print(`│ ${readable(line, this.discord, this.now())}`.trimEnd());
    }
  }
}
