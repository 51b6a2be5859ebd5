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
    host: club.officer,
    club: { id: club.id, home, week: seating.week, calendar, groups: societies?.groups },
  };
  return openPlanned(runtime, sender, planned, (draft) => {
    Object.assign(draft.match, {
      values: { ...club.values, ...termValues(club, calendar?.length ?? 0), ...cards },
      seats: players.map((player) => newPlayer(player.id || null, player.name)),
      waiting: seating.bench,
    });
    start(draft);
    const forgotten = players.flatMap((player, seat) => (player.id ? [] : seat));
    for (const seat of forgotten) noteExit(draft, seat, 'forgotten');
    offerSeats(draft, forgotten, 'forgotten');
  });
}

async function seat(context: Context, seating: Seating): Promise<Report> {
  const server = await serverSettings(context.runtime.store, context.club.venue.guildId);
  const text = words[server.language];
  const names = (people: Person[]): string => nameList(people, text, 700);
  const opened: { channelId: string; players: Person[] }[] = [];
  const problems: string[] = [];
  for (const [table, { players }] of seating.games.entries()) {
    const open = (): Promise<string> => openTable(context, server, seating, table);
    try {
      // A lobby may have been opened in the instant after the channel was cleared.
      const channelId = await open().catch((error) => (error instanceof Refusal ? open() : Promise.reject(error)));
      opened.push({ channelId, players });
    } catch (error) {
      if (!(error instanceof Refusal || error instanceof Undeliverable)) throw error;
      problems.push(error instanceof Refusal ? error.message : text.noThread);
    }
  }
  return (draft) => {
    const { club, language } = draft;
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
    tellClub(draft, { ...card, title: clubTitle(club.kind, language) }, unseated);
  };
}

export async function doJob(context: Context, job: Job): Promise<Report> {
  if (job.do === 'seat') return seat(context, job);
  const sat = await updateTermGame(context.runtime, context.club, job);
  return ({ club }) => {
    if (job.do === 'leave' && sat.includes(job.userId)) club.leavers.push(job.userId);
  };
}
