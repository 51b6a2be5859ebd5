import { type Card, paragraphs, type Row } from '../../../lib/card.js';
import { at, range } from '../../../lib/lists.js';
import type { RenderContext, Seat } from '../../contract.js';
import { PICK } from '../rules/night.js';
import { choiceOf, type Role } from '../rules/state.js';
import { roleOf, seatsWith, type View } from '../rules/view.js';
import { bold, words } from '../words/index.js';
import { nameButtons, restButton, voteRows } from './board.js';

interface Prompt {
  lines: string[];
  rows: Row[];
}

export function saved(view: View, context: RenderContext): string {
  const text = words[context.language].saved;
  const choice = view.me === null ? undefined : choiceOf(view.choices, view.me);
  if (!choice) return text.withdrawn;
  if (view.phase === 'speech') return text.rest;
  if (choice.target === null) return view.phase === 'night' ? text.ready : text.pass;
  return (view.phase === 'night' ? text.pick : text.vote)(context.name(choice.target));
}

function partnersOf(view: View): Seat[] {
  return roleOf(view) === 'cartel' ? seatsWith(view, 'cartel').filter((seat) => seat !== view.me) : [];
}

function identity(view: View, role: Role, context: RenderContext): string[] {
  const { panel, and } = words[context.language];
  const partners = partnersOf(view).map((seat) =>
    view.living.includes(seat) ? `**${context.name(seat)}**` : panel.gone(context.name(seat)),
  );
  return [panel.you[role], ...(partners.length > 0 ? [panel.partners(and(partners))] : [])];
}

function nightPrompt(view: View, role: Role, context: RenderContext): Prompt {
  const { panel, verbs } = words[context.language];
  const picks = partnersOf(view)
    .filter((seat) => view.living.includes(seat))
    .map((seat) => {
      const target = choiceOf(view.choices, seat)?.target ?? null;
      const name = context.name(seat);
      return target === null ? panel.partnerWaits(name) : panel.partnerPick(name, context.name(target));
    });
  const ready: Row = [{ id: context.moveId({ do: 'ready' }), label: verbs.ready.label, style: 'primary' }];
  return {
    lines: [panel.ask[role], ...picks],
    rows: role === 'entrepreneur' ? [ready] : nameButtons(PICK, view, context),
  };
}

function prompt(view: View, me: Seat, role: Role, context: RenderContext): Prompt {
  const { panel } = words[context.language];
  const nominee = view.nominees.includes(me);
  if (view.phase === 'night') return nightPrompt(view, role, context);
  if (view.phase === 'speech') {
    return nominee ? { lines: [panel.askSpeech], rows: [[restButton(context)]] } : { lines: [panel.listen], rows: [] };
  }
  return nominee ? { lines: [panel.noRevote], rows: [] } : { lines: [panel.askVote], rows: voteRows(view, context) };
}

function findingsOf(view: View, context: RenderContext): string[] {
  return (roleOf(view) === 'council' ? view.inspections : []).map(({ day, target, cartel }) =>
    words[context.language].panel.finding(day, context.name(target), cartel),
  );
}

export function panel(view: View, context: RenderContext): Card {
  const text = words[context.language];
  const role = roleOf(view);
  if (view.me === null || role === null) throw new Error('A panel needs a seat');
  const title = text.phases[view.phase](view.day);
  const who = identity(view, role, context);
  const findings = findingsOf(view, context);
  // One colour for every role and fate: a glance over a shoulder learns nothing.
  const tone = 'night';
  if (view.winner) return { title, lines: paragraphs(who, findings, [text.ending[view.winner]]), tone };
  const how = view.left.find(({ seat }) => seat === view.me)?.how;
  if (how)
    return {
      title: text.panel.outTitle,
      lines: paragraphs(who, findings, [text.panel.out[how], text.panel.stillCounts]),
      tone,
    };

  const asked = prompt(view, view.me, role, context);
  const choice = choiceOf(view.choices, view.me);
  const changeable = choice?.target !== null && !context.closed ? ` ${text.saved.change}` : '';
  const record = choice ? [`✅ ${saved(view, context)}${changeable}`] : [];
  return {
    title,
    lines: paragraphs(who, findings, context.closed ? [] : asked.lines, [...record, context.clock]),
    rows: context.closed ? [] : asked.rows,
    tone,
  };
}

function deed(view: View, me: Seat, context: RenderContext): string[] {
  const { recap: text } = words[context.language];
  const choice = choiceOf(view.choices, me);
  if (view.phase === 'speech') return [];
  if (view.nominees.includes(me)) return [text.noVote];
  if (!choice) return [text.nothing];
  if (choice.target === null) return [view.phase === 'night' ? text.ready : text.passed];
  return [(view.phase === 'night' ? text.picked : text.voted)(context.name(choice.target))];
}

/** After a tie the day goes on, so nobody has stayed yet. */
function fate(after: View, me: Seat, context: RenderContext): string[] {
  const { recap: text, panel } = words[context.language];
  const how = after.left.find(({ seat }) => seat === me)?.how;
  if (how) return [panel.out[how]];
  if (after.nominees.length === 0) return [text.stayed];
  const news = (after.phase === 'speech' ? text.tied : text.toRevote)(bold(after.nominees, context));
  return [news, ...(after.nominees.includes(me) ? [text.nominee] : [])];
}

export function recap(before: View, after: View, context: RenderContext): Card {
  const text = words[context.language];
  const { me } = after;
  if (me === null) throw new Error('A recap needs a seat');
  const played = before.living.includes(me);
  const whole = before.nominees.length === 0 && after.nominees.length === 0;
  const title = (whole ? text.recap.title : text.recap.partTitle)(text.phases[before.phase](before.day));
  const told = [...(played ? deed(before, me, context) : []), ...fate(after, me, context)].join(' ');
  return {
    title: played ? title : text.panel.outTitle,
    lines: paragraphs([told, ...findingsOf(after, context)], after.winner ? [text.ending[after.winner]] : []),
    tone: 'night',
  };
}

export function peek(view: View, context: RenderContext): Card {
  const text = words[context.language];
  const lines = range(view.roles.length).map((seat) => {
    const choice = view.phase === 'night' ? choiceOf(view.choices, seat) : undefined;
    const notes = [text.roles[at(view.roles, seat) ?? 'entrepreneur']];
    if (!view.living.includes(seat)) notes.push(text.peek.left);
    if (choice) notes.push(choice.target === null ? text.peek.ready : text.peek.picked(context.name(choice.target)));
    return `**${context.name(seat)}**: ${notes.join(', ')}`;
  });
  return { title: text.peek.title, lines, tone: 'night' };
}
