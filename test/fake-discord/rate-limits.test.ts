import { expect, onTestFinished, test, vi } from 'vitest';
import { MINUTE, present, raw, setUp, times } from './setup.js';

/** Holds every window open, however slow the machine. */
function stopRealTime(): void {
  const spy = vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 10_000);
  onTestFinished(() => spy.mockRestore());
}

const refused = (responses: Response[]): Response[] => responses.filter(({ status }) => status === 429);

test('a channel takes 5 sends in 5 s, and other channels are unaffected', async () => {
  const { discord, channel, ana } = await setUp({ speed: 1 });
  stopRealTime();
  const send = (id: string) => raw(discord, 'POST', `/channels/${id}/messages`, { content: 'x' });
  const [sixth, ...others] = refused(await Promise.all(times(6, () => send(channel.id))));
  expect(Object.fromEntries(present(sixth).headers)).toMatchObject({
    'x-ratelimit-limit': '5',
    'x-ratelimit-remaining': '0',
    'x-ratelimit-scope': 'user',
    'retry-after': expect.stringMatching(/^\d$/),
  });
  expect([others, (await send(ana.dm.id)).status, discord.violations]).toEqual([[], 200, []]);
});

test('the bot gets 50 requests a second, apart from interaction endpoints', async () => {
  const { discord, channel, ana, next } = await setUp({ speed: 1 });
  stopRealTime();
  const over = refused(await Promise.all(times(51, () => raw(discord, 'GET', '/users/@me'))));
  expect(over.map(({ headers }) => headers.get('x-ratelimit-global'))).toEqual(['true']);
  void ana.command(channel, 'play');
  const { id, token } = await next();
  await raw(discord, 'POST', `/interactions/${id}/${token}/callback`, { type: 5 });
  expect(discord.requests.at(-1)).toMatchObject({ status: 204, global: false });
});

test.each([
  [59, []],
  [61, [{ code: 30046 }]],
])('messages over an hour old take 3 edits in 6 s (%i minutes)', async (minutes, refusals) => {
  const { discord, clock, channel, post } = await setUp({ speed: 1 });
  const { id } = await post({ content: 'x' });
  stopRealTime();
  clock.now += minutes * MINUTE;
  const edits = times(4, () => raw(discord, 'PATCH', `/channels/${channel.id}/messages/${id}`, { content: 'y' }));
  const over = refused(await Promise.all(edits));
  expect(await Promise.all(over.map((it) => it.json()))).toMatchObject(refusals);
});

test('a client that follows the headers gets every message through', async () => {
  const { channel, post } = await setUp();
  await Promise.all(times(20, (i) => post({ content: `${i}` })));
  expect(channel.messages.map(({ content }) => content)).toEqual(times(20, String));
});
