import type { Runtime } from '../runtime/runtime.js';
import { clubsMentioning } from '../store/clubs.js';
import { changeClub } from './change.js';
import { readClub } from './club.js';

export async function membershipsOf({ store }: Runtime, userId: string): Promise<object[]> {
  return (await clubsMentioning(store, userId)).map(({ data }) => {
    const { venue, kind, officer, members, checkIn, news } = readClub(data);
    return {
      server: venue.guildName,
      game: kind,
      officer: officer?.id === userId,
      member: members.find(({ id }) => id === userId) ?? null,
      checkedIn: checkIn?.present.includes(userId) ?? false,
      news: news?.by === userId || news?.ping.includes(userId) ? { yours: news.by === userId } : null,
    };
  });
}

export async function forgetInClubs(runtime: Runtime, userId: string): Promise<void> {
  for (const { id } of await clubsMentioning(runtime.store, userId)) {
    await changeClub(runtime, id, ({ club, words }) => {
      const { news } = club;
      if (news) news.ping = news.ping.filter((each) => each !== userId);
      if (news?.by === userId) Object.assign(news, { by: null, lines: [words.changed] });
      if (club.officer?.id === userId) club.officer = null;
      if (club.checkIn) club.checkIn.present = club.checkIn.present.filter((each) => each !== userId);
      club.leavers = club.leavers.filter((each) => each !== userId);
      club.members = club.members.filter((member) => member.id !== userId);
    });
  }
}
