import type { Catalogues } from '../../lib/language.js';
import { desk } from './en/desk.js';
import { finding } from './en/finding.js';
import { host } from './en/host.js';
import { lobby } from './en/lobby.js';
import { placing } from './en/placing.js';
import { play, seats } from './en/play.js';
import { powerWords } from './en/powers.js';
import { records } from './en/records.js';
import { rooms } from './en/rooms.js';
import { tables } from './en/tables.js';
import { alone, talk } from './en/talk.js';
import { times } from './en/times.js';
import { watching } from './en/watching.js';
import { welfare } from './en/welfare.js';
import { written } from './en/written.js';
import { lv } from './lv/index.js';

const en = {
  finding,
  lobby,
  placing,
  play,
  seats,
  host,
  powers: powerWords,
  records,
  written,
  welfare,
  talk,
  alone,
  tables,
  desk,
  rooms,
  times,
  watching,
};

export type Words = typeof en;

export const words: Catalogues<Words> = { en, lv };
