import { expect, test } from 'vitest';
import { missedDms } from '../../src/bot/messages/missed-dms.js';

const row = (id) => ({ type: 1, components: [{ type: 2, custom_id: id }] });
const boxed = (id) => ({ type: 17, components: [{ type: 10, content: 'move:g:day.9' }, row(id)] });

test('each missed DM knows the phase of the last panel before it, in either kind of message', async () => {
  const history = [
    'before any',
    [row('move:g:night.1:pick:3~0123456789ab')],
    [row('panel:g~0123456789ab')],
    'after an open panel',
    [boxed('panel:g:night.2~0123456789ab')],
    'after a closed one',
  ].map((each, id) => ({
    id: String(id),
    timestamp: '2030-01-07T12:00:00Z',
    ...(typeof each === 'string'
      ? { author: { id: 'ana' }, content: each }
      : { author: { id: 'bot' }, components: each }),
  }));
  const missed = await missedDms({ history: async () => history }, { userId: 'ana', channelId: 'dm' }, '0');
  expect(missed.map(({ panels }) => panels.get('g'))).toEqual([
    undefined,
    { kind: 'night', number: 1 },
    { kind: 'night', number: 2 },
  ]);
});
