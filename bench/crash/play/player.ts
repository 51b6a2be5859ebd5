import { setTimeout as sleep } from 'node:timers/promises';
import type { Answer, Message, Person } from '../../../src/fake-discord/index.js';
import type { Dice } from '../dice.js';
import { confirms, isSecret, type Move, movesOn, offers, phaseIn, textOf, titleOf } from '../reading.js';
import { Chatter } from './chatter.js';
import type { Scene } from './scene.js';
import type { Attempt, Table } from './table.js';
import { followTheTable, splitTheVote } from './tactics.js';

const AIMED = ['Vandalise', 'Steal', 'Share'];
/** The night moves that need nobody's agreement, by the panel's question. */
const LONE_MOVES: [question: string, verb: string][] = [
  ['Whom do you inspect?', 'inspect'],
  ['Who gets your loan?', 'lend'],
];
/** Enough talk to bury a board about once a day. */
const TALKATIVE = 0.4;
const MOST_WRITTEN_A_PHASE = 2;
const LINES_GATHER_MS = 2000;

export async function openPanel(table: Table, person: Person): Promise<Answer> {
  const door = table.withButton('My panel');
  const askedAt = performance.now();
  const answer = await (door ? person.click(door, 'My panel') : person.command(table.channel, 'me'));
  const { message, text } = answer;
  if (message) table.looks.push({ person, title: titleOf(message), text, askedAt, shownAt: performance.now() });
  return answer;
}

/** Someone who moves through every door there is, changes their mind, and knows only what they have been shown. */
export class Player {
  readonly #table: Table;
  readonly #person: Person;
  readonly #scene: Scene;
  readonly #dice: Dice;
  readonly #chatter: Chatter;
  #movedIn = '';
  #greeted = false;
  /** Moves at a neighbour, remembered from the buttons so that they can be written too. */
  #aimed: Move[] = [];

  constructor(table: Table, person: Person, scene: Scene, dice: Dice) {
    this.#table = table;
    this.#person = person;
    this.#scene = scene;
    this.#dice = dice;
    this.#chatter = new Chatter(table, person, dice.fork());
  }

  async play(): Promise<void> {
    const [table, scene, dice] = [this.#table, this.#scene, this.#dice];
    for (;;) {
      await sleep(dice.between(100, scene.closing ? 600 : 1200));
      if (table.ending || scene.over) return;
      if (!this.#seated() || this.#asleep()) continue;
      if (table.plan.options.daytalk && !this.#greeted) {
        await this.#greet();
        continue;
      }
      if (!isSecret(table.phase) && dice.chance(TALKATIVE)) this.#person.say(table.channel, 'It was not me.');
      await this.#chatter.byDm();
      if (this.#movedIn === table.phase && dice.chance(0.6)) continue;
      await (isSecret(table.phase) ? this.#moveInSecret(table.phase) : this.#moveInPublic(table.phase));
    }
  }

  #seated(): boolean {
    const { phase, substitute, replaced } = this.#table;
    const handedOver = substitute !== undefined && substitute.dm.messages.length > 0;
    return phase !== '' && this.#person !== (handedOver ? replaced : substitute);
  }

  #asleep(): boolean {
    const { plan, phase, players } = this.#table;
    return plan.sleptThrough === phase && this.#person === players[1] && !this.#scene.closing;
  }

  /** Members write to each other before they vote, while all are in the game, so that the shortest run delivers a line. */
  async #greet(): Promise<void> {
    const { message } = await openPanel(this.#table, this.#person);
    if (message && phaseIn(titleOf(message)))
      this.#greeted = !(await this.#chatter.byForm(message)) || this.#chatter.hasSpoken;
  }

  async #moveInSecret(phase: string): Promise<void> {
    const dice = this.#dice;
    const dm = this.#table.dmsTo(this.#person).findLast(({ message }) => phaseIn(titleOf(message)) === phase)?.message;
    const usable = dm && movesOn(dm).length > 0 ? dm : undefined;
    if (usable && this.#writes(phase)) return this.#write(phase, this.#choose(usable, this.#aimed));
    const panel = usable && dice.chance(0.5) ? usable : (await openPanel(this.#table, this.#person)).message;
    if (!panel || phaseIn(titleOf(panel)) === this.#table.plan.wavering) return;
    if (dice.chance(0.3) && (await this.#chatter.byForm(panel))) return;
    if (offers(panel, 'Steal') && dice.chance(0.5)) {
      await this.#person.click(panel, dice.pick(AIMED));
      this.#aimed = movesOn(panel).filter(({ target }) => target);
    }
    if (movesOn(panel).length > 0) await this.#click(panel, this.#choose(panel));
  }

  async #moveInPublic(phase: string): Promise<void> {
    const [table, dice, { name }] = [this.#table, this.#dice, this.#person];
    const board = table.publicPosts.findLast(({ title }) => phaseIn(title) === phase)?.message;
    if (!board || movesOn(board).length === 0 || !textOf(board).includes(name)) return;
    if (table.plan.wavering === phase && !this.#cued()) return this.#waver(board);
    const tied = table.plan.tied === phase && movesOn(board).some(({ target }) => target === name);
    const move = tied ? splitTheVote(movesOn(board), name) : this.#choose(board);
    if (['vote', 'pass'].includes(move.verb) && this.#writes(phase)) return this.#write(phase, move);
    if (move.verb === 'vote' && this.#writesAloud(phase)) return this.#writeAloud(phase, move, board.authorId);
    const card = dice.chance(0.7) ? board : (await openPanel(table, this.#person)).message;
    if (card) await this.#click(card, move);
  }

  #cued(): boolean {
    return this.#table.publicPosts.some(({ lines }) => lines.some((line) => line.includes('seconds left')));
  }

  /** Fills the channel with messages of the very same words, which the bot must tell apart after a crash. */
  async #waver(board: Message): Promise<void> {
    const [first, second] = movesOn(board);
    if (first?.target !== this.#person.name || !second) return;
    await this.#click(board, second);
    await this.#click(this.#table.withButton('Withdraw') ?? board, { verb: 'unvote' });
    await sleep(LINES_GATHER_MS);
  }

  #choose(card: Message, others: Move[] = []): Move {
    const { plan, phase } = this.#table;
    const moves = [...movesOn(card).filter(({ target }) => target !== this.#person.name), ...others];
    const [, alone] = LONE_MOVES.find(([question]) => textOf(card).includes(question)) ?? [];
    const free = plan.kind === 'economy' || alone;
    const move = free ? this.#dice.pick(moves) : followTheTable(moves, phase, this.#dice);
    return move.verb === 'pick' ? { ...move, verb: alone ?? 'bankrupt' } : move;
  }

  async #click(card: Message, move: Move): Promise<void> {
    const button = movesOn(card).find(({ verb, target }) => target === move.target && (target || verb === move.verb));
    const phase = phaseIn(titleOf(card));
    if (!button || !phase) return;
    const inChannel = card.channel === this.#table.channel;
    const attempt: Attempt = { person: this.#person, phase, move, madeAt: performance.now(), inChannel };
    this.#table.attempts.push(attempt);
    const { text } = await this.#person.click(card, button.label);
    if (text) attempt.told = { text, at: performance.now() };
    if (confirms(text)) this.#movedIn = phase;
  }

  #writes(phase: string): boolean {
    const [table, person] = [this.#table, this.#person];
    const written = table.attempts.filter((each) => each.person === person && each.phase === phase && each.written);
    return written.length < MOST_WRITTEN_A_PHASE && table.dmsTo(person).length > 0 && this.#dice.chance(0.15);
  }

  #write(phase: string, move: Move): void {
    const [table, person] = [this.#table, this.#person];
    const msLeft = (table.deadlines.get(phase) ?? 0) - this.#scene.now();
    const written = { whileDown: this.#scene.dmsUnheard(), msLeft };
    table.attempts.push({ person, phase, move, madeAt: performance.now(), written });
    person.say(person.dm, `${move.verb} ${move.target ?? ''}`);
    this.#movedIn = phase;
  }

  /** Most often while nobody is listening, when a click would fail. */
  #writesAloud(phase: string): boolean {
    const [table, person] = [this.#table, this.#person];
    const aloud = table.attempts.filter((each) => each.person === person && each.phase === phase && each.aloud);
    const chance = this.#scene.channelUnheard(table.channel) ? 0.5 : 0.1;
    return aloud.length < MOST_WRITTEN_A_PHASE && table.dmsTo(person).length > 0 && this.#dice.chance(chance);
  }

  #writeAloud(phase: string, move: Move, botId: string): void {
    const [table, person] = [this.#table, this.#person];
    const aloud = { whileDown: this.#scene.channelUnheard(table.channel) };
    table.attempts.push({ person, phase, move, madeAt: performance.now(), aloud });
    person.say(table.channel, this.#dice.pick([`<@${botId}> vote ${move.target}`, `**Vote: ${move.target}**`]));
    this.#movedIn = phase;
  }
}
