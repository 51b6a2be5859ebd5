import type { Action, Outcome, Screen, Update } from '../protocol.js';

const GONE: Outcome = { error: 'The sandbox has stopped.' };

const socket = new WebSocket(`ws://${location.host}/`);
const waiting = new Map<number, (outcome: Outcome) => void>();
const listeners = new Set<(screen: Screen) => void>();
const settled = new Promise((resolve) => {
  for (const event of ['open', 'close']) socket.addEventListener(event, resolve);
});
let latest: Screen | undefined;
let clockOffset = 0;
let tickets = 0;

socket.addEventListener('message', ({ data }: MessageEvent<string>) => {
  const { screen, answers } = JSON.parse(data) as Update;
  latest = screen;
  clockOffset = screen.now - Date.now();
  for (const listener of listeners) listener(screen);
  if (!answers) return;
  waiting.get(answers.ticket)?.(answers.outcome);
  waiting.delete(answers.ticket);
});

socket.addEventListener('close', () => {
  for (const resolve of waiting.values()) resolve(GONE);
});

/** By the time it resolves, the screen that the action led to has been drawn. */
export async function ask(action: Action): Promise<Outcome> {
  await settled;
  if (socket.readyState !== WebSocket.OPEN) return GONE;
  const ticket = ++tickets;
  socket.send(JSON.stringify({ ticket, action }));
  return new Promise((resolve) => waiting.set(ticket, resolve));
}

export function onScreen(listener: (screen: Screen) => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export function onStopped(listener: () => void): void {
  socket.addEventListener('close', listener);
}

export function current(): Screen {
  if (!latest) throw new Error('No screen has arrived yet');
  return latest;
}

/** The sandbox's clock, which runs ahead of the browser's by whatever has been skipped. */
export function now(): number {
  return Date.now() + clockOffset;
}
