import { at, best, range } from '../../../lib/lists.js';
import { pickOne } from '../../../lib/random.js';
import type { RenderContext, Seat } from '../../contract.js';
import type { Topic } from '../../saying.js';
import type { Remark } from '../../voice.js';
import { role, roles } from '../roles/index.js';
import type { RoleId } from '../roles/role.js';
import { majority, votedFor, votersFor } from '../rules/tally.js';
import type { View } from '../rules/view.js';
import { type Manner, manners } from '../words/en/manners.js';
import type { TalkWords } from '../words/en/talk.js';
import { talkWords } from '../words/talk.js';
import type { Claim } from './claim.js';
import type { Fact, FactKind } from './facts.js';
import { claimsIn } from './heard.js';
import type { Idea, Memo, Note, Point, Turn } from './memo.js';

const OF_ITSELF: Partial<Record<FactKind, keyof TalkWords['facts']>> = {
  votedMember: 'myVote',
  hunted: 'myHunt',
  vouched: 'myVouch',
};

/** Words one remark in its speaker's manner, in the wordings that this game has used least. */
class Speaker {
  readonly used: string[] = [];
  readonly #view: View;
  readonly #turn: Turn;
  readonly #context: RenderContext;
  readonly #words: TalkWords;
  readonly #manner: Manner;

  constructor(view: View, turn: Turn, context: RenderContext) {
    this.#view = view;
    this.#turn = turn;
    this.#context = context;
    this.#words = talkWords[context.language];
    this.#manner = at(manners, turn.character % manners.length);
  }

  choose<T>(key: string, wordings: T[]): T {
    const ids = wordings.map((_, index) => `${key}.${index}`);
    const uses: number[] = [];
    for (const { memo, room } of this.#turn.said) {
      // What was said in the cartel's room must not shape what is said aloud.
      if (room !== undefined && this.#view.phase !== 'night') continue;
      for (const id of memo.used) if (ids.includes(id)) uses.push(ids.indexOf(id));
    }
    // Of those used least, the one that was said last would be noticed most.
    const freshness = (index: number): number =>
      -uses.filter((each) => each === index).length - Number(uses.at(-1) === index) / 2;
    const index = pickOne(best(range(wordings.length), freshness), this.#turn.random) ?? 0;
    this.used.push(at(ids, index));
    return at(wordings, index);
  }

  #name(seat: Seat | undefined): string {
    return seat === undefined ? '' : this.#context.name(seat);
  }

  #called(id: RoleId = 'council'): string {
    return role(id).words[this.#context.language].called;
  }

  #point(point: Point, { seat, after, count = 0 }: Idea): string {
    const wording = this.choose(`${this.#manner}.${point}`, this.#words.manner[this.#manner][point]);
    return wording({ seat: this.#name(seat), other: this.#name(after), count, day: this.#view.day, role: '' });
  }

  #fact(fact: Fact, picking = false): string {
    const [{ me }, { facts, asides }] = [this.#view, this.#words];
    const own = fact.seat === me ? OF_ITSELF[fact.kind] : undefined;
    const against = fact.kind === 'rivalClaim' && fact.other === me ? 'myRival' : fact.kind;
    const key = picking ? (fact.role ? 'worthPicking' : 'onToUs') : (own ?? against);
    const names = { seat: this.#name(fact.seat), other: this.#name(fact.other), role: this.#called(fact.role) };
    const text = this.choose(key, facts[key])({ ...fact, ...names });
    // A name is its seat's present holder's, who may not have done it.
    const changedHands = this.#context
      .handovers()
      .some(({ seat, at: when }) => [fact.seat, fact.other].includes(seat) && (when.number >= fact.day || fact.role));
    return changedHands ? `${text} ${asides.bySeat}` : text;
  }

  #claim({ by, role: id, found = [], lent = [], clue }: Claim): string[] {
    const { asides } = this.#words;
    const known = claimsIn(this.#turn.said).some((each) => each.by === by && each.role === id);
    return [
      ...(known ? [] : [this.choose('role', asides.role)(this.#called(id))]),
      ...found.map(({ seat, night, cartel }) =>
        this.choose(cartel ? 'guilty' : 'clean', cartel ? asides.guilty : asides.clean)(this.#name(seat), night),
      ),
      ...lent.map(({ seat, night }) => this.choose('lent', asides.lent)(this.#name(seat), night)),
      ...(clue ? [this.choose('clue', asides.clue)(this.#name(clue[0]), this.#name(clue[1]))] : []),
    ];
  }

  #note({ is, seat, other, role: id, day = 0 }: Note): string {
    const wording = this.choose(is, this.#words.notes[is]);
    return wording({ seat: this.#name(seat), other: this.#name(other), role: this.#called(id), day, count: 0 });
  }

  /** Only what everybody at the table knows, whoever is speaking. */
  #topic(topic: Topic): string {
    const [view, { topics }] = [this.#view, this.#words];
    const dealt = (every: boolean): string[] =>
      Object.keys(roles)
        .filter((id) => role(id).unique && view.decks.some((deck) => id in deck))
        .filter((id) => view.decks.every((deck) => id in deck) === every)
        .map((id) => this.#called(id));
    const { votes } = view.ballot;
    switch (topic) {
      case 'cartel-size':
        return topics.size(view.cartelSize, view.roles.length);
      case 'roles':
        return topics.roles(view.cartelSize, dealt(true), dealt(false));
      case 'who-left':
        return topics.left(
          view.left.map(({ seat, how }) =>
            how === 'vote' ? `${this.#name(seat)} (${this.#called(view.roles[seat] ?? undefined)})` : this.#name(seat),
          ),
          view.living.map((seat) => this.#name(seat)),
        );
      case 'votes':
        return topics.votes(
          votedFor(votes).map((seat) => `${this.#name(seat)} ${votersFor(votes, seat).length}`),
          majority(view.ballot),
        );
      case 'what-now':
        return topics.now[view.phase];
    }
  }

  #case(idea: Idea): string[] {
    const { point, seat, fact, recalls, asks } = idea;
    const { asides, picks, reactions } = this.#words;
    const reasons = fact ? [this.#fact(fact, point === 'pick')] : [];
    if (recalls !== undefined) {
      const how = point === 'deduce' || point === 'hunch' ? point : 'crowd';
      return [fact ? asides.recalled(recalls, reasons.join('')) : asides.recalledBy[how](this.#name(seat), recalls)];
    }
    if (!point) return reasons;
    if (point === 'pick' && !fact) reasons.push(this.choose('pick', picks)(this.#name(seat)));
    const conclusion = asks
      ? this.choose(`${this.#manner}.asks`, reactions[this.#manner].asks)(this.#name(seat))
      : this.#point(point, idea);
    // A plea that turns on somebody else comes before what it has against them.
    return point === 'plead' && fact?.seat !== seat ? [conclusion, ...reasons] : [...reasons, conclusion];
  }

  say(idea: Idea): string {
    const { reaction, notes = [], claim, cornered, undecided, answers, topic, next, promise } = idea;
    const [{ asides, reactions }, manner] = [this.#words, this.#manner];
    const explains = answers && [
      this.choose('answering', asides.answering)(this.#name(answers.to)),
      answers.fact ? this.#fact(answers.fact) : this.#point('honest', idea),
    ];
    return [
      explains,
      reaction && this.choose(`${manner}.${reaction}`, reactions[manner][reaction]),
      claim && this.#claim(claim),
      cornered && !claim && !answers && this.#point('plead', idea),
      undecided && this.choose('undecided', asides.undecided),
      notes.map((note) => this.#note(note)),
      topic && this.#topic(topic),
      this.#case(idea),
      next !== undefined && this.choose('next', asides.next)(this.#name(next)),
      promise && this.choose('promise', asides.promise)(this.#name(promise.seat)),
    ]
      .flat()
      .filter(Boolean)
      .join(' ');
  }
}

export function phrase(idea: Idea, view: View, turn: Turn, context: RenderContext): Remark<Memo> {
  const speaker = new Speaker(view, turn, context);
  return {
    text: speaker.say(idea),
    memo: { ...idea, used: speaker.used },
    inRoom: view.phase === 'night',
    puzzled: idea.reaction === 'puzzled',
    asks: idea.asks ? idea.seat : undefined,
  };
}
