import type { Seat } from '../../../games/contract.js';
import type { Line } from '../../../games/saying.js';
import { running, type Snapshot } from '../../state/snapshot.js';
import { listed } from '../moves.js';
import { phrases } from '../phrases.js';
import { Names } from '../players.js';
import type { Tokens } from '../tokens.js';

const GREETING = phrases({ en: 'hello, hi, hey', lv: 'sveiki, čau' });

/** What a player's typed text says. `addressed` is whom it replies to, and a name in the text may overrule that. */
export function readLine(snapshot: Snapshot, speaker: Seat, tokens: Tokens, addressed?: Seat): Line {
  if (!tokens.beginsWith(GREETING)) return { by: speaker, to: addressed, sayings: [] };
  const names = Names.in(tokens, listed(running(snapshot)));
  const [to = addressed] = names.within(names.message);
  return { by: speaker, to, sayings: [{ act: 'chat', kind: 'greeting' }] };
}
