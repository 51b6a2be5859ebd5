import { type APIMessage, MessageFlags, type PermissionsString, Routes } from 'discord.js';
import { ownerIdOf, readApplication } from '../../discord/application.js';
import { linesIn, markerIn } from '../../discord/recognise.js';
import type { Picture } from '../../lib/card.js';
import { randomKey } from '../../match/state/messages/ids.js';
import type { Post } from '../../match/state/messages/outgoing.js';
import { type Check, compared, type Outcome, type Place } from './checks.js';
import { patiently } from './probe.js';

/* What a first game depends on, tried through the code that a game uses, and then read back. */

const PICTURE: Picture = {
  name: 'self-test.png',
  description: 'One bar',
  figure: {
    kind: 'bars',
    title: 'Self-test',
    panels: [{ heading: 'Tokens', max: 10 }],
    rows: [{ label: 'Ana', bars: [{ value: 7, text: '7' }] }],
  },
};

function cardOf({ probe }: Place, line: string, pictures?: Picture[]): Post {
  return { card: { lines: [probe.tag, line], rows: [[{ id: 'self-test', label: 'Does nothing' }]], pictures } };
}

function send({ probe, sender }: Place, post: Post, marker = randomKey(6)): Promise<string> {
  return probe.adopt(() => patiently(() => sender.send(probe.channelId, post, marker)));
}

async function edit({ probe, sender }: Place, id: string, post: Post): Promise<void> {
  await patiently(() => sender.edit(probe.channelId, id, post, randomKey(6)));
}

/** What a message has, of what a card can have and of what it must have lost. */
async function partsOf({ probe, rest }: Place, id: string, line: string): Promise<string> {
  const message = (await rest.get(Routes.channelMessage(probe.channelId, id))) as APIMessage;
  const has = {
    card: ((message.flags ?? 0) & MessageFlags.IsComponentsV2) !== 0,
    words: linesIn(message).includes(line),
    button: markerIn(message) !== undefined,
    picture: JSON.stringify(message.components).includes(PICTURE.name),
    'old text': message.content !== '' || message.embeds.length > 0,
  };
  return Object.entries(has)
    .flatMap(([part, present]) => (present ? part : []))
    .join(', ');
}

function needing(permissions: PermissionsString[], run: (place: Place) => Promise<Outcome>): Check['run'] {
  return (place) => {
    const lacking = ['ReadMessageHistory' as const, ...permissions].filter((each) => !place.held.includes(each));
    if (lacking.length === 0) return run(place);
    return { verdict: 'skipped', text: `needs ${lacking.join(' and ').replace(/\B[A-Z]/g, ' $&')}` };
  };
}

function conversion(permissions: PermissionsString[], before: (tag: string) => object): Check['run'] {
  return needing(permissions, async (place) => {
    const { id } = await place.probe.message(before(place.probe.tag));
    await edit(place, id, cardOf(place, 'Converted'));
    return compared(await partsOf(place, id, 'Converted'), 'card, words, button');
  });
}

async function thread(place: Place): Promise<Outcome> {
  const { probe, sender, rest, takesThreads } = place;
  if (!takesThreads) return { verdict: 'skipped', text: 'needs an ordinary text channel' };
  probe.doubt();
  const id = await patiently(() => sender.openThread(probe.channelId, probe.tag));
  const post = cardOf(place, 'In a thread');
  const messageId = await patiently(() => sender.send(id, post, randomKey(6)));
  const archive = (): Promise<unknown> => rest.patch(Routes.channel(id), { body: { archived: true } });
  await archive();
  await patiently(() => sender.edit(id, messageId, post, randomKey(6)));
  await rest.delete(Routes.channelMessage(id, messageId));
  await archive();
  return { verdict: 'agrees', text: 'opened, written in, and woken by an edit. It stays, empty and archived' };
}

/** After a gap the bot reads forwards, so a page must hold the oldest messages that follow, and not the newest. */
async function paging(place: Place): Promise<Outcome> {
  const { probe, sender, rest } = place;
  const [post, marker] = [cardOf(place, 'To be found'), randomKey(6)];
  const ids = [
    await send(place, { text: probe.tag }),
    await send(place, post, marker),
    await send(place, { text: probe.tag }),
  ];
  const [first = '', card] = ids;
  const following = (await patiently(() => sender.history(probe.channelId, first))).map(({ id }) => id);
  const query = new URLSearchParams({ after: first, limit: '1' });
  const [next] = (await rest.get(Routes.channelMessages(probe.channelId), { query })) as APIMessage[];
  const found = await patiently(() => sender.find(probe.channelId, post, marker, Date.now(), first));
  const inOrder = next?.id === following[0] && `${following.filter((id) => ids.includes(id))}` === `${ids.slice(1)}`;
  return compared(
    `${inOrder ? 'oldest first' : 'out of order'}, card ${found === card ? 'found' : 'not found'}`,
    'oldest first, card found',
  );
}

async function ownersDm({ probe, sender, rest }: Place): Promise<Outcome> {
  const owner = ownerIdOf(await readApplication(rest));
  if (!owner) return { verdict: 'skipped', text: 'Discord names no owner' };
  const { id: channelId } = await patiently(() => sender.openDm(owner));
  const id = await patiently(() => sender.send(channelId, { text: probe.tag }, randomKey(6)));
  await rest.delete(Routes.channelMessage(channelId, id));
  return { verdict: 'agrees', text: 'delivered' };
}

export const sendingChecks: Check[] = [
  {
    name: 'A card with a button and a picture',
    run: needing(['AttachFiles'], async (place) => {
      const id = await send(place, cardOf(place, 'Sent', [PICTURE]));
      return compared(await partsOf(place, id, 'Sent'), 'card, words, button, picture');
    }),
  },
  {
    name: 'An edit that keeps the picture',
    run: needing(['AttachFiles'], async (place) => {
      const id = await send(place, cardOf(place, 'Sent', [PICTURE]));
      await edit(place, id, cardOf(place, 'Edited', [PICTURE]));
      return compared(await partsOf(place, id, 'Edited'), 'card, words, button, picture');
    }),
  },
  { name: 'A notification edited into its card', run: conversion([], (tag) => ({ content: tag })) },
  {
    name: 'An earlier release’s embed edited into a card',
    run: conversion(['EmbedLinks'], (tag) => ({ content: tag, embeds: [{ description: tag }] })),
  },
  { name: 'A thread', run: needing(['CreatePublicThreads', 'SendMessagesInThreads'], thread) },
  { name: 'Paging through history', run: needing([], paging) },
  { name: 'A DM to the owner', run: ownersDm },
];
