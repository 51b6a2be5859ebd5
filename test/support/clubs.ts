import { type Person, textOf } from '../../src/fake-discord/index.js';
import { latest, openWorld } from './world.js';

/** Tuesdays at 19:00 in Riga, whose clocks go forward on 31 March 2030. */
export const TUESDAYS = [
  ...['05', '12', '19', '26'].map((day) => `2030-03-${day}T19:00+02:00`),
  ...['04-02', '04-09', '04-16', '04-23', '04-30', '05-07', '05-14', '05-21'].map((day) => `2030-${day}T19:00+03:00`),
].map((time) => Date.parse(time));

export async function openClub(game: string, format: string, size: number, options = {}) {
  const world = await openWorld({ start: Date.parse('2030-03-01T12:00Z') });
  const officer = world.person('Olga', ['ManageEvents']);
  const members = world.people(size);
  const preview = await world.command(officer, 'club start', {
    game,
    weekday: 'tue',
    time: '7pm',
    timezone: 'Riga',
    ...options,
  });
  await world.click(officer, preview.message, format);
  const card = latest(world.channel.messages, '[Enrol]');
  // A crowd presses at once, which takes few edits of the card. A small club takes turns, so that its order is known.
  const pressAll = async (people: Person[], message, label: string) => {
    if (people.length > 10) await Promise.all(people.map((person) => person.click(message, label)));
    else for (const person of people) await person.click(message, label);
    await world.bot.settle();
  };
  await pressAll(members, card, 'Enrol');
  return {
    world,
    officer,
    members,
    card,
    preview: preview.text,
    last: () => textOf(latest(world.channel.messages)),
    skip: async (options = {}) =>
      world.click(officer, (await world.command(officer, 'club skip', options)).message, 'Yes, skip it'),
    async checkIn(time: number, people: Person[]) {
      await world.passTo(time - 3_600_000);
      await pressAll(people, latest(world.channel.messages, '[Check in]'), 'Check in');
    },
  };
}
