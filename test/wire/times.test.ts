import { expect, test } from 'vitest';
import { openWorld } from '../support/world.js';

const MONDAY = Date.parse('2030-01-07T15:00+02:00');

async function inRiga(language = 'en') {
  const world = await openWorld({ start: MONDAY });
  const mod = world.person('Mod', ['ManageGuild', 'ManageEvents']);
  await world.command(mod, 'setup timezone', { zone: 'Latvia' });
  await world.command(mod, 'setup language', { language });
  const suggest = (command, option, typed, who = mod) =>
    who.autocomplete(world.channel, command, { [option]: typed }, option);
  return { world, mod, suggest };
}

test('both readings are offered in words, the answer names the one taken, and a tap takes the other', async () => {
  const { world, mod, suggest } = await inRiga();
  expect(await suggest('cartel', 'start', '7:30')).toMatchObject([
    { name: 'Monday 7 January, 19:30 Europe/Riga · in 4 hours 30 minutes', value: '2030-01-07T19:30+02:00' },
    { name: 'Tuesday 8 January, 07:30 Europe/Riga · in 16 hours 30 minutes', value: '2030-01-08T07:30+02:00' },
  ]);
  const refusal = async (start) => (await world.command(mod, 'cartel', { start })).text;
  expect(await refusal('friday')).toContain('at what time');
  expect(await refusal('today 9am')).toContain('has already passed');
  expect(await refusal('feb 30 7pm')).toContain('its month does not have');
  expect(await refusal('1 april 7pm')).toContain('next 30 days');

  const answer = await world.command(mod, 'cartel', { start: '7:30', at: '20:00' });
  expect(answer.text).toMatch(/Every day at 20.?:00[\s\S]*Start: \*\*Monday 7 January, 19.?:30/);
  const changed = await world.click(mod, answer.message, 'Tuesday 8 January, 07:30 Europe/Riga');
  expect(changed.text).toContain(`Start: **<t:${Date.parse('2030-01-08T07:30+02:00') / 1000}:f>**`);
});

test.each(['en', 'lv'])('in %s, a suggestion’s value has one reading, and so has its label', async (language) => {
  const { world, suggest: suggestTo } = await inRiga(language);
  const asked = [
    ['cartel', 'start', ['', '15.01', 'at 8', '1 feb 7pm']],
    ['economy', 'at', ['8', 'of']],
    ['economy', 'round', ['1d 2h 3m', '90']],
    ['host extend', 'length', ['half an hour']],
    ['setup quiet', 'hours', ['10-7', 'o']],
    ['setup timezone', 'zone', ['Delhi']],
    ['club start', 'time', ['7', '7pm EST']],
  ] as const;
  for (const [command, option, inputs] of asked) {
    // One person would run into the limit on clicks, as the clock stands still.
    const typist = world.person(`${command} ${option}`, ['ManageGuild', 'ManageEvents']);
    const suggest = (typed) => suggestTo(command, option, typed, typist);
    const offered = (await Promise.all(inputs.map(suggest))).flat();
    expect(offered.length).toBeGreaterThanOrEqual(inputs.length);
    for (const { name, value } of offered) {
      const again = (await suggest(value)).map((each) => each.value);
      expect(again).toEqual([value]);
      if (!/^in /.test(value)) expect((await suggest(name))[0]?.value, name).toBe(value);
    }
  }
});

test('an abbreviation is not saved as a zone, and the answer names the zones meant', async () => {
  const { world, mod } = await inRiga();
  expect((await world.command(mod, 'setup timezone', { zone: 'EST' })).text).toMatch(/Did you mean \*\*America.*York/);
  expect((await world.command(mod, 'setup quiet', { hours: '10-7' })).text).toContain('22:00 to 07:00');
  const club = { game: 'economy', weekday: 'every tuesday', time: '7pm EST', weeks: 30, rounds: 30, pace: 'async' };
  expect((await world.command(mod, 'club start', club)).text).toMatch(/19:00.*New.?_York/);
  expect((await world.command(mod, 'club start', { ...club, timezone: 'Riga' })).text).toContain('Leave one of them');
  const longest = { ...club, time: '19h30', timezone: 'America/Argentina/ComodRivadavia' };
  expect((await world.command(mod, 'club start', longest)).text).toContain('choose a format');
});
