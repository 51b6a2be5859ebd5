import { setTimeout as sleep } from 'node:timers/promises';
import type { Answer, Channel } from '../../../src/fake-discord/index.js';

/** What the scripted people know of the run around them. */
export interface Scene {
  /** The kills are over: no more games open, and nobody dawdles. */
  closing: boolean;
  /** The run is over, whatever the games have come to. */
  over: boolean;
  /** By the run's calendar. */
  now(): number;
  /** Whether a DM written now would reach no process. */
  dmsUnheard(): boolean;
  channelUnheard(channel: Channel): boolean;
}

export const RETRY_MS = 150;

/** Tries until there is a result, as a person does who sees "This interaction failed". Gives up when the run ends. */
export async function persist<T>(scene: Scene, attempt: () => Promise<T> | T): Promise<T | undefined> {
  while (!scene.over) {
    const result = await attempt();
    if (result) return result;
    await sleep(RETRY_MS);
  }
  return undefined;
}

export function untilAnswered(scene: Scene, ask: () => Promise<Answer> | undefined): Promise<Answer | undefined> {
  return persist(scene, async () => {
    const answer = await ask();
    return answer?.text ? answer : undefined;
  });
}
