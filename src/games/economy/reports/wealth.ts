import { drawableName, type Line, MOST_LINES } from '../../../lib/figure.js';
import { at, best, range } from '../../../lib/lists.js';
import { numbers } from '../../../lib/numbers.js';
import { mean, median } from '../../../lib/statistics.js';
import { clip, literal } from '../../../lib/text.js';
import { type Words, words } from '../words/reports.js';
import { marksOf } from './changes.js';
import { figuresOf, type Ledger } from './ledger.js';
import type { Findings, Group, Section } from './section.js';

const LEGEND_NAME_LENGTH = 18;

/** For each step along the chart, a value for each player. */
type Steps = number[][];

function balances(ledgers: Ledger[]): Steps {
  const rounds = range(at(ledgers, 0).rounds.length).map((round) => ledgers.flatMap((each) => at(each.rounds, round)));
  return [at(rounds, 0).map(({ before }) => before), ...rounds.map((entries) => entries.map(({ after }) => after))];
}

function payouts(ledgers: Ledger[]): Steps {
  return range(at(ledgers, 0).treasury.length).map((round) =>
    ledgers.flatMap(({ players, treasury }) => players.map(() => at(treasury, round).each)),
  );
}

function spread(steps: Steps, { wealth: text }: Words): Line[] {
  return [
    { tag: '', label: text.highest, values: steps.map((values) => Math.max(...values)) },
    { tag: '', label: text.middle, values: steps.map(median) },
    { tag: '', label: text.lowest, values: steps.map((values) => Math.min(...values)) },
  ];
}

function perHead(groups: Group[], stepsOf: (ledgers: Ledger[]) => Steps): Line[] {
  return groups.map(({ tag, label, ledgers }) => ({ tag, label, values: stepsOf(ledgers).map(mean) }));
}

function ends({ values }: Line): [number, number] {
  return [at(values, 0), values.at(-1) ?? 0];
}

interface Account {
  title: string;
  lines: Line[];
  told: string[];
  note?: string;
}

function byPlayer(ledger: Ledger, { names, language }: Findings): Account {
  const text = words[language].wealth;
  const steps = balances([ledger]);
  const lines = ledger.players.map(({ seat }, place): Line => {
    const name = drawableName(at(names, seat));
    const label = name === null ? text.seat(seat + 1) : text.namedSeat(seat + 1, clip(name, LEGEND_NAME_LENGTH));
    return { tag: String(seat + 1), label, values: steps.map((values) => at(values, place)) };
  });
  const told = ledger.players.map(({ seat }, place) =>
    text.player(seat + 1, literal(at(names, seat)), ...ends(at(lines, place))),
  );
  return { title: text.title, lines, told };
}

function inOutline(open: Group[], text: Words): Account {
  if (open.length > 1 && open.length <= MOST_LINES) {
    const lines = perHead(open, balances);
    const told = lines.map((line) => text.wealth.group(line.label, ...ends(line)));
    return { title: text.wealth.perHeadTitle, lines, told };
  }
  const lines = spread(balances(open.flatMap(({ ledgers }) => ledgers)), text);
  return { title: text.wealth.title, lines, told: lines.map((line) => text.wealth.change(line.label, ...ends(line))) };
}

/** All that a sealed economy shows by round. */
function treasuryOnly({ groups, ledgers, language }: Findings): Account {
  const text = words[language];
  const paid = payouts(ledgers).map(mean);
  const peaks = best(range(paid.length), (round) => at(paid, round));
  const peak = peaks.length === 1 && paid.length > 1 ? at(peaks, 0) + 1 : null;
  const { paidOut } = figuresOf(ledgers);
  return {
    title: text.wealth.treasuryTitle,
    lines: groups.length <= MOST_LINES ? perHead(groups, payouts) : spread(payouts(ledgers), text),
    told: [text.wealth.allSealed, paidOut === 0 ? text.wealth.paidNothing : text.wealth.paid(paidOut, peak)],
  };
}

function accountOf(findings: Findings): Account {
  const text = words[findings.language];
  const open = findings.ledgers.filter(({ sealed }) => !sealed);
  const [first] = open;
  if (!first) return treasuryOnly(findings);
  const openGroups = findings.groups.filter(({ ledgers }) => ledgers.every(({ sealed }) => !sealed));
  const few = open.length === 1 && first.players.length <= MOST_LINES;
  const account = few ? byPlayer(first, findings) : inOutline(openGroups, text);
  const sealed = findings.ledgers.length - open.length;
  return sealed === 0 ? account : { ...account, note: text.wealth.someSealed(sealed) };
}

export function wealthSection(findings: Findings): Section {
  const [{ locale }, text] = [numbers[findings.language], words[findings.language].wealth];
  const { title, lines, told, note } = accountOf(findings);
  const rounds = at(findings.ledgers, 0).treasury.length;
  const steps = range(rounds + 1)
    .slice(-at(lines, 0).values.length)
    .map(String);
  return {
    file: 'by-round.png',
    figure: { kind: 'lines', title, note, locale, axis: text.axis, steps, lines, marks: marksOf(findings) },
    summary: () => [`**${title}**`, ...told, ...(note ? [note] : [])],
  };
}
