import { type Card, paragraphs, type Row } from '../../../lib/card.js';
import { range } from '../../../lib/lists.js';
import type { RenderContext, Seat } from '../../contract.js';
import { inCartel, role, roleWords } from '../roles/index.js';
import type { RoleId } from '../roles/role.js';
import { barredTarget, PICK } from '../rules/night.js';
import { choiceOf } from '../rules/state.js';
import { knownMembers, roleOf, type View } from '../rules/view.js';
import { setupNamed } from '../setups/index.js';
import { bold, words } from '../words/index.js';
import { nameButtons, restButton, voteRows } from './board.js';
import { clueLines, findingsOf } from './night.js';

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
  return inCartel(roleOf(view)) ? knownMembers(view).filter((seat) => seat !== view.me) : [];
}

function identity(view: View, id: RoleId, context: RenderContext): string[] {
  const { panel, and } = words[context.language];
  const partners = partnersOf(view).map((seat) => {
    const name = view.living.includes(seat) ? `**${context.name(seat)}**` : panel.gone(context.name(seat));
    const theirs = role(view.roles[seat] ?? id);
    return theirs.unique ? `${name} (${theirs.words[context.language].called})` : name;
  });
  return [
    roleWords(id, context.language).you,
    ...(inCartel(id) ? [partners.length > 0 ? panel.partners(and(partners)) : panel.alone] : []),
    ...clueLines(view, 'clue', context),
  ];
}

function nightPrompt(view: View, me: Seat, id: RoleId, context: RenderContext): Prompt {
  const move = role(id).night;
  const { panel, verbs } = words[context.language];
  const picks = partnersOf(view)
    .filter((seat) => view.living.includes(seat))
    .map((seat) => {
      const target = choiceOf(view.choices, seat)?.target ?? null;
      const name = context.name(seat);
      return target === null ? panel.partnerWaits(name) : panel.partnerPick(name, context.name(target));
    });
  const ready: Row = [{ id: context.moveId({ do: 'ready' }), label: verbs.ready.label, style: 'primary' }];
  if (!move) return { lines: [panel.askReady, ...picks], rows: [ready] };
  const barred = barredTarget(view, me, id);
  return {
    lines: [
      move.words[context.language].ask(setupNamed(view.setup).inspectionRemoves),
      ...(barred !== undefined && view.living.includes(barred) ? [panel.barred(context.name(barred))] : []),
      ...picks,
    ],
    rows: nameButtons(PICK, view, context),
  };
}

function prompt(view: View, me: Seat, id: RoleId, context: RenderContext): Prompt {
  const { panel } = words[context.language];
  const nominee = view.nominees.includes(me);
  if (view.phase === 'night') return nightPrompt(view, me, id, context);
  if (view.phase === 'speech') {
    return nominee ? { lines: [panel.askSpeech], rows: [[restButton(context)]] } : { lines: [panel.listen], rows: [] };
  }
  return nominee ? { lines: [panel.noRevote], rows: [] } : { lines: [panel.askVote], rows: voteRows(view, context) };
}

export function panel(view: View, context: RenderContext): Card {
  const text = words[context.language];
  const id = roleOf(view);
  if (view.me === null || id === null) throw new Error('A panel needs a seat');
  const title = text.phases[view.phase](view.day);
  const who = identity(view, id, context);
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

  const asked = prompt(view, view.me, id, context);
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
    const notes = [roleWords(view.roles[seat], context.language).name];
    if (!view.living.includes(seat)) notes.push(text.peek.left);
    if (choice) notes.push(choice.target === null ? text.peek.ready : text.peek.picked(context.name(choice.target)));
    return `**${context.name(seat)}**: ${notes.join(', ')}`;
  });
  return { title: text.peek.title, lines: paragraphs(lines, clueLines(view, 'clueTold', context)), tone: 'night' };
}
