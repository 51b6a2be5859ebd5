import { cardsKey } from '../games/economy/plan.js';
import { notice } from '../lib/card.js';
import { at } from '../lib/lists.js';
import { shortList } from '../lib/pages.js';
import { literal } from '../lib/text.js';
import { DAY } from '../lib/time/units.js';
import { start } from '../match/play/lobby.js';
import { newPlayer, type Person } from '../match/state/match.js';
import { Refusal } from '../match/state/refusal.js';
import { openLobby } from '../runtime/open-lobby.js';
import { type Sender, Undeliverable } from '../runtime/outbox/sender.js';
import type { Runtime } from '../runtime/runtime.js';
import { type ServerSettings, serverSettings } from '../runtime/servers.js';
import { gameExists } from '../store/games.js';
import { timesAhead } from './calendar.js';
import { clubTitle } from './cards.js';
import type { Chore, Club } from './club.js';
import { type ClubDraft, tellClub } from './draft.js';
import { postpone } from './meetings.js';
import { updateTermGame } from './term-game.js';
import { words } from './words/index.js';

type Seating = Extract<Chore, { do: 'seat' }>;

/** What to record in the club once the chore is done. */
type Report = (draft: ClubDraft) => void;

interface Job {
  runtime: Runtime;
  sender: Sender;
  club: Club;
}

/** Returns the game's channel. */
async function openTable(
  { runtime, sender, club }: Job,
  server: ServerSettings,
  seating: Seating,
  table: number,
): Promise<string> {
  const { id, players, societies } = at(seating.games, table);
  if (await gameExists(runtime.store, id)) return runtime.queue.read(id, ({ match }) => match.channelId);
  const text = words[server.language];
  if (runtime.now() > seating.until) throw new Refusal(text.tooLate);

  const home = club.venue.channelId;
  // An economy game has threads of its own, so it needs the channel. Each Cartel table is a thread.
  const name = `${text.table(seating.week, table + 1)} (${club.id.slice(-4)})`;
  const venue = societies
    ? club.venue
    : { ...club.venue, channelId: await sender.openThread(home, name), threads: false };
  const calendar = club.format === 'term' ? timesAhead(club) : undefined;
  const term = calendar ? { pace: 'async', early: false, rounds: calendar.length, round: 7 * DAY } : {};
  const cards = Object.fromEntries((societies?.cards ?? []).map((each, home) => [cardsKey(home), each]));
  const opening = {
    id,
    kind: club.kind,
    venue,
    server,
    host: club.officer,
    club: { id: club.id, home, week: seating.week, calendar, groups: societies?.groups },
  };
  await openLobby(runtime, opening, (draft) => {
    Object.assign(draft.match, {
      values: { ...club.values, ...term, ...cards },
      seats: players.map((player) => newPlayer(player.id, player.name)),
      waiting: seating.bench,
    });
    start(draft);
  });
  return venue.channelId;
}

async function seat(job: Job, seating: Seating): Promise<Report> {
  const server = await serverSettings(job.runtime.store, job.club.venue.guildId);
  const text = words[server.language];
  const names = (people: Person[]): string =>
    shortList(
      people.map(({ name }) => literal(name)),
      700,
      text.more,
    );
  const [lines, problems]: [string[], string[]] = [[], []];
  for (const [table, { players }] of seating.games.entries()) {
    try {
      lines.push(`<#${await openTable(job, server, seating, table)}>: ${names(players)}`);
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
      postpone(
        draft,
        meeting,
        at(problems, 0),
        seating.games.flatMap(({ players }) => players),
      );
    } else if (seating.games.some(({ societies }) => !societies)) {
      const bench = seating.bench.length > 0 ? [text.bench(names(seating.bench))] : [];
      const card = {
        ...notice(text.tables(seating.week), ...lines, ...new Set(problems), ...bench),
        title: clubTitle(club.kind, language),
      };
      tellClub(
        draft,
        card,
        seating.bench.map(({ id }) => id),
      );
    }
  };
}

export async function doChore(job: Job, chore: Chore): Promise<Report> {
  if (chore.do === 'seat') return seat(job, chore);
  const sat = await updateTermGame(job.runtime, job.club, chore);
  return ({ club }) => {
    if (chore.do === 'leave' && sat.includes(chore.userId)) club.leavers.push(chore.userId);
  };
}
