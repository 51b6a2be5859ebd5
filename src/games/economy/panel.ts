import { type Button, buttonRows, type Card, paragraphs, type Row } from '../../lib/card.js';
import { chunks } from '../../lib/lists.js';
import type { Move, RenderContext, Seat } from '../contract.js';
import { balances, changeNews } from './announce.js';
import { actions, aimedActions, bandFor, isAimed, split } from './chart.js';
import { mayPromise, ownPromise, promiseRows, promisesOnPanel, promiseVerbs } from './promises/cards.js';
import { DECLINE, PROMISE } from './promises/rules.js';
import { whereabouts } from './reports/whereabouts.js';
import { PRACTICE } from './state.js';
import { myEconomy, neighbours, type View } from './view.js';
import { choiceName, economyName, signed, words } from './words/index.js';

/** More names than this go in a menu, to leave room for the rows below. */
const MOST_NAME_BUTTONS = 15;

export function saved(view: View, context: RenderContext, talk?: Move): string {
  if (talk?.do === DECLINE) return words[context.language].promises.declined;
  if (talk) return ownPromise(view, context).join('');
  const choice = view.me === null ? null : view.choices[view.me];
  return choice ? words[context.language].panel.saved(choiceName(choice, context)) : '';
}

function standing(view: View, me: Seat, context: RenderContext): string[] {
  const { panel } = words[context.language];
  const receipt = view.receipts[me];
  const tokens = view.tokens[me] ?? 0;
  const balance = panel.balance(tokens);
  if (!receipt) return [balance, ...(view.round === PRACTICE ? [panel.practice] : [])];
  const choice = receipt.missed ? panel.missed : choiceName(receipt.choice, context);
  if (view.round === 1 && !view.over) return [balance, panel.practised(choice, signed(receipt.net), receipt.payout)];
  return [balance, panel.receipt(choice, signed(receipt.net), tokens - receipt.net, receipt.payout)];
}

function actionRows(view: View, me: Seat, context: RenderContext): Row[] {
  const buttons = actions.map<Button>((action) => ({
    id: isAimed(action) ? context.aimId(action) : context.moveId({ do: action }),
    label: words[context.language].actions[action].label,
    style: view.choices[me]?.do === action ? 'success' : 'primary',
  }));
  return chunks(buttons, 3);
}

function targetRows(action: string, view: View, context: RenderContext): Row[] {
  const { panel } = words[context.language];
  const targets = neighbours(view);
  const back = [{ id: context.backId, label: panel.back }];
  if (targets.length > MOST_NAME_BUTTONS) {
    const options = targets.map((seat) => ({ value: String(seat), label: context.label(seat) }));
    return [{ id: context.moveId({ do: action }), placeholder: panel.choosePlayer, options }, back];
  }
  const buttons = targets.map<Button>((target) => ({
    id: context.moveId({ do: action, target }),
    label: context.label(target),
    style: 'primary',
  }));
  return [...buttonRows(buttons), back];
}

export function panel(view: View, context: RenderContext, aiming?: string): Card {
  const text = words[context.language];
  const [me, table] = [view.me, myEconomy(view)];
  if (me === null || !table) throw new Error('A panel needs a seat');
  const name = economyName(table, view.tables.indexOf(table), context.language);
  const card = (lines: string[][], rows: Row[] = []): Card => ({
    title: `${text.roundOf(view.round, view.rounds)} · ${name}`,
    lines: paragraphs([...standing(view, me, context), ...whereabouts(view, me, table, context)], ...lines),
    rows,
    tone: 'money',
  });
  if (view.over) return card([[text.panel.over]]);
  if (view.quit.includes(me)) return card([[text.refusals.left]]);
  const confirmed = view.choices[me] ? [`✅ ${saved(view, context)}`] : [];
  if (context.closed) return card([[...confirmed, context.clock]]);
  const record = view.choices[me] ? `${confirmed} ${text.panel.change}` : text.panel.ask;

  const band = bandFor(view.chart, view.tokens[me] ?? 0);
  const offers = actions.map(
    (action, index) =>
      `${index + 1}. **${text.actions[action].label}**: ${text.offers[action](band[action], split(action, band[action]))}`,
  );
  const aimed = aimedActions.find((action) => action === aiming);
  if (aimed) {
    const others = table.anonymous ? [] : [balances(neighbours(view), view, context)];
    return card([[text.panel.whom[aimed], ...others], [context.clock]], targetRows(aimed, view, context));
  }
  if (aiming && mayPromise(view)) {
    if (aiming === PROMISE) return card([[text.promises.ask], [context.clock]], promiseRows(view, context));
    const verb = promiseVerbs(view, context.language).find((each) => each.do === aiming);
    if (verb) return card([[text.promises.whom(verb.label)], [context.clock]], targetRows(aiming, view, context));
  }
  const promises = promisesOnPanel(view, context);
  const welfare = [...(table.welfare ? [text.panel.welfare] : []), ...changeNews(table, view, context)];
  return card(
    [offers, welfare, promises.lines, [record, context.clock]],
    [...actionRows(view, me, context), ...promises.rows],
  );
}

export function recap(before: View, after: View, context: RenderContext): Card {
  const text = words[context.language];
  const { me } = after;
  const receipt = me === null ? null : after.receipts[me];
  if (me === null || !receipt) throw new Error('A recap needs a seat that has played a round');
  const choice = receipt.missed ? text.panel.missed : choiceName(receipt.choice, context);
  const tell = before.round === PRACTICE ? text.panel.practised : text.panel.result;
  const result =
    receipt.missed && after.quit.includes(me)
      ? text.refusals.left
      : tell(choice, signed(receipt.net), receipt.payout, after.tokens[me] ?? 0);
  const lines = paragraphs([result], after.over ? [text.panel.over] : []);
  return { title: text.panel.closed(text.round(before.round)), lines, tone: 'money' };
}

export function peek(view: View, context: RenderContext): Card {
  const text = words[context.language];
  const tables = view.tables.map((table, index) => [
    `**${economyName(table, index, context.language)}**`,
    ...table.seats.map((seat) => {
      const choice = view.choices[seat];
      const pending = context.closed ? '' : `: ${text.peek.undecided}`;
      return `${context.name(seat)} **${view.tokens[seat]}**${choice ? `: ${choiceName(choice, context)}` : pending}`;
    }),
  ]);
  return { title: text.peek.title, lines: paragraphs(...tables), tone: 'money' };
}
