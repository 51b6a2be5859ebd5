import { type Button, buttonRows, type Card, chunks, paragraphs, type Row } from '../card.js';
import type { Seat, Stage } from '../contract.js';
import { actions, aimedActions, bandFor, isAimed, split } from './chart.js';
import { balances } from './report.js';
import { myTable, neighbours, type View } from './view.js';
import { choiceName, signed, tableName, words } from './words.js';

/** More names than this go in a menu, to leave room for the rows below. */
const MOST_NAME_BUTTONS = 15;

export function saved(view: View, stage: Stage): string {
  const choice = view.me === null ? null : view.choices[view.me];
  return choice ? words[stage.language].panel.saved(choiceName(choice, stage)) : '';
}

function standing(view: View, me: Seat, stage: Stage): string[] {
  const { panel } = words[stage.language];
  const receipt = view.receipts[me];
  const balance = panel.balance(view.tokens[me] ?? 0);
  if (!receipt) return [balance];
  const choice = receipt.missed ? panel.missed : choiceName(receipt.choice, stage);
  return [balance, panel.receipt(choice, signed(receipt.net), receipt.payout)];
}

function actionRows(view: View, me: Seat, stage: Stage): Row[] {
  const buttons = actions.map(
    (action): Button => ({
      id: isAimed(action) ? stage.aimId(action) : stage.moveId({ do: action }),
      label: words[stage.language].actions[action].label,
      style: view.choices[me]?.do === action ? 'success' : 'primary',
    }),
  );
  return chunks(buttons, 3);
}

function targetRows(action: string, view: View, stage: Stage): Row[] {
  const { panel } = words[stage.language];
  const targets = neighbours(view);
  const back = [{ id: stage.backId, label: panel.back }];
  if (targets.length > MOST_NAME_BUTTONS) {
    const options = targets.map((seat) => ({ value: String(seat), label: stage.label(seat) }));
    return [{ id: stage.moveId({ do: action }), placeholder: panel.choosePlayer, options }, back];
  }
  const buttons = targets.map(
    (target): Button => ({ id: stage.moveId({ do: action, target }), label: stage.label(target), style: 'primary' }),
  );
  return [...buttonRows(buttons), back];
}

export function panel(view: View, stage: Stage, aiming?: string): Card {
  const text = words[stage.language];
  const [me, table] = [view.me, myTable(view)];
  if (me === null || !table) throw new Error('A panel needs a seat');
  const name = tableName(table, view.tables.indexOf(table), stage.language);
  const card = (lines: string[][], rows: Row[] = []): Card => ({
    title: `${text.roundOf(view.round, view.rounds)} · ${name}`,
    lines: paragraphs(standing(view, me, stage), ...lines),
    rows,
    tone: 'money',
  });
  if (view.over) return card([[text.panel.over]]);
  if (view.quit.includes(me)) return card([[text.refusals.left]]);
  const confirmed = view.choices[me] ? [`✅ ${saved(view, stage)}`] : [];
  if (stage.closed) return card([[...confirmed, stage.clock]]);
  const record = view.choices[me] ? `${confirmed} ${text.panel.change}` : text.panel.ask;

  const band = bandFor(view.chart, view.tokens[me] ?? 0);
  const offers = actions.map(
    (action, index) =>
      `${index + 1}. **${text.actions[action].label}**: ${text.offers[action](band[action], split(action, band[action]))}`,
  );
  const aimed = aimedActions.find((action) => action === aiming);
  if (aimed) {
    const others = table.anonymous ? [] : [balances(neighbours(view), view, stage)];
    return card([[text.panel.whom[aimed], ...others], [stage.clock]], targetRows(aimed, view, stage));
  }
  return card([offers, table.welfare ? [text.panel.welfare] : [], [record, stage.clock]], actionRows(view, me, stage));
}

export function peek(view: View, stage: Stage): Card {
  const text = words[stage.language];
  const tables = view.tables.map((table, index) => [
    `**${tableName(table, index, stage.language)}**`,
    ...table.seats.map((seat) => {
      const choice = view.choices[seat];
      const pending = stage.closed ? '' : `: ${text.peek.undecided}`;
      return `${stage.name(seat)} **${view.tokens[seat]}**${choice ? `: ${choiceName(choice, stage)}` : pending}`;
    }),
  ]);
  return { title: text.peek.title, lines: paragraphs(...tables), tone: 'money' };
}
