import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { seeded } from '../../bench/seeded.js';
import { cartel } from '../../src/games/cartel/index.js';
import { economy } from '../../src/games/economy/index.js';
import { range } from '../../src/lib/lists.js';
import { shuffled } from '../../src/lib/random.js';
import { HOUR, MINUTE } from '../../src/lib/time/units.js';
import { rigged, sightingsOf } from '../support/secrets.js';
import { startCartel, startEconomy, without } from '../support/tables.js';
import { labels, latest, openWorld } from '../support/world.js';

/*
 * Each pair of games shares one public course, drawn from `open`, and differs in everything secret, drawn from
 * `secret`. Ana is a player whom none of the secrets involve, and Zed only watches.
 */

afterEach(() => vi.restoreAllMocks());

async function snoop(world, table, ana, zed, attempts) {
  for (const viewer of [ana, zed]) {
    await world.command(viewer, 'status');
    await world.command(viewer, 'me');
    await world.command(viewer, 'host peek');
    await world.command(viewer, 'host panel');
    await viewer.autocomplete(world.channel, 'vote', { player: '' }, 'player');
    await viewer.autocomplete(world.channel, 'host remove', { player: '' }, 'player');
    await world.command(viewer, 'privacy data');
    await table.panel(viewer);
    for (const text of attempts) await world.write(viewer, text);
  }
}

async function finish(world, ana, zed) {
  const seen = [ana, zed].map((viewer) => sightingsOf(world, viewer));
  await world.down();
  return seen;
}

async function playCartel(open: number, secret: number) {
  const [known, hidden] = [seeded(open), seeded(secret)];
  const [leaverSeat, idlerSeat, ...rest] = shuffled([1, 2, 3, 4, 5, 6, 7, 8, 9], known);
  // The same player leaves at dawn in both games: bankrupt as an entrepreneur or as the Council, or caught.
  const fate = ['entrepreneur', 'council', 'cartel'][secret % 3];
  const deck = ['cartel', 'cartel', 'cartel', 'council', ...Array(6).fill('entrepreneur')];
  const [anaCard, leaverCard] = [9, deck.indexOf(fate)];
  const others = shuffled(
    range(9).filter((card) => card !== leaverCard),
    hidden,
  );
  const order = range(10).map((seat) => (seat === 0 ? anaCard : seat === leaverSeat ? leaverCard : others.pop()));

  const world = await openWorld({ random: rigged(order) });
  const people = world.people(10);
  const [ana, leaver, idler] = [people[0], people[leaverSeat], people[idlerSeat]];
  const [zed, narrator, substitute] = ['Zed', 'Narrator', 'Sub'].map((name) => world.person(name));
  for (const person of people.slice(1)) if (hidden(4) === 0) person.closeDms(hidden(2) ? 50007 : 50278);
  const narrated = open % 2 === 0;
  const table = await startCartel(world, people, narrated ? { narrator } : {});
  const { members, council } = table;
  const look = () => snoop(world, table, ana, zed, ['inspect bo', `bankrupt ${leaver.name}`]);
  const endNight = async () => {
    await world.pass(9.5 * HOUR);
    await table.timeUp();
    if (!narrated) return;
    await look();
    await world.click(narrator, latest(narrator.dm.messages, '[Reveal]'), 'Reveal');
  };
  const fidget = async (living) => {
    for (const person of without(living, ana).filter(() => hidden(2))) {
      if (members.includes(person))
        await world.fillIn(person, await table.panel(person), 'Write to the cartel', `Psst ${hidden(99)}`);
      else if (person !== council) await (hidden(2) ? table.press(person, 'Ready') : world.write(person, 'ready'));
      else await table.press(council, without(living, council, ...members)[hidden(3)].name);
    }
  };

  await fidget(people);
  if (fate === 'cartel') await table.press(council, leaver.name);
  else for (const member of members.slice(hidden(3))) await table.press(member, leaver.name);
  await look();
  await endNight();

  await world.fillIn(leaver, await table.panel(leaver), 'Write in the lounge', `I was ${fate}`);
  const living = without(people, leaver);
  const voters = shuffled(without(living, idler), known);
  await table.votes(voters.slice(0, 3), idler);
  await table.votes(voters.slice(3, 5 + known(3)), 'Pass');
  await look();
  await table.timeUp();

  await fidget(living);
  const asker = people[rest[0]];
  await world.click(asker, (await table.press(asker, 'More')).message, 'Ask for a substitute');
  await world.command(ana, 'host advance');
  await world.click(substitute, latest(world.channel.messages, '[Take the seat]'), 'Take the seat');
  await table.quit(people[rest[1]]);
  await look();
  await endNight();
  await look();
  return finish(world, ana, zed);
}

async function playAnonymous(open: number, secret: number) {
  const hidden = seeded(secret);
  // Ana keeps her place, and so her pile. Who else is rich is secret.
  const world = await openWorld({ random: rigged([0, ...shuffled([1, 2, 3, 4, 5], hidden)]) });
  const people = world.people(6);
  const [ana, ...others] = people;
  const [zed, accountant] = ['Zed', 'Accountant'].map((name) => world.person(name));
  const table = await startEconomy(world, people, {
    anonymous: true,
    equality: 'very-divided',
    ...(open % 2 === 0 ? { accountant } : {}),
  });

  for (let round = 1; round <= 3; round++) {
    await table.press(ana, ['Build', 'Good deed', 'Selfless act'][(open + round) % 3]);
    // The Treasury is public and Ana's pile is hers, so the secret choices touch neither. Somebody is always silent.
    for (const person of shuffled(others, hidden).slice(1 + hidden(3))) {
      const [action, target] = [
        ['Steal', 'Vandalise', 'Share', 'Build'][hidden(4)],
        without(others, person)[hidden(4)],
      ];
      if (action === 'Build') await world.write(person, 'build');
      else await table.press(person, action, target.name);
    }
    await snoop(world, table, ana, zed, ['steal']);
    await world.pass(9.5 * HOUR);
    await table.timeUp();
    if (open % 2 === 0) await world.pass(2 * HOUR + MINUTE);
  }
  await world.command(world.person('Mod', ['ManageGuild']), 'host end');
  expect(labels(latest(world.channel.messages, '[Rematch]'))).not.toContain('Replay script');
  return finish(world, ana, zed);
}

/** The second game's secret is the next number, so the two always differ in why the first player left. */
function pairsLookAlike(play, numRuns: number) {
  const property = fc.asyncProperty(fc.nat(1000), fc.nat(1000), async (open, secret) => {
    const [first, second] = [await play(open, secret), await play(open, secret + 1)];
    expect(first[0].DMs.length).toBeGreaterThan(5);
    expect(second).toEqual(first);
  });
  const examples = [
    [0, 0],
    [1, 1],
  ].slice(0, numRuns);
  return fc.assert(property, { seed: 7, numRuns, examples, endOnFailure: true, includeErrorInReport: true });
}

test('two games of Cartel that differ only in secrets look the same to an outsider and an uninvolved player', async () => {
  await pairsLookAlike(playCartel, 4);
}, 400_000);

test('so do two Anonymous economies', async () => {
  await pairsLookAlike(playAnonymous, 4);
}, 400_000);

test('a planted leak, of whether the Council is still in, is caught', async () => {
  const { view } = cartel.rules;
  vi.spyOn(cartel.rules, 'view').mockImplementation((state, viewer) => {
    const seen = view(state, viewer);
    return {
      ...seen,
      roles: seen.roles.map((role, seat) =>
        !seen.living.includes(seat) && state.roles[seat] === 'council' ? 'council' : role,
      ),
    };
  });
  await expect(pairsLookAlike(playCartel, 1)).rejects.toThrow('to deeply equal');
});

test('so is one of who missed a round in an Anonymous economy', async () => {
  vi.spyOn(economy.rules, 'silence').mockReturnValue('public');
  await expect(pairsLookAlike(playAnonymous, 1)).rejects.toThrow('to deeply equal');
});
