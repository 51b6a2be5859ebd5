import { expect, test } from 'vitest';
import { textOf } from '../../src/fake-discord/index.js';
import { DAY, HOUR, MINUTE } from '../../src/lib/time/units.js';
import { rowsOf } from '../reports/games.js';
import { openClub, TUESDAYS } from '../support/clubs.js';
import { cartelAt, without } from '../support/tables.js';
import { count, everything, labels, latest } from '../support/world.js';

const ACTIONS = ['Build', 'Good deed', 'Selfless act'];
const TERM = 180_000;

async function choose(world, people, round) {
  await Promise.all(
    people.map((person, seat) =>
      person.click(latest(person.dm.messages, '[Build]'), ACTIONS[(seat + round * seat + round) % 3]),
    ),
  );
  await world.bot.settle();
}

/** What the threads said, as "round,name,balance". */
function reported(threads) {
  return threads.flatMap((thread) =>
    thread.messages.flatMap((message) => {
      const round = /Round (\d+) results/.exec(textOf(message))?.[1];
      return round
        ? [...textOf(message).matchAll(/^([\w ]+) \*\*(\d+)\*\* \(/gm)].map(
            ([, name, after]) => `${round},${name},${after}`,
          )
        : [];
    }),
  );
}

async function exported(world, person) {
  const [{ value: season }] = await person.autocomplete(world.channel, 'results export', { season: '' }, 'season');
  const { attachments } = (await world.command(person, 'results export', { season })).message;
  return (name) => rowsOf(attachments, name);
}

function tableIn(text) {
  return Object.fromEntries(
    [...text.matchAll(/^\*\*\d+\.\*\* (\w+) \*\*([\d,]+)\*\*/gm)].map(([, name, total]) => [
      name,
      Number(total.replace(',', '')),
    ]),
  );
}

/** The standard chart's Build, worked out apart from the bot. */
/** Each player's tokens, name and points in the latest ending. The points must follow from the par beside them. */
function finalsIn(world) {
  const ending = textOf(latest(world.channel.messages, 'The year is over'));
  return [...ending.matchAll(/(\w+) \*\*(\d+)\*\* \((\d+) points?, par ([\d.]+)/g)].map(
    ([, name, tokens, points, par]) => {
      expect(Number(points)).toBe(Math.round((100 * tokens) / par));
      return [tokens, name, points];
    },
  );
}

test(
  '23 members play a whole game each week for ten, through a clock change, a skip, a leaver, a newcomer and a restart',
  async () => {
    const { world, members, card, checkIn, skip } = await openClub('economy', 'A whole game each week', 23, {
      rounds: 2,
    });
    const [leaver, newcomer] = [members[22], world.person('Newt')];
    const points = {};
    const told = [];
    const homes = new Map(members.map((member) => [member, new Set()]));

    for (const [index, time] of TUESDAYS.slice(0, 10).entries()) {
      if (index === 2) {
        await skip();
        await world.passTo(time + HOUR);
        continue;
      }
      if (index === 5) await world.click(leaver, card, 'Leave the club');
      const present = [...(index < 5 ? members : without(members, leaver)), ...(index >= 6 ? [newcomer] : [])];
      const earlier = world.channel.threads.length;
      await checkIn(time, present);
      if (index === 4) await world.restart(10 * MINUTE);
      await world.passTo(time - MINUTE);
      expect(world.channel.threads).toHaveLength(earlier);
      await world.passTo(time);
      const threads = world.channel.threads.slice(earlier);
      expect(threads).toHaveLength(4);

      for (const thread of threads)
        for (const member of members)
          if (thread.messages.some(({ pings }) => pings.includes(member.id)))
            homes.get(member).add(thread.name.replace(/ \(.*/, ''));
      for (const round of [1, 2]) await choose(world, present, round + index);

      const week = index < 2 ? index + 1 : index;
      told.push(...reported(threads).map((line) => `${week},${line}`));
      for (const [, name, score] of finalsIn(world)) points[name] = [...(points[name] ?? []), [week, score]];
    }
    await world.pass(2 * MINUTE);

    expect([count(world.channel, 'The year is over'), count(world.channel, 'To talk over')]).toEqual([9, 9]);
    expect(without(members, leaver).filter((member) => homes.get(member).size < 4)).toEqual([]);
    const sheet = await exported(world, members[0]);
    expect(
      sheet('rounds.csv')
        .map(({ week, round, player, after }) => [week, round, player, after].join())
        .sort(),
    ).toEqual(told.sort());

    const season = sheet('season.csv');
    for (const [name, weeks] of Object.entries(points)) {
      for (const [week, score] of weeks)
        expect(season.find((row) => row.player === name && row.week === `${week}`).points).toBe(`${score}`);
    }
    const totals = Object.fromEntries(
      [...members, newcomer].map(({ name }) => {
        const scores = season.filter(({ player }) => player === name).map((row) => Number(row.points));
        return [
          name,
          scores
            .sort((a, b) => b - a)
            .slice(0, 7)
            .reduce((total, score) => total + score),
        ];
      }),
    );
    expect(tableIn(textOf(latest(world.channel.messages, 'The term is over')))).toEqual(totals);
    expect(tableIn((await world.command(leaver, 'results season')).text)).toEqual(totals);
    expect(
      [leaver, newcomer].map(({ name }) => season.filter((row) => row.player === name && row.played === '1').length),
    ).toEqual([4, 4]);
  },
  TERM,
);

test(
  '23 members play one round each week for ten, through the same',
  async () => {
    const { world, members, card, skip } = await openClub('economy', 'One round each week', 23);
    const [leaver, newcomer] = [members[22], world.person('Newt')];
    const deadline = async () => 1000 * /<t:(\d+):R>/.exec((await members[0].command(world.channel, 'status')).text)[1];
    await world.passTo(TUESDAYS[0]);
    let present = members;

    for (let round = 1; round <= 10; round++) {
      if (round === 2) await skip();
      if (round === 5) {
        await world.click(leaver, (await world.click(leaver, card, 'Leave the club')).message, 'Leave the club');
        expect((await world.click(leaver, card, 'Enrol')).text).toContain('can’t take another');
        present = without(members, leaver);
      }
      if (round === 6) {
        await world.click(newcomer, card, 'Enrol');
        present = [...present, newcomer];
      }
      await choose(world, present, round);
      if (round === 4) await world.restart(DAY);
      const closes = TUESDAYS[round < 2 ? round : round + 1];
      expect(await deadline()).toBe(closes);
      await world.passTo(closes - MINUTE);
      expect(count(world.channel.threads[0], ' results')).toBe(round - 1);
      await world.passTo(closes);
    }
    await world.pass(2 * MINUTE);

    expect(everything(leaver.dm)).not.toContain('Round 6 of 10');
    const sheet = await exported(world, newcomer);
    const told = reported(world.channel.threads).map((line) => line.replace(/Wes|Former player/, newcomer.name));
    expect(told).toHaveLength(230);
    expect(
      sheet('rounds.csv')
        .map(({ round, player, after }) => [round, player, after].join())
        .sort(),
    ).toEqual(told.sort());
    const players = sheet('players.csv');
    const finals = finalsIn(world);
    expect(finals).toHaveLength(23);
    for (const { player, final, points } of players) {
      expect(told).toContain(`10,${player},${final}`);
      expect(finals).toContainEqual([final, player, points]);
    }
    expect(tableIn(textOf(latest(world.channel.messages, 'The term is over')))).toEqual(
      Object.fromEntries(players.map(({ player, points }) => [player, Number(points)])),
    );
  },
  TERM,
);

test(
  'a Cartel season has three tables for 23, and for 11 one table and a first substitute who is first in next week',
  async () => {
    const { world, members, checkIn } = await openClub('cartel', 'A whole game each week', 23, { weeks: 3 });
    const wins = new Map(members.map(({ name }) => [name, 0]));
    const playWeek = async (week, present, meanwhile = async () => {}) => {
      const earlier = world.channel.threads.length;
      await checkIn(TUESDAYS[week], present);
      await world.passTo(TUESDAYS[week]);
      const threads = world.channel.threads.slice(earlier);
      const seated = threads.map((thread) =>
        present.filter(({ id }) => latest(thread.messages, 'Night 1').pings.includes(id)),
      );
      await meanwhile(threads[0], seated[0]);
      const tables = await Promise.all(threads.map((thread, index) => cartelAt(world, seated[index], thread)));
      for (const night of [0, 1, 2]) {
        for (const table of tables)
          if (table.members[night]) await table.press(table.council, table.members[night].name);
        await world.pass(61_000);
        await world.pass(181_000);
        for (const thread of threads) {
          for (const prod of thread.messages.filter((message) => labels(message).includes('I’m still here'))) {
            for (const person of present.filter(({ id }) => prod.pings.includes(id)))
              await person.click(prod, 'I’m still here');
          }
        }
      }
      for (const table of tables) {
        expect(everything(table.channel)).toContain('The market wins');
        for (const { name } of without(table.people, ...table.members)) wins.set(name, wins.get(name) + 1);
      }
      return seated;
    };

    expect((await playWeek(0, members)).map(({ length }) => length).sort()).toEqual([7, 8, 8]);
    const eleven = members.slice(0, 11);
    let benched = eleven[0];
    await playWeek(1, eleven, async (thread, seated) => {
      [benched] = without(eleven, ...seated);
      expect(latest(world.channel.messages, 'No seat this time').pings).toEqual([benched.id]);
      const panel = (await seated[0].click(latest(thread.messages), 'My panel')).message;
      await world.click(seated[0], (await seated[0].click(panel, 'More')).message, 'Ask for a substitute');
      expect(latest(thread.messages, '[Take the seat]').pings).toEqual([benched.id]);
      await world.click(seated[0], latest(thread.messages, '[Take the seat]'), 'I’m still here');
    });
    const [third] = await playWeek(2, eleven);
    expect([third.length, third.includes(benched)]).toEqual([10, true]);

    await world.pass(2 * MINUTE);
    const rows = [
      ...textOf(latest(world.channel.messages, 'The term is over')).matchAll(/\*\* (\w+) \*\*.*played, (\d) won/g),
    ];
    expect(new Map(rows.map(([, name, won]) => [name, Number(won)]))).toEqual(wins);
  },
  TERM,
);
