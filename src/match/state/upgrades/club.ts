import { z } from 'zod';
import { NO_MARKER } from './format-1.js';

const format1 = z.looseObject({ chores: z.unknown() }).transform((old) => ({ ...old, jobs: old.chores }));

/** Its boards were keyed by name and channel. With no hash, each is edited as soon as it is next drawn. */
const format2 = z
  .looseObject({
    kind: z.string(),
    values: z.looseObject({}),
    venue: z.looseObject({ channelId: z.string() }),
    checkIn: z.looseObject({ number: z.number().default(0), date: z.string() }).nullable(),
    news: z.looseObject({ number: z.number(), lines: z.array(z.string()) }).nullish(),
  })
  .transform((club) => {
    const { channelId } = club.venue;
    const board = (name: string, facts = {}): object => ({
      [name]: { kind: 'club', key: `${name}.${channelId}`, to: { channelId }, marker: NO_MARKER, hash: '', ...facts },
    });
    const news = club.news && board(`news.${club.news.number}`, { lines: club.news.lines });
    const checkIn = club.checkIn && board(`check-in.${club.checkIn.number}`, { basis: club.checkIn.date });
    // Its later weeks must have the chart and the points of its earlier ones.
    const values = club.kind === 'economy' ? { ...club.values, firstEdition: true } : club.values;
    return { ...club, values, shown: { ...board('card.0'), ...news, ...checkIn } };
  });

export const clubUpgrades = { 1: format1.parse, 2: format2.parse };
