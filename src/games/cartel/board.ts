import { type Button, buttonRows, type Card, paragraphs, type Row, timestamp } from '../card.js';
import type { Seat, Stage } from '../contract.js';
import { QUIET_DAYS, quietDays } from './outcome.js';
import { choiceOf } from './state.js';
import { majority, verdict, votedFor, votersFor } from './tally.js';
import { targetsOf, type View } from './view.js';
import { bold, commas, words } from './words.js';

export function nameButtons(verb: string, view: View, stage: Stage): Button[][] {
  const mine = view.me === null ? undefined : choiceOf(view.choices, view.me);
  return buttonRows(
    targetsOf(view).map((target) => ({
      id: stage.moveId({ do: verb, target }),
      label: stage.label(target),
      style: mine?.target === target ? 'success' : 'primary',
    })),
  );
}

export function voteRows(view: View, stage: Stage): Row[] {
  const { verbs } = words[stage.language];
  const others = view.phase === 'day' ? (['pass', 'unvote'] as const) : (['unvote'] as const);
  return [
    ...nameButtons('vote', view, stage),
    others.map((verb) => ({ id: stage.moveId({ do: verb }), label: verbs[verb].label })),
  ];
}

export function restButton(stage: Stage): Button {
  return { id: stage.moveId({ do: 'rest' }), label: words[stage.language].verbs.rest.label };
}

function counts({ ballot }: View, stage: Stage): string[] {
  const { board, verbs } = words[stage.language];
  const line = (name: string, voters: Seat[]): string[] =>
    voters.length === 0 ? [] : [board.count(name, voters.length, commas(voters, stage))];
  const silent = ballot.voters.filter((seat) => !choiceOf(ballot.votes, seat));
  return [
    ...(ballot.votes.length === 0 && !stage.closed ? [board.noVotes] : []),
    ...votedFor(ballot.votes)
      .map((seat) => ({ seat, voters: votersFor(ballot.votes, seat) }))
      .sort((a, b) => b.voters.length - a.voters.length)
      .flatMap(({ seat, voters }) => line(stage.name(seat), voters)),
    ...line(verbs.pass.label, votersFor(ballot.votes, null)),
    ...(silent.length > 0 ? [board.notVoting(commas(silent, stage))] : []),
  ];
}

function forecast(view: View, stage: Stage): string[] {
  const { board } = words[stage.language];
  const result = verdict(view.ballot);
  let outlook = board.wouldSpare;
  if ('out' in result) outlook = board.wouldLeave(stage.name(result.out));
  if ('nominees' in result) outlook = board.wouldTie(bold(result.nominees, stage));
  return [
    `${board.needed(majority(view.ballot))} ${outlook}`,
    ...(quietDays(view) >= QUIET_DAYS ? [board.drawLooms] : []),
  ];
}

function speeches(view: View, stage: Stage): Card {
  const { board, phases } = words[stage.language];
  const speakers = view.nominees.map((seat, turn) => {
    const name = bold([seat], stage);
    if (stage.closed || choiceOf(view.choices, seat)) return board.rested(name);
    const from = stage.turns[turn];
    return from === undefined ? board.speaking(name) : board.turn(name, timestamp(from, 'T'));
  });
  return {
    title: `🎤 ${phases.speech(view.day)}`,
    lines: paragraphs([board.speeches], speakers, [stage.clock]),
    rows: stage.closed ? [] : [[{ id: stage.speakId, label: board.speak, style: 'primary' }, restButton(stage)]],
    tone: 'day',
  };
}

export function board(view: View, stage: Stage): Card | null {
  if (view.phase === 'night' || view.phase === 'over') return null;
  if (view.phase === 'speech') return speeches(view, stage);
  const text = words[stage.language];
  const intro = view.phase === 'day' ? text.board.talk : text.board.revote(bold(view.nominees, stage));
  return {
    title: `☀️ ${text.phases[view.phase](view.day)}`,
    lines: paragraphs([intro], counts(view, stage), [...(stage.closed ? [] : forecast(view, stage)), stage.clock]),
    rows: stage.closed ? [] : voteRows(view, stage),
    tone: 'day',
  };
}

export function status(view: View, stage: Stage): Card {
  const text = words[stage.language];
  const left = view.left.map(({ seat }) => {
    const role = view.roles[seat];
    return role ? `${stage.name(seat)} (${text.roles[role]})` : stage.name(seat);
  });
  const numbered = view.living.map((seat) => `${seat + 1} ${stage.name(seat)}`).join(', ');
  const table = [text.status.living(view.living.length, numbered)];
  if (left.length > 0) table.push(text.status.left(left.join(', ')));
  const current = board(view, stage) ?? {
    title: `🌙 ${text.phases[view.phase](view.day)}`,
    lines: [text.status.night, stage.clock],
    tone: 'night',
  };
  return { ...current, lines: paragraphs(current.lines, table) };
}
