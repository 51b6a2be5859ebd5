import { expect, test } from 'vitest';
import {
  type Message,
  type OptionValues,
  type Person,
  selectsOf,
  textOf,
  titleOf,
} from '../../src/fake-discord/index.js';
import { HOUR } from '../../src/lib/time/units.js';
import { entriesOf, said } from '../support/catalogues.js';
import { TUESDAYS } from '../support/clubs.js';
import { startEconomy, without } from '../support/tables.js';
import { everything, latest, openWorld, type World } from '../support/world.js';

const wordsIn = (text: string) => text.toLowerCase().match(/\p{L}{2,}/gu) ?? [];
const vocabulary = (language: 'en' | 'lv') =>
  [...entriesOf(language).values()].flatMap((entry) => wordsIn(said(entry).replace(/`[^`]*`/g, '')));
const latvian = new Set(vocabulary('lv'));
const englishOnly = new Set(vocabulary('en').filter((word) => !latvian.has(word)));

/** Ordinals are tied to their nouns by a no-break space. */
const spaced = (text: string) => text.replaceAll('\u00a0', ' ');

function shownTo(person: Person) {
  return person.received.flatMap((seen) => {
    if (seen.kind === 'autocomplete') return seen.snapshot.map(({ name }) => name);
    if (seen.kind === 'modal')
      return JSON.stringify(seen.snapshot).match(/(?<="(title|label|placeholder|description)":")[^"]*/g) ?? [];
    const { snapshot } = seen;
    const hints = JSON.stringify(snapshot.components).match(/(?<="description":")[^"]*/g) ?? [];
    return [...textOf(snapshot).split('\n'), ...hints, ...snapshot.attachments.map((file) => file.description ?? '')];
  });
}

/** Code spans hold commands. The letters of a marker or a game's id are random, and can spell "be" or "add". */
function isEnglish(line: string) {
  const prose = line.replace(/`[^`]*`|<[^>]*>|\b[0-9a-f]{12}\b|#games|serveris Club|\(machine translation\)/g, '');
  return wordsIn(prose).some((word) => englishOnly.has(word));
}

function englishSeenBy(people: Person[]) {
  return [...new Set(people.flatMap(shownTo))].filter(isEnglish);
}

test('the check for English knows a word from a random marker', () => {
  expect(['Let it be', '~1104e157be4e', '~0add1face234'].filter(isEnglish)).toEqual(['Let it be']);
});

async function latvianWorld(start?: number) {
  const world = await openWorld({ start });
  const teacher = world.person('Ilze', ['ManageGuild', 'ManageEvents']);
  const chosen = await world.command(teacher, 'setup language', { language: 'lv' });
  const people = ['Anna', 'Jānis', 'Līga', 'Ģirts', 'Žanete', 'Ķēniņš'].map((name) => world.person(name));
  return { world, teacher, chosen, people };
}

async function openLobby(world: World, kind: string, [host, ...others]: Person[], options: OptionValues = {}) {
  await world.command(host, kind, options);
  const lobby = latest(world.channel.messages, '[Pievienoties]');
  for (const person of others) await world.click(person, lobby, 'Pievienoties');
  return lobby;
}

async function panelOf(world: World, who: Person) {
  return (await who.click(latest(world.channel.messages, '[Mans panelis]'), 'Mans panelis')).message as Message;
}

async function press(world: World, who: Person, ...buttons: string[]) {
  const panel = await panelOf(world, who);
  for (const label of buttons) await world.click(who, panel, label);
}

test('a whole Cartel game is played in Latvian, by buttons, written moves and /vote', async () => {
  const { world, people } = await latvianWorld();
  const [host] = people;
  await world.click(host, await openLobby(world, 'cartel', people, { night: '2 stundas' }), 'Sākt');
  expect(everything(world.channel)).toContain('Nakts ilgums: 2 stundas.');
  const holding = (role: string) => people.filter(({ dm }) => everything(dm).includes(`Tu esi **${role}**`));
  const [[boss, partner], [council], [victim, ...honest]] = ['kartelī', 'Konkurences padome', 'uzņēmējs'].map(holding);
  const write = async (who: Person, text: string) => textOf(await world.write(who, text));
  const board = () => latest(world.channel.messages, '[Atsaukt]');

  await world.fillIn(boss, await panelOf(world, boss), 'Rakstīt kartelim', 'Sarunāts');
  expect(await write(boss, `izputini ${victim.name}`)).toContain(`Saglabāts: **${victim.name}**`);
  await press(world, partner, victim.name);
  expect(await write(council, `parbaudit ${honest[0].name}`)).toContain('Saglabāts');
  await press(world, victim, 'Gatavs');
  await write(honest[0], 'gatava');
  await write(honest[1], 'ready');
  expect(everything(world.channel)).toContain(`Tirgu atstāj **${victim.name}**.`);

  const vote = async (player: string) => (await world.command(council, 'vote', { player })).text;
  const offered = await council.autocomplete(world.channel, 'vote', { player: 'at' }, 'player');
  expect(offered.map(({ name }) => name)).toEqual(['Atturēties', 'Atsaukt']);
  for (const [pass, withdraw] of [offered.map(({ value }) => String(value)), offered.map(({ name }) => name)]) {
    expect([await vote(pass), await vote(withdraw)]).toEqual([
      expect.stringContaining('tu **atturies**'),
      expect.stringContaining('balss ir atsaukta'),
    ]);
  }
  for (const voter of [boss, partner]) await world.click(voter, board(), council.name);
  await vote(boss.name);
  await world.write(honest[0], `<@${world.discord.botId}> balsoju par ${boss.name}`, world.channel);
  await world.command(host, 'status');
  await world.pass(25 * HOUR);
  expect(everything(world.channel)).toContain('saņēma pa 2 balsīm');

  const speeches = latest(world.channel.messages, '[Man viss]');
  await world.fillIn(boss, speeches, 'Rakstīt runu', 'Es esmu godīgs');
  await world.click(boss, speeches, 'Man viss');
  await write(council, 'man viss');
  for (const voter of honest) await write(voter, `balso ${boss.name}`);
  expect(everything(world.channel)).toContain(`**${boss.name}** izstājas ar 2 balsīm`);

  await write(partner, `bankrupt ${honest[0].name}`);
  await write(council, `Pārbaudi ${partner.name}`);
  for (const person of honest) await press(world, person, 'Gatavs');
  expect(everything(world.channel)).toContain('Uzvar tirgus');
  expect((await world.command(host, 'results game')).text).toContain('Kā tas notika');
  expect((await world.command(council, 'results me')).text).toContain('Konkurences padome: 1 spēle, 1 uzvara');
  expect(englishSeenBy(people)).toEqual([]);
});

test('a whole Financial Year is played in Latvian, from its settings to its debrief', async () => {
  const { world, people: all } = await latvianWorld();
  const people = all.slice(0, 5);
  const [anna, janis, liga, girts, zanete] = people;
  const lobby = await openLobby(world, 'economy', people, { rounds: 3, welfare: true, start: 'rīt 19:00' });
  const settings = (await world.click(anna, (await anna.click(lobby, 'Vairāk')).message, 'Iestatījumi'))
    .message as Message;
  await world.select(anna, settings, 'Mainīt iestatījumu', 'round');
  await world.fillIn(anna, settings, 'Ievadīt vērtību', '1 diena');
  expect(textOf(lobby)).toContain('Kārtas ilgums: 1 diena.');
  await world.click(anna, lobby, 'Sākt');

  await press(world, anna, 'Zagt', 'Jānis');
  await press(world, janis, 'Dalīties', 'Līga');
  await press(world, liga, 'Labs darbs');
  await press(world, girts, 'Postīt', 'Anna');
  await press(world, zanete, 'Ziedot');
  expect(everything(world.channel)).toContain('nozaga 6 (cieta Jānis)');

  const written = ['zodz no janis', 'dalies ar Līga', 'labs darbs', 'posti Anna', 'buve'];
  for (const [seat, text] of written.entries()) {
    expect(textOf(await world.write(people[seat], text))).toContain('Saglabāts');
  }
  expect(spaced(everything(world.channel))).toContain('3. kārta no 3');
  expect(textOf(await world.write(anna, 'zagt no Līgas?'))).toContain('nekas nav saglabāts');
  for (const command of ['me', 'status', 'host panel', 'host extend']) await world.command(anna, command);
  expect(textOf(await world.write(anna, 'steal from liga'))).toContain('Zagt (mērķis: Līga)');
  for (const person of without(people, anna)) await press(world, person, 'Būvēt');
  expect(everything(world.channel)).toContain('Gads ir galā');

  await anna.autocomplete(world.channel, 'results game', { game: '' }, 'game');
  const debrief = await world.command(anna, 'results game');
  expect(debrief.text).toMatch(/Turība pa kārtām.*Džini koeficients\) sākumā bija 0,00.*Pārrunām/s);
  const message = debrief.message as Message;
  expect(message.attachments.map(({ contentType }) => contentType)).toEqual(Array(4).fill('image/png'));
  await world.click(anna, message, 'Izklājlapas');
  await world.click(anna, (await anna.click(message, 'Vairāk')).message, 'Spēles pieraksts');
  expect((await world.command(anna, 'results me')).text).toContain('**Finanšu gads**: 1 spēle');
  expect(englishSeenBy(people)).toEqual([]);
});

test('a club is set up, meets and is scored in Latvian', async () => {
  const { world, teacher, people } = await latvianWorld(Date.parse('2030-03-01T12:00Z'));
  const term = {
    game: 'economy',
    weekday: 'otrdiena',
    time: 'plkst. 19.00',
    timezone: 'Rīga',
    weeks: 2,
    rounds: 1,
    preset: 'none',
  };
  const preview = await world.command(teacher, 'club start', term);
  expect(preview.text).toContain('**Otrdienās plkst. 19:00**');
  await world.click(teacher, preview.message as Message, 'Katru nedēļu vesela spēle');
  const everyone = async (label: string) => {
    for (const person of people) await world.click(person, latest(world.channel.messages, `[${label}]`), label);
  };
  await everyone('Iestāties');
  await world.passTo(TUESDAYS[0] - HOUR);
  await everyone('Pieteikties');
  expect((await world.command(teacher, 'club roster')).text).toContain('Pieteikušies: 6');
  await world.passTo(TUESDAYS[0]);
  for (const person of people) await world.write(person, 'būvēt');

  expect((await world.command(teacher, 'results season')).text).toMatch(/Sezonas tabula.*pēc 1 nedēļas/s);
  const [season] = await teacher.autocomplete(world.channel, 'results export', { season: '' }, 'season');
  expect((await world.command(teacher, 'results export', { season: season.value })).text).toContain('katram biedram');
  expect(englishSeenBy([teacher, ...people])).toEqual([]);
});

test('the settings and the first page of /help say that it is a machine translation, and every page is Latvian', async () => {
  const { world, teacher, chosen } = await latvianWorld();
  expect(chosen.text).toContain('Valoda: **Latviešu (machine translation)**');
  const quiet = async (hours: string) => (await world.command(teacher, 'setup quiet', { hours })).text;
  expect(await quiet('no 22 līdz 7')).toContain('**no 22:00 līdz 07:00**');
  expect(await quiet('nav')).toContain('Klusās stundas: **nav**');
  for (const command of ['setup check', 'setup chart']) await world.command(teacher, command);

  const help = (await world.command(teacher, 'help')).message as Message;
  expect(textOf(help)).toContain('mašīntulkojums');
  const [{ options }] = selectsOf(help);
  expect(options).toHaveLength(7);
  for (const { value, label } of options) {
    await world.select(teacher, help, 'Lasīt vēl…', value);
    expect(titleOf(help)).toBe(label);
  }
  expect(englishSeenBy([teacher])).toEqual([]);
});

test('a DM is answered in the language of the server where that person plays', async () => {
  const { world, people } = await latvianWorld();
  const [anna] = people;
  const lobby = await openLobby(world, 'cartel', people, { start: 'kad pilns' });
  expect(textOf(lobby)).toContain('būs aizņemtas');
  for (const command of ['help', 'me', 'privacy data', 'privacy forget'])
    await world.command(anna, command, {}, anna.dm);
  await world.write(anna, 'sveiki');
  expect(englishSeenBy([anna])).toEqual([]);
  const stranger = world.person('Sam');
  expect((await world.command(stranger, 'me', {}, stranger.dm)).text).toContain('You are not in any game');
});

test('another server stays English', async () => {
  const { world } = await latvianWorld();
  const abroad = world.discord.addGuild('Abroad');
  const [channel, owner] = [abroad.addChannel('games'), world.person('Olga', ['ManageGuild'], abroad)];
  expect((await world.command(owner, 'setup check', {}, channel)).text).toContain('Language: **English**');
  expect((await world.command(owner, 'help', {}, channel)).text).toContain('Getting started');
  await world.command(owner, 'cartel', {}, channel);
  expect(everything(channel)).toContain('[Join]');
  expect(englishSeenBy([owner])).not.toEqual([]);
});

test('a game under way keeps its language, even across a restart, and the next one takes the new', async () => {
  const world = await openWorld();
  const people = world.people(5);
  const table = await startEconomy(world, people, { rounds: 1 });
  await world.command(world.person('Ilze', ['ManageGuild']), 'setup language', { language: 'lv' });
  await world.restart();
  for (const person of people) await table.press(person, 'Build');
  expect(everything(world.channel)).toContain('The year is over');
  expect(everything(world.channel)).not.toMatch(/[āēīūšž]/);
  expect(textOf(await openLobby(world, 'economy', people))).toContain('Finanšu gads');
});
