import { type Button, buttonRows, type Card, paragraphs, type Row, timestamp } from '../../../lib/card.js';
import type { Board, RenderContext, Seat } from '../../contract.js';
import { roleWords } from '../roles/index.js';
import { QUIET_DAYS, quietDays } from '../rules/outcome.js';
import { type Choice, choiceOf } from '../rules/state.js';
import { majority, verdict, votedFor, votersFor } from '../rules/tally.js';
import { targetsOf, type View } from '../rules/view.js';
import { bold, commas, words } from '../words/index.js';
import { advice } from './role.js';

export function nameButtons(verb: string, view: View, context: RenderContext): Button[][] {
  const mine = view.me === null ? undefined : choiceOf(view.choices, view.me);
  return buttonRows(
    targetsOf(view).map((target) => ({
      id: context.moveId({ do: verb, target }),
      label: context.label(target),
      style: mine?.target === target ? 'success' : 'primary',
    })),
  );
}

export function voteRows(view: View, context: RenderContext): Row[] {
  const { verbs } = words[context.language];
  const others = view.phase === 'day' ? (['pass', 'unvote'] as const) : (['unvote'] as const);
  return [
    ...nameButtons('vote', view, context),
    others.map((verb) => ({ id: context.moveId({ do: verb }), label: verbs[verb].label })),
  ];
}

export function restButton(context: RenderContext): Button {
  return { id: context.moveId({ do: 'rest' }), label: words[context.language].verbs.rest.label };
}

/** Who has votes and from whom, the leader first, and then the passes. */
export function countLines(votes: Choice[], context: RenderContext, ofVoters: RenderContext = context): string[] {
  const { board, verbs } = words[context.language];
  const line = (name: string, voters: Seat[]): string[] =>
    voters.length === 0 ? [] : [board.count(name, voters.length, commas(voters, ofVoters))];
  return [
    ...votedFor(votes)
      .map((seat) => ({ seat, voters: votersFor(votes, seat) }))
      .sort((a, b) => b.voters.length - a.voters.length)
      .flatMap(({ seat, voters }) => line(context.name(seat), voters)),
    ...line(verbs.pass.label, votersFor(votes, null)),
  ];
}

function counts({ ballot }: View, context: RenderContext): string[] {
  const { board } = words[context.language];
  const silent = ballot.voters.filter((seat) => !choiceOf(ballot.votes, seat));
  return [
    ...(ballot.votes.length === 0 && !context.closed ? [board.noVotes] : []),
    ...countLines(ballot.votes, context),
    ...(silent.length > 0 ? [board.notVoting(commas(silent, context))] : []),
  ];
}

function forecast(view: View, context: RenderContext): string[] {
  const { board } = words[context.language];
  const result = verdict(view.ballot);
  let outlook = board.wouldSpare;
  if ('out' in result) outlook = board.wouldLeave(context.name(result.out));
  if ('nominees' in result) outlook = board.wouldTie(bold(result.nominees, context));
  return [
    `${board.needed(majority(view.ballot))} ${outlook}`,
    ...(quietDays(view) >= QUIET_DAYS ? [board.drawLooms] : []),
  ];
}

function speeches(view: View, context: RenderContext): Card {
  const { board, phases } = words[context.language];
  const speakers = view.nominees.map((seat, turn) => {
    const name = bold([seat], context);
    if (choiceOf(view.choices, seat)) return board.rested(name);
    const from = context.turns[turn];
    return from === undefined ? board.speaking(name) : board.turn(name, timestamp(from, 'T'));
  });
  const speak: Button[] = context.speakId ? [{ id: context.speakId, label: board.speak, style: 'primary' }] : [];
  return {
    title: `🎤 ${phases.speech(view.day)}`,
    lines: paragraphs(
      ...(context.closed ? [[board.nominees(bold(view.nominees, context))]] : [[board.speeches], speakers]),
      [context.clock],
    ),
    rows: context.closed ? [] : [[...speak, restButton(context)]],
    tone: 'day',
  };
}

function board(view: View, context: RenderContext): Card {
  if (view.phase === 'speech') return speeches(view, context);
  const text = words[context.language];
  const invites = !context.closed && !context.watching;
  if (view.phase === 'night') {
    const lines = paragraphs(invites ? [text.news.night] : [], [context.clock]);
    return { title: `🌙 ${text.phases.night(view.day)}`, lines, tone: 'night' };
  }
  const talk = [text.board.talk, ...(view.day === 1 ? [advice(view, context)] : [])];
  const intro = view.phase === 'day' ? talk : [text.board.revote(bold(view.nominees, context))];
  return {
    title: `☀️ ${text.phases[view.phase](view.day)}`,
    lines: paragraphs(invites ? intro : [], counts(view, context), [
      ...(context.closed ? [] : forecast(view, context)),
      context.clock,
    ]),
    rows: context.closed ? [] : voteRows(view, context),
    tone: 'day',
  };
}

export function boards(view: View, context: RenderContext): Board[] {
  return [{ card: board(view, context), seats: view.living }];
}

export function status(view: View, context: RenderContext): Card {
  const text = words[context.language];
  const left = view.left.map(({ seat }) => {
    const role = view.roles[seat];
    return role ? `${context.name(seat)} (${roleWords(role, context.language).name})` : context.name(seat);
  });
  const numbered = view.living.map((seat) => `${seat + 1} ${context.name(seat)}`).join(', ');
  const table = [text.status.living(view.living.length, numbered)];
  if (left.length > 0) table.push(text.status.left(left.join(', ')));
  const current = board(view, { ...context, watching: true });
  return { ...current, lines: paragraphs(current.lines, table) };
}
