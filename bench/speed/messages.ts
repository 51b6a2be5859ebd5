import type { Language } from '../../src/lib/language.js';
import { at, best, range } from '../../src/lib/lists.js';
import type { Random } from '../../src/lib/random.js';
import { median } from '../../src/lib/statistics.js';
import { conclude, openDraft } from '../../src/match/input.js';
import { startClock } from '../../src/match/play/downtime.js';
import type { Draft } from '../../src/match/play/draft.js';
import { answerByDm } from '../../src/match/play/live/notes.js';
import { start } from '../../src/match/play/lobby.js';
import { dueAt, runDue } from '../../src/match/play/timers.js';
import { newLobby } from '../../src/match/state/new-lobby.js';
import { readMatch } from '../../src/match/state/read.js';
import { newPlayer } from '../../src/match/state/seats.js';
import { defaultServer } from '../../src/match/state/server.js';
import { inSecretPhase, livingPeople } from '../../src/match/state/snapshot.js';
import { writeStored } from '../../src/match/state/stored.js';
import { answerAddressed, concernsGame } from '../../src/match/written/channel.js';
import { hear, question, readingContextFor } from '../../src/match/written/moves.js';
import { ADDRESS, tokenise } from '../../src/match/written/text/tokens.js';
import { seeded } from '../seeded.js';
import { firstRecipes, mutated, type Recipe, vocabularyOf, written } from './message-search.js';

/* Discord and the database cost the same for any text, and would flatter the ratio, so this runs on a match alone. */

const LENGTHS = [200, 2000, 4000];
const STEPS = 500;
/** The search keeps this many of its costliest messages for each route, and changes one of them at each step. */
const KEPT = 3;
const ROUNDS = 7;
const REPEATS = 3;

const FIRST_NAMES = ['Ana', 'Jānis', 'Līga', 'Mary Ann', 'Gus', 'Саша', 'Łukasz', 'Pēteris', 'Maxine'];
const PROSE = `I have been going over what happened yesterday, and the more I look at it the less sense it makes. Gus
spoke up very early, before anyone had given a reason, and then went quiet for the rest of the afternoon. That could be
nothing, of course, since people have work to do. Still, it’s odd that the two who followed him never explained
themselves either. If we vote in a hurry again we will learn just as little as last time, so I would rather hear from
everybody first. Nobody has to share more than they want to. Tell us what you noticed, who seemed nervous, and whether
anything changed your mind overnight. `.replaceAll('\n', ' ');

interface Table {
  /** The match as it is stored. */
  data: string;
  now: number;
  writer: string;
  names: string[];
  verbs: string[];
  aimed: string;
  /** A line of the bot's to reply to, which is a computer's where there is one. */
  line: string;
}

type Route = (draft: Draft, table: Table, text: string) => void;

/** Names share words, as at a real table of that size. One is only a symbol, and one holds a tag. */
function nameOf(seat: number): string {
  if (seat === 2 || seat === 3) return seat === 2 ? '🎩' : '[b]old';
  const first = at(FIRST_NAMES, seat % FIRST_NAMES.length);
  return seat < FIRST_NAMES.length ? first : `${first} Player ${seat + 1}`;
}

/** Cartel is played by day and with two computers, since that is when votes and questions are read. */
function tableOf(kind: string, players: number, language: Language): Table {
  const [random, server] = [seeded(1), { ...defaultServer(), language }];
  const venue = { guildId: '1', guildName: 'Server', channelId: '2', threads: true };
  let now = Date.UTC(2030, 0, 7, 12);
  let draft = openDraft(newLobby({ kind, venue, server, host: null }, now), now, random);
  const computers = kind === 'cartel' ? 2 : 0;
  draft.match.seats = range(players).map((seat) =>
    seat < players - computers ? newPlayer(String(100 + seat), nameOf(seat)) : newPlayer(null, `Bolt${seat}`, seat % 2),
  );
  start(draft);
  while (kind === 'cartel' && inSecretPhase(draft)) {
    startClock(draft);
    now = dueAt(draft.match) ?? now;
    draft = openDraft(draft.match, now, random);
    runDue(draft);
  }
  conclude(draft);
  const seat = at(livingPeople(draft), 0);
  const { verbs, players: listed } = readingContextFor(draft, seat);
  const names = listed.map(({ label }) => label);
  return {
    data: writeStored(draft.match),
    now,
    writer: String(100 + seat),
    names,
    verbs: verbs.flatMap(({ words }) => words),
    aimed: kind === 'cartel' ? 'vote' : 'steal',
    line: `**${names.at(-1)}:** I have my doubts.`,
  };
}

function inChannel(by: 'mention' | 'reply', outsider = false): Route {
  return (draft, { writer, line }, text) =>
    answerAddressed(draft, {
      id: '1',
      userId: outsider ? '99' : writer,
      channelId: '2',
      text: by === 'mention' ? ADDRESS + text.slice(0, -1) : text,
      by,
      repliedTo: by === 'reply' ? [line] : undefined,
      edited: false,
    });
}

const routes: Record<string, Route> = {
  /** As the bot does it: heard once to choose a game, and again as the answer is committed. */
  dm(draft, { writer }, text) {
    const [tokens, seat] = [tokenise(text), Number(writer) - 100];
    if (!tokens) return;
    hear(draft, seat, tokens);
    answerByDm(draft, writer, question(draft, hear(draft, seat, tokens)));
  },
  mention: inChannel('mention'),
  reply: inChannel('reply'),
  /** As the bot does it: read once to see whether it matters, and again as a vote is committed. */
  plain(draft, { writer }, text) {
    const message = {
      id: '1',
      userId: writer,
      channelId: '2',
      text,
      by: 'plain',
      at: draft.now,
      edited: false,
    } as const;
    if (concernsGame(draft, message)) answerAddressed(draft, message);
  },
  'reply with no seat': inChannel('reply', true),
};

function drafted({ data, now }: Table): Draft {
  return openDraft(readMatch(data), now, seeded(1));
}

function cpuMs(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** The CPU time of reading and answering a message, and of its whole input: that, and parsing, concluding and storing the match. */
function costOf(table: Table, route: Route, text: string): { reading: number; whole: number } {
  let drafts: Draft[] = [];
  const opening = cpuMs(() => {
    drafts = range(REPEATS).map(() => drafted(table));
  });
  const reading = cpuMs(() => {
    for (const draft of drafts) route(draft, table, text);
  });
  const closing = cpuMs(() => {
    for (const draft of drafts) {
      conclude(draft);
      writeStored(draft.match);
    }
  });
  return { reading: reading / REPEATS, whole: (opening + reading + closing) / REPEATS };
}

/** Climbs towards the costliest message of this length on each route. What wins on one route is tried on the others. */
function search(table: Table, length: number, random: Random): Map<Route, string> {
  const vocabulary = vocabularyOf(table.verbs, table.names);
  const all = Object.values(routes);
  const kept = new Map(all.map((route) => [route, [] as { recipe: Recipe; text: string; cost: number }[]]));
  let draft = drafted(table);
  const timed = (route: Route, text: string): number => {
    // Nothing that is written in a secret phase changes the match here, which saves parsing a large one each time.
    if (inSecretPhase(draft)) draft.outgoing = [];
    else draft = drafted(table);
    const began = performance.now();
    route(draft, table, text);
    return performance.now() - began;
  };
  const attempt = (route: Route, recipe: Recipe): void => {
    const [rivals = [], text] = [kept.get(route), written(recipe, length, table.names)];
    if (rivals.some((each) => each.text === text)) return;
    // A pause can only add time, so a message must beat the last of those kept three times over.
    let cost = Number.POSITIVE_INFINITY;
    for (const _ of range(3)) {
      cost = Math.min(cost, timed(route, text));
      if (cost < (rivals[KEPT - 1]?.cost ?? 0)) return;
    }
    kept.set(route, [...rivals, { recipe, text, cost }].sort((a, b) => b.cost - a.cost).slice(0, KEPT));
  };
  const first = firstRecipes(table.aimed, at(table.names, table.names.length > 10 ? 9 : 1));
  // The first pass only warms the code up, or the earliest messages would seem the costliest.
  for (const route of all) for (const recipe of first) timed(route, written(recipe, length, table.names));
  for (const route of all) for (const recipe of first) attempt(route, recipe);
  for (const step of range(STEPS)) {
    const parents = [...kept.values()].flatMap((some) => some.map(({ recipe }) => recipe));
    const from = random(5) === 0 ? first : parents;
    attempt(at(all, step % all.length), mutated(at(from, random(from.length)), vocabulary, random));
  }
  return new Map([...kept].map(([route, some]) => [route, at(some, 0).text]));
}

interface Finding {
  players: number;
  whole: number;
  reading: number;
  ms: number;
  text: string;
}

/** Against prose of its length, on the same route at the same table. The two take turns, to share any noise. */
function compared(table: Table, route: Route, text: string, length: number): Finding {
  const prose = PROSE.repeat(Math.ceil(length / PROSE.length)).slice(0, length);
  const rounds = range(ROUNDS).map(() => ({ usual: costOf(table, route, prose), worst: costOf(table, route, text) }));
  return {
    text,
    players: table.names.length,
    whole: median(rounds.map(({ usual, worst }) => worst.whole / usual.whole)),
    reading: median(rounds.map(({ usual, worst }) => worst.reading / usual.reading)),
    ms: median(rounds.map(({ worst }) => worst.whole)),
  };
}

let laps = 0;

/** Each lap has a seed of its own. */
export async function messages(): Promise<Record<string, number>> {
  const random = seeded(++laps);
  const tables = [tableOf('cartel', 10, 'lv'), tableOf('economy', 10, 'en'), tableOf('economy', 200, 'lv')];
  const findings = tables.flatMap((table) =>
    LENGTHS.flatMap((length) =>
      [...search(table, length, random)].map(([route, text]) => compared(table, route, text, length)),
    ),
  );
  const worst = (part: 'whole' | 'reading' | 'ms', players?: number): number =>
    Math.max(...findings.filter((each) => each.players === (players ?? each.players)).map((each) => each[part]));
  const { text, players } = at(
    best(findings, ({ whole }) => whole),
    0,
  );
  const shown = JSON.stringify(`${text.slice(0, 150)} … ${text.slice(-50)}`);
  console.error(`The costliest message had ${text.length} characters, with ${players} players: ${shown}`);
  return {
    worstMessageRatio: worst('whole'),
    worstMessageRatio10: worst('whole', 10),
    worstMessageRatio200: worst('whole', 200),
    worstReadingRatio: worst('reading'),
    worstMessageMs: worst('ms'),
  };
}
