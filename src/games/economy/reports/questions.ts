import { at, sum } from '../../../lib/lists.js';
import { cardsId } from '../plan.js';
import type { Entry } from '../state.js';
import type { Words } from '../words/reports.js';
import {
  type Act,
  actionsOf,
  choicesIn,
  chosenByPeople,
  type Figures,
  figuresOf,
  type Ledger,
  shareOf,
} from './ledger.js';

/** Gives null when the year holds nothing of the kind to ask about. */
type Question = (ledgers: Ledger[], text: Words['questions']) => string | null;

const ASKED = 3;

/** How much more common attacks must be in the last round to be worth a question. */
const NOTABLE_RISE = 0.2;

/** Amounts are shown to one decimal. */
const SMALLEST_SHOWN = 0.1;

function isAttack({ action }: Entry): boolean {
  return actionsOf.taking.includes(action);
}

/** With a card and without it, among economies whose other cards are the same, so that nothing else explains a gap. */
function contrast(ledgers: Ledger[], card: 'welfare' | 'anonymous'): [Figures, Figures] | null {
  const present = new Set(ledgers.map(({ cards }) => cardsId(cards)));
  const paired = ledgers.filter(({ cards }) => present.has(cardsId({ ...cards, [card]: !cards[card] })));
  const [some, rest] = [paired.filter(({ cards }) => cards[card]), paired.filter(({ cards }) => !cards[card])];
  return paired.length > 0 ? [figuresOf(some), figuresOf(rest)] : null;
}

function peoplesChoices(ledgers: Ledger[], pick: (rounds: Act[][]) => Act[][]): Act[] {
  return ledgers.flatMap((ledger) => chosenByPeople(pick(ledger.rounds).flat()));
}

/** A figure that passes over some economies says so, or nobody could check it. */
function counting(counted: (ledger: Ledger) => boolean, question: Question): Question {
  return (ledgers, text) => {
    const some = ledgers.filter(counted);
    const asked = question(some, text);
    return asked && some.length < ledgers.length
      ? text.onlyIn(
          some.map(({ table }) => table + 1),
          asked,
        )
      : asked;
  };
}

const isOpen = ({ sealed }: Ledger): boolean => !sealed;
const hasTotals = ({ mix }: Ledger): boolean => mix !== null;

const secrecy: Question = (ledgers, text) => {
  const pair = contrast(ledgers, 'anonymous');
  if (!pair?.every(({ mix }) => choicesIn(mix) > 0)) return null;
  return text.secrecy(shareOf(pair[0].mix, actionsOf.taking), shareOf(pair[1].mix, actionsOf.taking));
};

const welfare: Question = (ledgers, text) => {
  const pair = contrast(ledgers, 'welfare');
  return pair && text.welfare(pair[0].final, pair[1].final);
};

const unequalStart: Question = (ledgers, text) => {
  const unequal = ledgers.filter(({ cards }) => cards.equality !== 'equal');
  if (unequal.length === 0) return null;
  const { start, final } = figuresOf(unequal);
  return text.unequalStart(start.gini, final.gini);
};

const lastRound: Question = (ledgers, text) => {
  const last = peoplesChoices(ledgers, (rounds) => rounds.slice(-1));
  const earlier = peoplesChoices(ledgers, (rounds) => rounds.slice(0, -1));
  if (last.length === 0 || earlier.length === 0) return null;
  const attacking = (entries: Entry[]): number => entries.filter(isAttack).length / entries.length;
  const rise = attacking(last) - attacking(earlier);
  return rise >= NOTABLE_RISE ? text.lastRound(attacking(last), attacking(earlier)) : null;
};

const revenge: Question = (ledgers, text) => {
  const answers = (ledger: Ledger): Entry[] =>
    ledger.rounds.slice(1).flatMap((entries, before) => {
      const attacks = at(ledger.rounds, before).filter(isAttack);
      return chosenByPeople(entries)
        .filter(isAttack)
        .filter((answer) => attacks.some(({ seat, target }) => seat === answer.target && target === answer.seat));
    });
  const count = ledgers.flatMap(answers).length;
  return count > 0 ? text.revenge(count) : null;
};

const vandalism: Question = (ledgers, text) => {
  const acts = peoplesChoices(ledgers, (rounds) => rounds).filter(({ action }) => action === 'vandalise');
  const destroyed = sum(acts.map(({ amount }) => amount));
  return destroyed > 0 ? text.vandalism(destroyed) : null;
};

const taking: Question = (ledgers, text) => {
  const { mix } = figuresOf(ledgers);
  const attacks = choicesIn(mix, actionsOf.taking);
  return attacks > 0 ? text.taking(attacks, choicesIn(mix)) : null;
};

/** Not asked where a sealed economy could hide an attack: the asking would tell that there was none. */
const peace: Question = (ledgers, text) => {
  const { mix } = figuresOf(ledgers);
  const unsure = ledgers.some((ledger) => ledger.sealed && (ledger.hadComputers || !hasTotals(ledger)));
  if (unsure || choicesIn(mix) === 0 || choicesIn(mix, actionsOf.taking) > 0) return null;
  const byComputers = ledgers.flatMap(({ rounds }) => rounds.flat()).filter(isAttack).length;
  return byComputers > 0 ? text.onlyComputers(byComputers) : text.peace;
};

const commonGood: Question = (ledgers, text) => {
  const { final, allGave } = figuresOf(ledgers);
  return allGave.perHead - final.perHead >= SMALLEST_SHOWN
    ? text.shortOfGiving(final.perHead, allGave.perHead)
    : text.matchedGiving(final.perHead, allGave.perHead);
};

const gap: Question = (ledgers, text) => {
  const finals = ledgers.flatMap(({ players }) => players.map(({ final }) => final));
  const [most, least] = [Math.max(...finals), Math.min(...finals)];
  return most === least ? text.level(most) : text.gap(most, least);
};

const treasury: Question = (ledgers, text) => {
  const { paidOut } = figuresOf(ledgers);
  return paidOut === 0 ? text.emptyTreasury : text.treasury(paidOut);
};

/** The most particular come first. The last three fit any year. */
const questions = [
  counting(hasTotals, secrecy),
  counting(({ changes }) => changes.length === 0, welfare),
  unequalStart,
  counting(isOpen, lastRound),
  // Only where the victim was told who had done it.
  counting(({ cards }) => !cards.anonymous, revenge),
  counting(isOpen, vandalism),
  counting(hasTotals, taking),
  peace,
  commonGood,
  gap,
  treasury,
];

export function questionsAbout(ledgers: Ledger[], words: Words): string[] {
  const asked: string[] = [];
  for (const question of questions) {
    const text = question(ledgers, words.questions);
    if (text !== null && asked.push(text) === ASKED) break;
  }
  return asked;
}
