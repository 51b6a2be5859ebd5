import { gameOf } from '../games/registry.js';
import { notice } from '../lib/card.js';
import { at } from '../lib/lists.js';
import { start } from '../match/play/lobby.js';
import { noteExit } from '../match/play/seats/handover.js';
import { offerSeats } from '../match/play/seats/offers.js';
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
import { clearChannel } from './channel.js';
import { type Club, type Job, readClub, termValues } from './club.js';
import { type ClubDraft, idsOf, tellClub } from './draft.js';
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

/** The job that is under way, as the club has it now. */
function seatingOf({ jobs: [job] }: Pick<Club, 'jobs'>): Seating {
  if (job?.do !== 'seat') throw new Error('The club is seating nobody');
  return job;
}

/** Returns the game's channel. */
async function openTable(context: Context, server: ServerSettings, seating: Seating, table: number): Promise<string> {
  const { runtime, sender, club } = context;
  const { id, societies } = at(seating.games, table);
  const text = words[server.language];
  const dealt = await gameExists(runtime.store, id);
  if (runtime.now() > seating.until && !dealt) throw new Refusal(text.tooLate);

  const home = club.venue.channelId;
  const calendar = club.format === 'term' ? timesAhead(club) : undefined;
  const cards = societies && gameOf(club.kind).club?.societies?.values(societies.cards);
  // A game with societies has threads of its own, so it takes the channel if it can. Any other table is a thread.
  const atHome = societies !== undefined && (dealt || (await clearChannel(runtime, home)) || !club.venue.threads);
  const planned = {
    id,
    kind: club.kind,
    venue: club.venue,
    thread: atHome ? undefined : `${text.table(seating.week, table + 1)} (${club.id.slice(-4)})`,
    server,
    host: null,
    plan: { table: 'Club' as const, id: club.id },
    club: { id: club.id, home, week: seating.week, calendar, groups: societies?.groups },
  };
  return openPlanned(runtime, sender, planned, (draft, stored) => {
    const { officer, ...latest } = readClub(stored);
    const { games, bench } = seatingOf(latest);
    const { players } = at(games, table);
    Object.assign(draft.match, {
      host: officer && { ...officer, limited: false },
      values: { ...club.values, ...termValues(club, calendar?.length ?? 0), ...cards },
      seats: players.map((player) => ({ ...newPlayer(player.id || null, player.name), placed: player.placed })),
      waiting: bench,
    });
    start(draft);
    const forgotten = players.flatMap((player, seat) => (player.id ? [] : seat));
    for (const seat of forgotten) noteExit(draft, seat, 'forgotten');
    offerSeats(draft, forgotten, 'forgotten');
  });
}

async function seat(context: Context, planned: Seating): Promise<Report> {
  const server = await serverSettings(context.runtime.store, context.club.venue.guildId);
  const text = words[server.language];
  const names = (people: Person[]): string => nameList(people, text, 700);
  const channels = new Map<number, string>();
  const problems: string[] = [];
  for (const table of planned.games.keys()) {
    const open = (): Promise<string> => openTable(context, server, planned, table);
    try {
      // A lobby may have been opened in the instant after the channel was cleared.
      const channelId = await open().catch((error) => (error instanceof Refusal ? open() : Promise.reject(error)));
      channels.set(table, channelId);
    } catch (error) {
      if (!(error instanceof Refusal || error instanceof Undeliverable)) throw error;
      problems.push(error instanceof Refusal ? error.message : text.noThread);
    }
  }
  return (draft) => {
    const { club, language } = draft;
    const seating = seatingOf(club);
    const opened = [...channels].map(([table, channelId]) => ({
      channelId,
      players: at(seating.games, table).players,
    }));
    const came = [...seating.games.flatMap(({ players }) => players), ...seating.bench].filter(({ id }) => id);
    const meeting = club.meetings.findLast(({ state }) => state === 'held');
    if (opened.length === 0 && meeting) {
      club.gameId = null;
      postpone(draft, meeting, at(problems, 0), came);
      return;
    }
    const unseated = came.filter((person) => !opened.some(({ players }) => players.includes(person)));
    for (const member of club.members.filter(({ id }) => came.some((person) => person.id === id)))
      member.benched = unseated.some(({ id }) => id === member.id);
    if (opened.every(({ channelId }) => channelId === club.venue.channelId)) return;
    const tables = opened.map(({ channelId, players }) => `<#${channelId}>: ${names(players)}`);
    const tableless = unseated.filter((person) => !seating.bench.includes(person));
    const card = notice(
      text.tables(seating.week),
      ...tables,
      ...(tableless.length > 0 ? [...new Set(problems), text.firstIn(names(tableless))] : []),
      ...(seating.bench.length > 0 ? [text.bench(names(seating.bench))] : []),
    );
    tellClub(draft, { ...card, title: clubTitle(club.kind, language) }, { people: idsOf(unseated), why: 'unseated' });
  };
}

export async function doJob(context: Context, job: Job): Promise<Report> {
  if (job.do === 'seat') return seat(context, job);
  const sat = await updateTermGame(context.runtime, context.club, job);
  return ({ club }) => {
    const [done] = club.jobs;
    if (done?.do === 'leave' && sat.includes(done.userId)) club.leavers.push(done.userId);
  };
}
