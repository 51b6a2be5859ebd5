import { type Card, paragraphs, type Row } from '../card.js';
import type { Seat, Stage } from '../contract.js';
import { at, range } from '../lists.js';
import { nameButtons, restButton, voteRows } from './board.js';
import { PICK } from './night.js';
import { choiceOf, type Role } from './state.js';
import { roleOf, type View } from './view.js';
import { words } from './words.js';

interface Prompt {
  lines: string[];
  rows: Row[];
}

export function saved(view: View, stage: Stage): string {
  const text = words[stage.language].saved;
  const choice = view.me === null ? undefined : choiceOf(view.choices, view.me);
  if (!choice) return text.withdrawn;
  if (view.phase === 'speech') return text.rest;
  if (choice.target === null) return view.phase === 'night' ? text.ready : text.pass;
  return (view.phase === 'night' ? text.pick : text.vote)(stage.name(choice.target));
}

function partnersOf(view: View): Seat[] {
  if (roleOf(view) !== 'cartel') return [];
  return range(view.roles.length).filter((seat) => seat !== view.me && view.roles[seat] === 'cartel');
}

function roleCard(view: View, role: Role, stage: Stage): string[] {
  const { panel, and } = words[stage.language];
  const partners = partnersOf(view).map((seat) =>
    view.living.includes(seat) ? `**${stage.name(seat)}**` : panel.gone(stage.name(seat)),
  );
  return [panel.you[role], ...(partners.length > 0 ? [panel.partners(and(partners))] : []), panel.cover];
}

function nightPrompt(view: View, role: Role, stage: Stage): Prompt {
  const { panel, verbs } = words[stage.language];
  const picks = partnersOf(view)
    .filter((seat) => view.living.includes(seat))
    .map((seat) => {
      const target = choiceOf(view.choices, seat)?.target ?? null;
      const name = stage.name(seat);
      return target === null ? panel.partnerWaits(name) : panel.partnerPick(name, stage.name(target));
    });
  const ready: Row = [{ id: stage.moveId({ do: 'ready' }), label: verbs.ready.label, style: 'primary' }];
  return {
    lines: [panel.ask[role], ...picks],
    rows: role === 'entrepreneur' ? [ready] : nameButtons(PICK, view, stage),
  };
}

function prompt(view: View, me: Seat, role: Role, stage: Stage): Prompt {
  const { panel } = words[stage.language];
  const nominee = view.nominees.includes(me);
  if (view.phase === 'night') return nightPrompt(view, role, stage);
  if (view.phase === 'speech') {
    return nominee ? { lines: [panel.askSpeech], rows: [[restButton(stage)]] } : { lines: [panel.listen], rows: [] };
  }
  return nominee ? { lines: [panel.noRevote], rows: [] } : { lines: [panel.askVote], rows: voteRows(view, stage) };
}

export function panel(view: View, stage: Stage): Card {
  const text = words[stage.language];
  const role = roleOf(view);
  if (view.me === null || role === null) throw new Error('A panel needs a seat');
  const title = text.phases[view.phase](view.day);
  const who = roleCard(view, role, stage);
  const findings = (role === 'council' ? view.inspections : []).map(({ day, target, cartel }) =>
    text.panel.finding(day, stage.name(target), cartel),
  );
  // One colour for every role and fate: a glance over a shoulder learns nothing.
  const tone = 'night';
  if (view.winner) return { title, lines: paragraphs(who.slice(0, -1), findings, [text.ending[view.winner]]), tone };
  const how = view.left.find(({ seat }) => seat === view.me)?.how;
  if (how) return { title, lines: paragraphs(who, findings, [text.panel.out[how], text.panel.stillCounts]), tone };

  const asked = prompt(view, view.me, role, stage);
  const choice = choiceOf(view.choices, view.me);
  const changeable = choice?.target !== null && !stage.closed ? ` ${text.saved.change}` : '';
  const record = choice ? [`✅ ${saved(view, stage)}${changeable}`] : [];
  return {
    title,
    lines: paragraphs(who, findings, stage.closed ? [] : asked.lines, [...record, stage.clock]),
    rows: stage.closed ? [] : asked.rows,
    tone,
  };
}

export function peek(view: View, stage: Stage): Card {
  const text = words[stage.language];
  const lines = range(view.roles.length).map((seat) => {
    const choice = view.phase === 'night' ? choiceOf(view.choices, seat) : undefined;
    const notes = [text.roles[at(view.roles, seat) ?? 'entrepreneur']];
    if (!view.living.includes(seat)) notes.push(text.peek.left);
    if (choice) notes.push(choice.target === null ? text.peek.ready : text.peek.picked(stage.name(choice.target)));
    return `**${stage.name(seat)}**: ${notes.join(', ')}`;
  });
  return { title: text.peek.title, lines, tone: 'night' };
}
