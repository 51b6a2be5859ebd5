import { desk } from './desk.js';
import { finding } from './finding.js';
import { host } from './host.js';
import { lobby } from './lobby.js';
import { placing } from './placing.js';
import { play, seats } from './play.js';
import { powerWords } from './powers.js';
import { lvRecords } from './records.js';
import { rooms } from './rooms.js';
import { tables } from './tables.js';
import { alone, talk } from './talk.js';
import { times } from './times.js';
import { watching } from './watching.js';
import { welfare } from './welfare.js';
import { written } from './written.js';

export const lv = {
  finding,
  lobby,
  placing,
  play,
  seats,
  host,
  powers: powerWords,
  records: lvRecords,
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
