import type { Answer, Person } from '../../src/fake-discord/index.js';
import { at, range } from '../../src/lib/lists.js';

const CHOICES = ['Build', 'Good deed', 'Selfless act'];

/** Goes round the players, so that each click is a new choice and nobody clicks faster than a person may. */
export function clicker(players: Person[]): () => Promise<Answer> {
  let clicks = 0;
  return () => {
    const [person, lap] = [at(players, clicks % players.length), Math.floor(clicks++ / players.length)];
    return person.click(at(person.dm.messages, person.dm.messages.length - 1), at(CHOICES, lap % CHOICES.length));
  };
}

export function saved({ acknowledged, text }: Answer): boolean {
  return acknowledged && text.includes('Saved');
}

/** Confirmed answers a second. */
export async function throughput(click: () => Promise<Answer>, total: number, inFlight: number): Promise<number> {
  let [left, confirmed] = [total, 0];
  const began = performance.now();
  await Promise.all(
    range(inFlight).map(async () => {
      while (left-- > 0) if (saved(await click())) confirmed++;
    }),
  );
  return (1000 * confirmed) / (performance.now() - began);
}
