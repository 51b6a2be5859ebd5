import type { Seat } from '../../../games/contract.js';
import type { RoleName } from '../../../games/game.js';
import type { Line } from '../../../games/saying.js';
import { inSecretPhase, running, type Snapshot } from '../../state/snapshot.js';
import { listed } from '../moves.js';
import { Names } from '../players.js';
import { rosterOf } from '../roster.js';
import type { Tokens } from '../text/tokens.js';
import { clausesOf } from './clauses.js';
import { parse } from './parser.js';
import { Lexer } from './terms.js';

const NO_ROLES: RoleName[] = [];

/**
 * What a player's typed text says. `addressed` is whom it replies to, and a name in the text may overrule that. Only
 * what is said `inRoom` can be a plan. A wrong reading is worse than none, so what is unsure is left unread.
 */
export function readLine(
  snapshot: Snapshot,
  speaker: Seat,
  tokens: Tokens,
  addressed?: Seat,
  inRoom = inSecretPhase(snapshot),
): Line {
  const [match, { game }] = [running(snapshot), snapshot];
  const players = listed(match);
  const lexer = new Lexer(rosterOf(players), game.roleNames ?? NO_ROLES);
  const { clauses, laughs } = clausesOf(Names.in(tokens, players).message, lexer);
  const [playing, today] = [new Set(game.rules.playing(match.state)), match.phase.number];
  // A day has the number of the night before it.
  const lastNight = inSecretPhase(snapshot) ? today - 1 : today;
  const members = (inRoom && game.rules.room(match.state, speaker)?.members) || [];
  const hearers = members.filter((seat) => seat !== speaker && playing.has(seat));
  const to = addressed ?? (hearers.length === 1 ? hearers[0] : undefined);
  return parse(clauses, laughs, { speaker, playing, today, lastNight, inRoom }, to);
}
