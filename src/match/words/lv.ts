import { ask } from './lv-ask.js';
import { desk } from './lv-desk.js';
import { finding } from './lv-finding.js';
import { host } from './lv-host.js';
import { lobby } from './lv-lobby.js';
import { play, seats } from './lv-play.js';
import { powerWords } from './lv-powers.js';
import { lvRecords } from './lv-records.js';
import { tables } from './lv-tables.js';
import { times } from './lv-times.js';
import { written } from './lv-written.js';

export const lv = {
  finding,
  lobby,
  play,
  seats,
  host,
  powers: powerWords,
  records: lvRecords,
  written,
  ask,
  tables,
  desk,
  times,
};
