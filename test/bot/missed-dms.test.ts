import { expect, test } from 'vitest';
import { missedDms } from '../../src/bot/messages/missed-dms.js';
import { NotYet } from '../../src/runtime/outbox/sender.js';

test('a refusal holds though it is on a later page, which Discord is slow to give', async () => {
  const message = (id, author, more) => ({ id: String(id), author: { id: author }, timestamp: '2030-01-07', ...more });
  const first = Array.from({ length: 100 }, (_, index) => message(index + 1, index < 2 ? 'ana' : 'bot'));
  const second = [message(101, 'bot', { message_reference: { message_id: '1' } }), message(102, 'ana')];
  const answers = [first, new NotYet(1), second];
  const history = async () => (answers[0] instanceof Error ? Promise.reject(answers.shift()) : answers.shift());
  const missed = await missedDms({ history }, { userId: 'ana', channelId: 'dm' }, '0');
  expect(missed.map(({ read }) => read.messageId)).toEqual(['2', '102']);
});
