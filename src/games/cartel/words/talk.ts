import type { Catalogues } from '../../../lib/language.js';
import { enTalk, type TalkWords } from './en/talk.js';
import { lvTalk } from './lv/talk.js';

export const talkWords: Catalogues<TalkWords> = { en: enTalk, lv: lvTalk };
