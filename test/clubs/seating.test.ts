import { expect, test } from 'vitest';
import { seeded } from '../../bench/seeded.js';
import { seatAtTables } from '../../src/clubs/seating.js';
import { rotate } from '../../src/clubs/societies.js';
import { range } from '../../src/lib/lists.js';

const cartel = { kind: 'cartel', values: {} };

const roster = (size) =>
  range(size).map((id) => ({ id: `${id}`, name: `${id}`, societies: { 0: 0, 1: 0, 2: 0, 3: 0 }, benched: false }));

test('every turnout from 6 to 200 sits at tables of 6 to 10, and only one of 11 is left over', () => {
  for (let size = 6; size <= 200; size++) {
    const { tables, bench } = seatAtTables(roster(size), cartel, seeded(size));
    expect(tables.filter(({ length }) => length < 6 || length > 10)).toEqual([]);
    expect([new Set([...tables.flat(), ...bench]).size, bench.length]).toEqual([size, size === 11 ? 1 : 0]);
  }
});

test('with Inquiry a table holds 16, and nobody is ever left over', () => {
  const inquiry = { kind: 'cartel', values: { setup: 'inquiry' } };
  const sizes = (turnout) => seatAtTables(roster(turnout), inquiry, seeded(1)).tables.map(({ length }) => length);
  expect([11, 16, 17, 33].map(sizes)).toEqual([[11], [16], [9, 8], [11, 11, 11]]);
});

test('whoever was left over is never left over the next time', () => {
  const members = roster(11).map((member) => ({ ...member, benched: member.id === '4' }));
  const benched = range(200).map((seed) => seatAtTables(members, cartel, seeded(seed)).bench[0].id);
  expect([benched.includes('4'), new Set(benched).size]).toEqual([false, 10]);
});

test('over ten weeks, each of 23 members lives in each of four societies at least twice', () => {
  for (const seed of range(20)) {
    const [members, random] = [roster(23), seeded(seed)];
    for (const _week of range(10)) {
      const groups = rotate(members, ['0', '1', '2', '3'], random);
      expect(groups.map(({ length }) => length)).toEqual([6, 6, 6, 5]);
      for (const [society, places] of groups.entries()) for (const place of places) members[place].societies[society]++;
    }
    expect(Math.min(...members.flatMap(({ societies }) => Object.values(societies)))).toBeGreaterThanOrEqual(2);
  }
});
