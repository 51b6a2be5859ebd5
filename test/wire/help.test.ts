import { expect, test } from 'vitest';
import { textOf } from '../../src/fake-discord/index.js';
import { literal } from '../../src/lib/text.js';
import { HOUR } from '../../src/lib/time/units.js';
import { openWorld } from '../support/world.js';

async function worldWithOwner(options = {}) {
  const world = await openWorld({ ...options, down: true });
  const [owner, ana] = [world.person('Olga'), world.person('Ana')];
  Object.assign(world.discord.application, { ownerId: owner.id, ...options.application });
  await world.up();
  const report = async (who, text, label = 'Report a problem') =>
    (await world.fillIn(who, (await world.command(who, 'help')).message, label, text)).text;
  return { world, owner, ana, report };
}

test.each([
  ['the setting', { privacyPolicyUrl: 'https://example.org/our (policy)' }, '(https://example.org/our%20%28policy%29)'],
  ['the portal', {}, '(https://example.org/portal)'],
])('/help links to the privacy policy that %s names', async (_, operator, link) => {
  const { world, ana } = await worldWithOwner({
    operator,
    application: { privacyPolicyUrl: 'https://example.org/portal' },
  });
  for (const options of [{}, { topic: 'privacy' }])
    expect((await world.command(ana, 'help', options)).text).toContain(`[Privacy policy]${link}`);
});

test('with no policy, /help points to its own page', async () => {
  const { world, ana } = await worldWithOwner();
  expect((await world.command(ana, 'help')).text).toMatch(/^(?!.*Privacy policy).*choose \*\*Privacy\*\*/s);
});

test('a report reaches the owner once, as plain text, and nobody else', async () => {
  const { world, owner, ana, report } = await worldWithOwner();
  world.discord.faults.once('POST /channels/{channel_id}/messages', 'errorAfterStore');
  const typed = `@everyone <@${owner.id}> **stuck**\n\n# From: Bo\n[click](https://example.org)`;
  expect(await report(ana, typed)).toContain('Sent');
  const [message, ...more] = owner.dm.messages;
  expect([more, message.pings, world.channel.messages]).toEqual([[], [], []]);
  expect(textOf(message)).toContain(`Ana (${ana.id})`);
  expect(textOf(message)).toContain(`Club (${world.guild.id})`);
  for (const line of typed.split('\n').filter(Boolean)) expect(textOf(message)).toContain(`\n> ${literal(line)}`);
  expect(world.logs.join()).not.toContain('stuck');

  expect(await report(ana, ' \u200b\n ')).toContain('empty');
  await report(ana, `${'*\n'.repeat(498)}last`);
  expect(textOf(owner.dm.messages.at(-1))).toMatch(/> last$/);
});

test('a team’s reports go to its owner, and a Latvian server’s are in Latvian', async () => {
  const { world, owner, ana, report } = await worldWithOwner({ application: { team: true } });
  await world.command(world.person('Mod', ['ManageGuild']), 'setup language', { language: 'lv' });
  expect(await report(ana, 'Nestrādā', 'Ziņot par problēmu')).toContain('Nosūtīts');
  expect(textOf(owner.dm.messages[0])).toMatch(/Ziņojums par problēmu.*> Nestrādā/s);
});

test('reports go to the chosen channel, or else to the owner, or else back to their writer', async () => {
  const operator = {};
  const { world, owner, ana, report } = await worldWithOwner({ operator });
  const desk = world.guild.addChannel('desk');
  operator.reportChannelId = desk.id;
  await world.restart();
  await report(ana, 'First');
  desk.denyBot('ViewChannel');
  await report(ana, 'Second');
  expect([desk, owner.dm].map(({ messages }) => messages.map((it) => textOf(it).split('> ').at(-1)))).toEqual([
    ['First'],
    ['Second'],
  ]);
  owner.dmRefusal = 50007;
  expect(await report(ana, 'Third')).toMatch(/not sent.*> Third/s);
});

test('one person can send three reports an hour, and everybody together thirty', async () => {
  const { world, owner, ana, report } = await worldWithOwner();
  for (const text of ['1', '2', '3']) await report(ana, text);
  expect(await report(ana, 'Again')).toMatch(/not sent.*3 an hour.*> Again/s);
  const card = { lines: ['Spam'] };
  for (let person = 0; person < 30; person++) await world.bot.runtime.operator.report(`${person}`, card);
  expect(owner.dm.messages).toHaveLength(30);
  await world.pass(HOUR);
  expect(await report(ana, 'Again')).toContain('Sent');
});
