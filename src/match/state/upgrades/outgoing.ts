import { z } from 'zod';

const format1 = z.looseObject({ letter: z.unknown() });

/** Format 2 told a message from a task, and its priority, all by `how`. */
const format2 = z.looseObject({
  message: z.looseObject({
    how: z.string(),
    to: z.looseObject({ userId: z.string().optional() }).optional(),
    post: z.looseObject({ silent: z.boolean().optional() }).optional(),
    userId: z.string().optional(),
    board: z.string().optional(),
    unhurried: z.boolean().optional(),
  }),
});

function fromFormat2(old: unknown): unknown {
  const { message, ...marks } = format2.parse(old);
  const { how, to, post, userId, board, unhurried } = message;
  if (!post) return { ...marks, message: { ...message, task: how, to: to ?? { userId } } };
  const sends = ['send', 'reply', 'remind'].includes(how);
  const upgraded = {
    ...message,
    how: sends ? 'send' : how,
    key: board,
    priority: unhurried ? 'last' : undefined,
    reminder: how === 'remind',
    leftBehind: board?.startsWith('left.'),
    post: { ...post, lead: sends && to?.userId && !post.silent ? '' : undefined },
  };
  return { ...marks, message: upgraded, untagged: true };
}

export const outgoingUpgrades = {
  1: (old: unknown): unknown => ({ ...format1.parse(old), message: format1.parse(old).letter }),
  2: fromFormat2,
};
