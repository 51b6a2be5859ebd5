import { forgetInClubs } from '../clubs/privacy.js';
import { notice } from '../lib/card.js';
import { asLanguage } from '../lib/language.js';
import { forget } from '../runtime/privacy.js';
import type { Control } from './control.js';
import { words as catalogues } from './words/index.js';

export const forgetButton: Control = {
  async press({ runtime, actor, subject }) {
    await forgetInClubs(runtime, actor.id);
    await forget(runtime, actor.id);
    return { card: notice(catalogues[asLanguage(subject)].privacy.forgotten), update: true };
  },
};
