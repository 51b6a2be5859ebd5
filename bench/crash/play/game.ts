import { setTimeout as sleep } from 'node:timers/promises';
import type { Answer, Message, Person } from '../../../src/fake-discord/index.js';
import { range } from '../../../src/lib/lists.js';
import type { Dice } from '../dice.js';
import { offers, opensGame, textOf } from '../reading.js';
import { releaseResults, usePowers } from './narrator.js';
import { openPanel, Player } from './player.js';
import { persist, RETRY_MS, type Scene, untilAnswered } from './scene.js';
import type { Table } from './table.js';

const SEVERAL = 'Start several tables';
/** Slowly enough to stay within a person's allowance. */
const ASK_AGAIN_MS = 5000;

async function openAndStart(table: Table, scene: Scene): Promise<void> {
  const { plan, host, narrator, channel } = table;
  const chair = narrator ? { [plan.kind === 'cartel' ? 'narrator' : 'accountant']: narrator } : {};
  await untilAnswered(scene, () => host.command(channel, plan.kind, { ...plan.options, ...chair }));
  const lobby = await persist(scene, () => table.withButton('Join'));
  if (!lobby) return;
  const press = (person: Person, label: string): Promise<Answer | undefined> =>
    untilAnswered(scene, () => person.click(lobby, label));
  await Promise.all(table.players.map((person) => press(person, 'Join')));
  for (const _ of range(plan.computers ?? 0)) await underMore(table, lobby, 'Add computer player', scene);
  await persist(scene, async () => {
    if (!offers(lobby, 'Start')) return true;
    const { message, text } = await host.click(lobby, 'Start');
    return message && offers(message, SEVERAL) ? (await host.click(message, SEVERAL)).text : text;
  });
}

function lookUp(table: Table, message: Message, label: string, scene: Scene): Promise<Answer | undefined> {
  return untilAnswered(scene, () => table.host.click(message, label));
}

async function underMore(table: Table, message: Message, label: string, scene: Scene): Promise<Answer | undefined> {
  const more = (await lookUp(table, message, 'More', scene))?.message;
  // A press that got no answer may have worked, and taken its button away.
  while (more && offers(more, label) && !scene.over) {
    const answer = await table.host.click(more, label);
    if (answer.text) return answer;
    await sleep(RETRY_MS);
  }
  return undefined;
}

async function keepSeal(table: Table, scene: Scene): Promise<void> {
  const first = await persist(scene, () => table.publicPosts.find(opensGame));
  if (first) table.seal.closed = (await underMore(table, first.message, 'Seal', scene))?.text;
}

/** One person gets one file at a time, and a host may be fetching another table's. */
function fetchScript(table: Table, ending: Message, scene: Scene): Promise<string | undefined> {
  return persist(scene, async () => {
    const file = (await underMore(table, ending, 'Replay script', scene))?.message?.attachments[0];
    if (!file) await sleep(ASK_AGAIN_MS);
    return file?.data.toString();
  });
}

async function fetchRecords(table: Table, ending: Message, scene: Scene): Promise<void> {
  const story = offers(ending, 'Full story') ? (await lookUp(table, ending, 'Full story', scene))?.text : '';
  table.story = `${textOf(ending)}\n${story}`;
  table.seal.opened = (await underMore(table, ending, 'Seal', scene))?.text;
  if (!table.plan.options.anonymous) table.script = await fetchScript(table, ending, scene);
  // An Anonymous economy's last receipt is on the panel alone.
  if (table.plan.kind !== 'economy') return;
  await Promise.all(table.people.map((person) => untilAnswered(scene, () => openPanel(table, person))));
}

async function playOut(table: Table, scene: Scene, dice: Dice): Promise<void> {
  const { narrator } = table;
  const players = table.people
    .filter((person) => person !== narrator)
    .map((person) => new Player(table, person, scene, dice.fork()));

  await Promise.all([
    keepSeal(table, scene),
    ...players.map((player) => player.play()),
    ...(narrator ? [releaseResults(table, narrator, scene, dice.fork()), usePowers(table, scene, dice.fork())] : []),
  ]);
  if (table.ending) await fetchRecords(table, table.ending, scene);
  table.finished = !scene.over;
}

async function playParts(lobby: Table, count: number, scene: Scene, dice: Dice): Promise<void> {
  const play = async (index: number, own: Dice): Promise<void> => {
    const part = await persist(scene, () => lobby.parts[index]);
    if (part) await playOut(part, scene, own);
  };
  await Promise.all(range(count).map((index) => play(index, dice.fork())));
  await persist(scene, () => lobby.ending);
  lobby.finished = !scene.over;
}

/** Takes one lobby from its opening command to its ending. */
export async function playGame(table: Table, scene: Scene, dice: Dice): Promise<void> {
  const { tables } = table.plan;
  await openAndStart(table, scene);
  await (tables ? playParts(table, tables, scene, dice) : playOut(table, scene, dice));
}
