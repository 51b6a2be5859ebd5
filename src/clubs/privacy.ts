import type { Card } from '../lib/card.js';
import { forgetShown } from '../match/play/live/reconcile.js';
import { clearPlaces } from '../match/play/seats/placing.js';
import type { Person } from '../match/state/match.js';
import { words as matchWords } from '../match/words/index.js';
import { replaceUntagged } from '../runtime/outbox/erasure.js';
import type { Runtime } from '../runtime/runtime.js';
import { serverSettings } from '../runtime/servers.js';
import { clubsMentioning } from '../store/clubs.js';
import { rosterCard } from './cards.js';
import { changeClub } from './change.js';
import { type Club, type Job, readClub } from './club.js';

export async function membershipsOf({ store }: Runtime, userId: string): Promise<object[]> {
  return (await clubsMentioning(store, userId)).map(({ data }) => {
    const { venue, kind, officer, members, checkIn, news, leavers } = readClub(data);
    return {
      server: venue.guildName,
      game: kind,
      officer: officer?.id === userId,
      member: members.find(({ id }) => id === userId) ?? null,
      checkedIn: checkIn?.present.includes(userId) ?? false,
      gaveUpSeat: leavers.includes(userId),
      news: news?.by === userId || news?.ping.includes(userId) ? { yours: news.by === userId } : null,
    };
  });
}

function peopleIn(job: Job): Person[] {
  if (job.do === 'seat') return [...job.games.flatMap(({ players }) => players), ...job.bench];
  return job.do === 'join' ? [job.person] : job.do === 'move' ? [job.by] : [];
}

function namesIn({ members, officer, jobs }: Club, userId: string): string[] {
  return [...members, officer, ...jobs.flatMap(peopleIn)].flatMap((person) =>
    person?.id === userId ? person.name : [],
  );
}

/** No job is dropped, since the first may be under way and is then struck off by its place. Nor is a planned seat. */
function jobWithout(job: Job, userId: string, forgotten: string): Job {
  if ((job.do === 'join' && job.person.id === userId) || (job.do === 'leave' && job.userId === userId))
    return { do: 'fill' };
  if (job.do === 'seat') job.bench = job.bench.filter(({ id }) => id !== userId);
  for (const person of peopleIn(job)) if (person.id === userId) Object.assign(person, { id: '', name: forgotten });
  return job;
}

export async function forgetInClubs(runtime: Runtime, userId: string): Promise<void> {
  const { store } = runtime;
  for (const { id, guildId, data } of await clubsMentioning(store, userId)) {
    const { forgotten } = matchWords[(await serverSettings(store, guildId)).language].play;
    const asThingsStand = (): Promise<Card> => changeClub(runtime, id, rosterCard);
    const replaced = await replaceUntagged(store, { clubId: id }, namesIn(readClub(data), userId), asThingsStand);
    await changeClub(runtime, id, ({ club, words }) => {
      const { news } = club;
      if (replaced) forgetShown(club.shown);
      club.jobs = club.jobs.map((job) => jobWithout(job, userId, forgotten));
      if (news) news.ping = news.ping.filter((each) => each !== userId);
      if (news?.by === userId) Object.assign(news, { by: null, lines: [words.changed] });
      if (club.officer?.id === userId) {
        club.officer = null;
        clearPlaces(club.members);
      }
      if (club.checkIn) club.checkIn.present = club.checkIn.present.filter((each) => each !== userId);
      club.leavers = club.leavers.filter((each) => each !== userId);
      club.members = club.members.filter((member) => member.id !== userId);
    });
  }
}
