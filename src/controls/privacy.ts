import { forgetInClubs } from '../clubs/privacy.js';
import { notice } from '../lib/card.js';
import { asLanguage } from '../lib/language.js';
import { forget } from '../runtime/privacy.js';
import type { Runtime } from '../runtime/runtime.js';
import { beginErasure, type Erasure, finishErasure, recordErasure } from '../store/erasures/erasures.js';
import type { Control } from './control.js';
import { inPlace } from './control.js';
import { words as catalogues } from './words/index.js';

/** It takes many commits, and is safe to repeat after a crash anywhere between them. */
export async function carryOut(runtime: Runtime, erasure: Erasure): Promise<void> {
  recordErasure(runtime.store, erasure);
  await forgetInClubs(runtime, erasure.userId);
  await forget(runtime, erasure.userId);
  await finishErasure(runtime.store, erasure);
}

export const forgetButton: Control = {
  async press({ runtime, actor, subject }) {
    const text = catalogues[asLanguage(subject)].privacy;
    const erasure = await beginErasure(runtime.store, actor.id, runtime.now());
    try {
      await carryOut(runtime, erasure);
      return inPlace(notice(text.forgotten));
    } catch (err) {
      runtime.log.error({ err }, 'an erasure could not be finished, and will be tried again');
      return inPlace(notice(text.unfinished));
    }
  },
};
