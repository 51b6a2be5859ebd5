import type { MessageView, Named } from '../protocol.js';
import { attempt, toast } from './act.js';
import { openCommand, runTyped } from './commands.js';
import { button, byId, onPress } from './dom.js';
import { current, onScreen } from './link.js';
import { Listbox, type Suggestion } from './listbox.js';

const box = byId('text') as HTMLTextAreaElement;
const list = new Listbox(box, 'Suggestions');

let replying: { messageId: string; placeId: string } | undefined;

function stopReplying(): void {
  replying = undefined;
  byId('replying').replaceChildren();
}

export function startReply({ id, author }: MessageView): void {
  replying = { messageId: id, placeId: current().here.id };
  byId('replying').replaceChildren(`Replying to ${author.name} · `, button({ class: 'quiet' }, stopReplying, 'Cancel'));
  box.focus();
}

function mentionable(): Named[] {
  const { bot, people } = current();
  return [bot, ...people, { ...bot, name: 'bot' }];
}

/** Turns `@Name` into what Discord's client would send. The longest name wins, so that Jo is not found in Jo Ann. */
function withMentions(text: string): string {
  const named = mentionable().sort((a, b) => b.name.length - a.name.length);
  const names = named.map(({ name }) => name.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')).join('|');
  return text.replace(new RegExp(`(?<![^\\s(])@(${names})(?![\\p{L}\\p{N}])`, 'giu'), (all, typed: string) => {
    const found = named.find(({ name }) => name.toLowerCase() === typed.toLowerCase());
    return found ? `<@${found.id}>` : all;
  });
}

function commandSuggestions(typed: string): Suggestion[] {
  const matching = current().commands.filter(({ path }) => path.includes(typed));
  matching.sort((a, b) => Number(b.path.startsWith(typed)) - Number(a.path.startsWith(typed)));
  return matching.map((command) => ({
    label: `/${command.path}`,
    description: command.description,
    take() {
      box.value = '';
      openCommand(command);
    },
  }));
}

function mentionSuggestions(): Suggestion[] {
  const end = box.selectionStart;
  const typed = /(?:^|\s)@(\S*)$/.exec(box.value.slice(0, end))?.[1]?.toLowerCase();
  if (typed === undefined) return [];
  // A name already typed in full needs no help, and Enter should send it.
  if (mentionable().some(({ name }) => name.toLowerCase() === typed)) return [];
  return mentionable()
    .filter(({ name }) => name.toLowerCase().startsWith(typed))
    .map(({ name }) => ({
      label: `@${name}`,
      take: () => box.setRangeText(`${name} `, end - typed.length, end, 'end'),
    }));
}

function suggest(): void {
  list.show(box.value.startsWith('/') ? commandSuggestions(box.value.slice(1).toLowerCase()) : mentionSuggestions());
}

async function send(): Promise<void> {
  const text = box.value.trim();
  if (text === '') return;
  box.value = '';
  list.show([]);
  const problem = await (text.startsWith('/')
    ? runTyped(text)
    : attempt({ do: 'say', text: withMentions(text), replyTo: replying?.messageId }));
  if (!problem) return stopReplying();
  toast(problem);
  box.value ||= text;
}

export function startComposer(): void {
  const composer = byId('composer');
  composer.prepend(list.element);
  onScreen(({ here }) => {
    if (replying && replying.placeId !== here.id) stopReplying();
  });
  box.addEventListener('input', suggest);
  box.addEventListener('blur', () => list.show([]));
  box.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing || event.defaultPrevented) return;
    event.preventDefault();
    void send();
  });
  composer.addEventListener('submit', (event) => {
    event.preventDefault();
    void send();
  });
  onPress(byId('slash'), () => {
    box.value ||= '/';
    box.focus();
    list.show(commandSuggestions(''));
  });
}
