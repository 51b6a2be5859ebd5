import type { GameEvent, PhaseName, Refused, ScriptMove, Step } from '../games/contract.js';
import type { LoadedScript } from './script-file.js';

/** What one move of a script led to. */
interface Beat {
  phase: PhaseName | null;
  events: GameEvent[];
  refusal: string | null;
}

export interface Settled {
  state: unknown;
  beats: Beat[];
}

type Outcome = Step<unknown, GameEvent> | Refused;

function attempt({ game, names }: LoadedScript, state: unknown, move: ScriptMove): Outcome {
  const { rules, wording } = game;
  if (!rules.phase(state)) return { refused: wording.refusal('over', 'en') };
  if (move.do === 'deadline') return rules.close(state);
  const hosted = game.scripts.hostMove?.(state, move);
  if (hosted) return 'refused' in hosted ? { refused: wording.refusal(hosted.refused, 'en') } : hosted;
  const stranger = [move.by, move.target].find((name) => name !== undefined && !names.includes(name));
  if (stranger !== undefined) return { refused: `Nobody called "${stranger}" has a seat.` };

  const seat = names.indexOf(move.by ?? '');
  const target = move.target === undefined ? undefined : names.indexOf(move.target);
  const step = move.do === 'quit' ? rules.quit(state, seat) : rules.move(state, seat, { do: move.do, target });
  if ('refused' in step) return { refused: wording.refusal(step.refused, 'en') };
  if (!rules.complete(step.state)) return step;
  const closed = rules.close(step.state);
  return { ...closed, events: [...step.events, ...closed.events] };
}

export function settleScript(script: LoadedScript): Settled {
  let { state } = script;
  const beats = script.moves.map((move): Beat => {
    const phase = script.game.rules.phase(state);
    const outcome = attempt(script, state, move);
    if ('refused' in outcome) return { phase, events: [], refusal: outcome.refused };
    state = outcome.state;
    return { phase, events: outcome.events, refusal: null };
  });
  return { state, beats };
}

export function resultOf(script: LoadedScript, { state, beats }: Settled): Record<string, unknown> {
  const events = beats.flatMap((beat) => beat.events);
  const refused = beats.flatMap((beat, index) => (beat.refusal === null ? [] : [index]));
  return { game: script.game.kind, ...script.game.scripts.result(state, events, script.names), refused };
}
