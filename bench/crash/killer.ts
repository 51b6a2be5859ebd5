import { setTimeout as sleep } from 'node:timers/promises';
import type { Change, Guild, StandIn } from '../../src/fake-discord/index.js';
import { at } from '../../src/lib/lists.js';
import { shardOf } from '../../src/store/shards.js';
import type { BotProcess } from './bots.js';
import type { Calendar } from './calendar.js';
import type { Dice } from './dice.js';
import type { Clubs } from './play/club.js';
import { textOf } from './reading.js';

export type Aim =
  'start-up' | 'anywhere' | 'message' | 'confirmation' | 'late' | 'seating' | 'meeting' | 'club seating' | 'forgetting';

const PACK: Aim[] = [
  'start-up',
  'anywhere',
  'anywhere',
  'message',
  'message',
  'message',
  'confirmation',
  'confirmation',
  'late',
  'late',
];

export const KILLS_A_CLUB = 25;

/** Time since the bot's last heartbeat is given back as downtime, so only a `late` kill lets deadlines come nearer. */
const LATE_MS = [2200, 4000] as const;
const AIM_PATIENCE_MS = 2000;
const START_PATIENCE_MS = 90_000;
/** From a table's thread being made to its game being committed. */
const SEATING_MS = 40;

const moments: Partial<Record<Aim, (change: Change) => boolean>> = {
  message: ({ kind, message }) => kind === 'create' && !message.ephemeralFor && !message.interaction,
  confirmation: ({ message }) => message?.ephemeralFor !== undefined && textOf(message).includes('Saved: '),
};

/** The number of the table whose thread has just been made, by a lobby or by a club. */
function tableMadeBy({ kind, channel }: Change): string | undefined {
  return kind === 'channel' && channel.messages.length === 0 ? /table (\d+) \(/i.exec(channel.name)?.[1] : undefined;
}

interface Targets {
  discord: StandIn;
  bots: BotProcess[];
  clubs: Clubs | null;
  calendar: Calendar;
}

/** One try at a kill. Whichever of its watchers strikes first ends it. */
interface Attempt {
  dice: Dice;
  ended: AbortSignal;
  watch(listener: (change: Change) => void): void;
  /** With no victim it is given up. */
  strike(hit: Aim, ...victims: BotProcess[]): void;
}

/** Kills the bot's processes, one at a time. Only a signal that found a process counts. */
export class Killer {
  readonly #nextAim: () => Aim;
  /** Aims that are kept to until they are met, so that even a short run has them. */
  readonly #agenda: Aim[];
  /** About how long forgetting takes. */
  #forgettingMs = 50;
  /** What each kill came during. */
  readonly hits: Aim[] = [];

  constructor(
    private readonly targets: Targets,
    first: Aim[],
    private readonly dice: Dice,
  ) {
    this.#agenda = first;
    this.#nextAim = dice.deal(targets.clubs ? [...PACK, 'forgetting'] : PACK);
  }

  async kill(): Promise<void> {
    if (this.targets.clubs && this.hits.length % KILLS_A_CLUB === 0) this.#agenda.push('meeting', 'forgetting');
    const aim = this.#agenda[0] ?? this.#nextAim();
    let hit: Aim | null = null;
    while (!hit) hit = await this.#attempt(aim);
    this.hits.push(hit);
    if (hit === aim || hit === 'anywhere') this.#agenda.shift();
  }

  #attempt(aim: Aim): Promise<Aim | null> {
    const [dice, ending] = [this.dice.fork(), new AbortController()];
    const downFor = dice.chance(0.05) ? dice.between(1500, 3000) : 0;
    return new Promise((resolve, reject) => {
      const ended = ending.signal;
      const attempt: Attempt = {
        dice,
        ended,
        watch: (listener) => ended.aborted || ended.addEventListener('abort', this.targets.discord.onChange(listener)),
        strike(hit, ...victims) {
          if (ended.aborted) return;
          ending.abort();
          resolve(victims.filter((victim) => victim.kill(downFor)).length > 0 ? hit : null);
        },
      };
      this.#watchSeating(attempt);
      this.#pursue(aim, attempt).catch(reject);
    });
  }

  #pursue(aim: Aim, attempt: Attempt): Promise<void> {
    if (aim === 'meeting') return this.#beforeMeeting(attempt);
    return aim === 'forgetting' ? this.#whileForgetting(attempt) : this.#afterAWhile(aim, attempt);
  }

  /** Tables are seldom seated, so that moment is taken whatever the aim was. Some are spared, to race with forgetting. */
  #watchSeating({ dice, watch, strike }: Attempt): void {
    watch(async (change) => {
      const [table, { guild }] = [tableMadeBy(change), change.channel];
      if (!table || (table !== '1' && dice.chance(0.5))) return;
      if (dice.chance(0.5)) await sleep(dice.between(0, SEATING_MS));
      strike(guild === this.targets.clubs?.guild ? 'club seating' : 'seating', this.#serving(guild));
    });
  }

  /** At a moment it strikes inside the stand-in's own handler: Discord has stored the change, and the bot has not heard so. */
  async #afterAWhile(aim: Aim, { dice, ended, watch, strike }: Attempt): Promise<void> {
    const { discord, bots } = this.targets;
    const bot = dice.pick(bots);
    const isThere = (): boolean => bot.state === 'up' || (aim === 'start-up' && bot.state === 'starting');
    await discord.until(() => ended.aborted || isThere(), 'the bot to start', START_PATIENCE_MS);
    const waits: Partial<Record<Aim, number>> = {
      'start-up': (bot.startUpMs * dice.between(0, 120)) / 100,
      late: dice.between(...LATE_MS),
      seating: START_PATIENCE_MS,
    };
    await sleep(waits[aim] ?? dice.between(0, 1200), undefined, { signal: ended });
    const moment = moments[aim];
    if (moment) {
      watch((change) => change.message?.authorId === discord.botId && moment(change) && strike(aim, bot));
      await sleep(AIM_PATIENCE_MS, undefined, { signal: ended });
    }
    strike(moment || aim === 'seating' ? 'anywhere' : aim, bot);
  }

  /** Every process goes down, and comes back when a club is due to meet. */
  async #beforeMeeting(attempt: Attempt): Promise<void> {
    const { bots, clubs, calendar } = this.targets;
    await this.#patiently(attempt, () => clubs?.find('ready') !== undefined && allUp(this.targets));
    const club = clubs?.find('ready');
    if (!club || !allUp(this.targets) || attempt.ended.aborted) return this.#afterAWhile('anywhere', attempt);
    attempt.strike('meeting', ...bots);
    calendar.skipTo(club.meetsAt);
    club.stage = 'due';
  }

  /** Between a seated player's press of Forget me and its answer. */
  async #whileForgetting(attempt: Attempt): Promise<void> {
    const { clubs } = this.targets;
    const { dice, ended, strike } = attempt;
    await this.#patiently(attempt, () => !clubs?.find('due') && allUp(this.targets));
    const club = clubs?.find('seated');
    if (!club || club.stayers.length < 2 || ended.aborted) return this.#afterAWhile('anywhere', attempt);
    const member = dice.pick(club.stayers);
    const warning = await Promise.race([
      club.askToBeForgotten(member),
      sleep(START_PATIENCE_MS, null, { signal: ended }),
    ]);
    if (!warning) return this.#afterAWhile('anywhere', attempt);
    const pressedAt = performance.now();
    void club.forget(member, warning);
    await sleep(dice.between(1, Math.ceil(this.#forgettingMs)));
    const toldAt = club.leavers.get(member);
    this.#forgettingMs = toldAt ? toldAt - pressedAt : this.#forgettingMs * 1.2;
    strike('forgetting', ...(toldAt ? [] : [this.#serving(clubs?.guild)]));
  }

  /** A club that never gets there is for the judge to report. */
  async #patiently({ ended }: Attempt, condition: () => boolean): Promise<void> {
    await this.targets.discord.until(() => ended.aborted || condition(), 'a club', START_PATIENCE_MS).catch(() => {});
  }

  #serving(guild: Guild | undefined): BotProcess {
    const { bots } = this.targets;
    return at(bots, shardOf(guild?.id ?? '0', bots.length));
  }
}

function allUp({ discord, bots }: Pick<Targets, 'discord' | 'bots'>): boolean {
  return bots.every(({ state }) => state === 'up') && discord.connections === bots.length;
}

export async function untilAllUp(discord: StandIn, bots: BotProcess[]): Promise<void> {
  await discord.until(() => allUp({ discord, bots }), 'the bot to connect', START_PATIENCE_MS);
}
