import { gameOf } from '../games/registry.js';
import { notice } from '../lib/card.js';
import { at } from '../lib/lists.js';
import { start } from '../match/play/lobby.js';
import type { Person } from '../match/state/match.js';
import { Refusal } from '../match/state/refusal.js';
import { newPlayer } from '../match/state/seats.js';
import type { ServerSettings } from '../match/state/server.js';
import { openPlanned } from '../runtime/open-planned.js';
import { type Sender, Undeliverable } from '../runtime/outbox/sender.js';
import type { Runtime } from '../runtime/runtime.js';
import { serverSettings } from '../runtime/servers.js';
import { gameExists } from '../store/games.js';
import { timesAhead } from './calendar.js';
import { clubTitle, nameList } from './cards.js';
import { type Club, type Job, termValues } from './club.js';
import { type ClubDraft, tellClub } from './draft.js';
import { postpone } from './meetings.js';
import { updateTermGame } from './term-game.js';
import { words } from './words/index.js';

type Seating = Extract<Job, { do: 'seat' }>;

/** What to record in the club once the job is done. */
type Report = (draft: ClubDraft) => void;

interface Context {
  runtime: Runtime;
  sender: Sender;
  club: Club;
}

/** Returns the game's channel. */
async function openTable(context: Context, server: ServerSettings, seating: Seating, table: number): Promise<string> {
  const { runtime, sender, club } = context;
  const { id, players, societies } = at(seating.games, table);
  const text = words[server.language];
  if (runtime.now() > seating.until && !(await gameExists(runtime.store, id))) throw new Refusal(text.tooLate);

  const home = club.venue.channelId;
  const calendar = club.format === 'term' ? timesAhead(club) : undefined;
  const cards = societies && gameOf(club.kind).club?.societies?.values(societies.cards);
  const planned = {
    id,
    kind: club.kind,
    venue: club.venue,
    // A game with societies has threads of its own, so it needs the channel. Any other table is a thread.
    thread: societies ? undefined : `${text.table(seating.week, table + 1)} (${club.id.slice(-4)})`,
    server,
    host: club.officer,
    club: { id: club.id, home, week: seating.week, calendar, groups: societies?.groups },
  };
  return openPlanned(runtime, sender, planned, (draft) => {
    Object.assign(draft.match, {
      values: { ...club.values, ...termValues(club, calendar?.length ?? 0), ...cards },
      seats: players.map((player) => newPlayer(player.id, player.name)),
      waiting: seating.bench,
    });
    start(draft);
  });
}

async function seat(context: Context, seating: Seating): Promise<Report> {
  const server = await serverSettings(context.runtime.store, context.club.venue.guildId);
  const text = words[server.language];
  const names = (people: Person[]): string => nameList(people, text, 700);
  const [lines, problems]: [string[], string[]] = [[], []];
  for (const [table, { players }] of seating.games.entries()) {
    try {
      lines.push(`<#${await openTable(context, server, seating, table)}>: ${names(players)}`);
    } catch (error) {
      if (!(error instanceof Refusal || error instanceof Undeliverable)) throw error;
      problems.push(error instanceof Refusal ? error.message : text.noThread);
    }
  }
  return (draft) => {
    const { club, language } = draft;
    const meeting = club.meetings.findLast(({ state }) => state === 'held');
    if (lines.length === 0 && meeting) {
      club.gameId = null;
      const expecting = seating.games.flatMap(({ players }) => players);
      postpone(draft, meeting, at(problems, 0), expecting);
    } else if (seating.games.some(({ societies }) => !societies)) {
      const bench = seating.bench.length > 0 ? [text.bench(names(seating.bench))] : [];
      const card = notice(text.tables(seating.week), ...lines, ...new Set(problems), ...bench);
      tellClub(draft, { ...card, title: clubTitle(club.kind, language) }, seating.bench);
    }
  };
}

export async function doJob(context: Context, job: Job): Promise<Report> {
  if (job.do === 'seat') return seat(context, job);
  const sat = await updateTermGame(context.runtime, context.club, job);
  return ({ club }) => {
    if (job.do === 'leave' && sat.includes(job.userId)) club.leavers.push(job.userId);
  };
}
