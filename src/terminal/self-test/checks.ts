import { RESTJSONErrorCodes as Code, ComponentType, MessageFlags, type PermissionsString, type REST } from 'discord.js';
import { Failure } from '../../lib/failure.js';
import { range } from '../../lib/lists.js';
import { type Answer, describeAnswer, type Probe } from './probe.js';
import { heartbeatInterval, type Survey } from './survey.js';

export type Outcome =
  | { verdict: 'agrees' | 'noted' | 'skipped' | 'FAILED'; text: string }
  | { verdict: 'DIFFERS'; text: string; expected: string };

export interface Place extends Survey {
  probe: Probe;
  rest: REST;
}

export interface Check {
  name: string;
  run(place: Place): Promise<Outcome> | Outcome;
}

export function compared(text: string, expected: string, agrees = text === expected): Outcome {
  return agrees ? { verdict: 'agrees', text } : { verdict: 'DIFFERS', text, expected };
}

const accepted = (answer: Answer): Outcome => compared(describeAnswer(answer), 'accepted');

/** Only what Discord documents is compared: for some refusals the status, and for others the code. */
export function refused(answer: Answer, { status, code }: { status?: number; code?: number }): Outcome {
  const agrees =
    answer.code !== undefined && answer.code === (code ?? answer.code) && answer.status === (status ?? answer.status);
  return compared(describeAnswer(answer), `a refusal with ${code ? `code ${code}` : status}`, agrees);
}

/** The bot never changes permissions, so the operator must take one away for these. */
function without(permission: PermissionsString, run: Check['run']): Check['run'] {
  const shown = permission.replace(/\B[A-Z]/g, ' $&');
  return (place) =>
    place.held.includes(permission)
      ? { verdict: 'skipped', text: `needs a channel that denies the bot ${shown}` }
      : run(place);
}

function limitIn(answer: Answer, most: number, seconds: number): Outcome {
  if (answer.code !== undefined) return accepted(answer);
  const [limit, reset] = ['limit', 'reset-after'].map((name) => answer.headers.get(`x-ratelimit-${name}`));
  const text = limit ? `${limit} in ${Number(reset)} s` : 'no rate-limit headers';
  return compared(text, `${most} in ${seconds} s`, Number(limit) === most && Number(reset) <= seconds + 0.1);
}

const edited = (probe: Probe): object => ({ content: `${probe.tag}, edited` });

/** A container and its texts, which make `count` components and hold `length` characters between them. */
function layout({ tag }: Probe, count: number, length: number): object {
  const [first, ...others] = range(count - 1).map(() => ({ type: ComponentType.TextDisplay, content: 'x' }));
  const padded = { ...first, content: tag.padEnd(length - others.length, 'x') };
  return { components: [{ type: ComponentType.Container, components: [padded, ...others] }] };
}

function sendLayout(probe: Probe, count: number, length: number): Promise<Answer> {
  return probe.send(layout(probe, count, length), MessageFlags.IsComponentsV2);
}

function reply(probe: Probe, to: string, mustExist = true): Promise<Answer> {
  return probe.send({ content: probe.tag, message_reference: { message_id: to, fail_if_not_exists: mustExist } });
}

function replyToDeleted(mustExist: boolean, judge: (answer: Answer) => Outcome): Check['run'] {
  return async ({ probe, held }) => {
    if (!held.includes('ReadMessageHistory')) return { verdict: 'skipped', text: 'needs Read Message History' };
    const { id } = await probe.message();
    const deleted = await probe.delete(id);
    if (deleted.code !== undefined) throw new Failure(`deleting the message was ${describeAnswer(deleted)}`);
    return judge(await reply(probe, id, mustExist));
  };
}

const HIDDEN = { name: '___hidden___', flag: 1 << 17 };

function hiddenChannels({ unseen }: Place): Outcome {
  if (unseen.length === 0)
    return { verdict: 'skipped', text: 'needs a channel in this server that the bot cannot view' };
  const { length } = unseen.filter(({ name, flags }) => name === HIDDEN.name && flags & HIDDEN.flag);
  return compared(`${length} of ${unseen.length} arrived as ${HIDDEN.name}`, 'all of them', length === unseen.length);
}

export const checks: Check[] = [
  { name: 'Rate limit of sending', run: async ({ probe }) => limitIn(await probe.send(), 5, 5) },
  {
    name: 'Rate limit of editing',
    run: async ({ probe }) => limitIn(await probe.edit((await probe.message()).id, edited(probe)), 5, 5),
  },
  {
    name: 'Components V2 with 40 parts and 4,000 characters',
    run: async ({ probe }) => accepted(await sendLayout(probe, 40, 4000)),
  },
  {
    name: 'Components V2 with 41 parts',
    run: async ({ probe }) => refused(await sendLayout(probe, 41, 100), { status: 400 }),
  },
  {
    name: 'Components V2 with 4,001 characters',
    run: async ({ probe }) => refused(await sendLayout(probe, 3, 4001), { status: 400 }),
  },
  {
    name: 'Components V2 edited back to plain text',
    async run({ probe }) {
      const { id } = await probe.message(layout(probe, 2, 0), MessageFlags.IsComponentsV2);
      return refused(await probe.edit(id, { ...edited(probe), components: [], flags: 0 }), { status: 400 });
    },
  },
  {
    name: 'Reply without history',
    run: without('ReadMessageHistory', async ({ probe }) =>
      refused(await reply(probe, (await probe.message()).id), {
        code: Code.CannotReplyWithoutPermissionToReadMessageHistory,
      }),
    ),
  },
  { name: 'Reply to a deleted message', run: replyToDeleted(true, (answer) => refused(answer, { status: 400 })) },
  { name: 'Reply to a deleted message that need not exist', run: replyToDeleted(false, accepted) },
  {
    name: 'Heartbeat interval',
    async run({ rest }) {
      const ms = await heartbeatInterval(rest);
      return compared(`${Number(ms)} ms`, '41250 to 45000 ms', Number(ms) >= 41_250 && Number(ms) <= 45_000);
    },
  },
  { name: 'Channels that the bot cannot view', run: hiddenChannels },
];
