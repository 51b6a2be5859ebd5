import { type Answer, buttonsOf, type Channel, type Message, type Person, textOf } from '../fake-discord/index.js';
import { Failure } from '../lib/failure.js';
import { pickOne, secureRandom } from '../lib/random.js';
import { type Sandbox, startSandbox } from './sandbox.js';
import { Transcript } from './transcript.js';

const CAST = ['Ana', 'Bo', 'Cy', 'Dee', 'Eli', 'Fay', 'Gus'];
const ACTIONS = ['Vandalise', 'Steal', 'Build', 'Build', 'Share', 'Share', 'Good deed', 'Selfless act'];
const MOST_PHASES = 40;

/** The scripted people know only what the bot shows them, and act only by pressing and writing. */
interface Table {
  sandbox: Sandbox;
  channel: Channel;
  people: Person[];
  viewer: Person;
  transcript: Transcript;
}

function any<T>(items: T[]): T {
  const item = pickOne(items, secureRandom);
  if (item === undefined) throw new Failure('The demo found nothing to press.');
  return item;
}

function labels(message: Message | undefined): string[] {
  return message ? buttonsOf(message).map(({ label }) => label) : [];
}

function newestWith(label: string, { messages }: Channel): Message | undefined {
  return messages.findLast((message) => labels(message).includes(label));
}

function names(message: Message | undefined): string[] {
  return labels(message).filter((label) => CAST.includes(label));
}

async function press(table: Table, person: Person, message: Message | undefined, label: string): Promise<Answer> {
  const { sandbox, viewer, transcript } = table;
  if (!message) throw new Failure(`The demo found no message with ${label} on it.`);
  if (person === viewer) transcript.note(`▶ ${person.name} presses [${label}]`);
  const answer = await person.click(message, label);
  await sandbox.bot.settle();
  return answer;
}

async function openAndStart(table: Table, command: string): Promise<void> {
  const { sandbox, channel, people, viewer, transcript } = table;
  transcript.note(`▶ ${viewer.name} types /${command} pace:live`);
  await viewer.command(channel, command, { pace: 'live' });
  await sandbox.bot.settle();
  const lobby = newestWith('Join', channel);
  await press(table, viewer, lobby, 'Rules');
  transcript.note('▶ The others press [Join]');
  for (const person of people.filter((each) => each !== viewer)) await press(table, person, lobby, 'Join');
  await press(table, viewer, lobby, 'Start');
}

/** Everyone pinged by a phase's opening moves, until the next opening or the ending shows that the phase is over. */
async function playOut(table: Table, move: (person: Person, opening: Message) => Promise<unknown>): Promise<void> {
  const { channel, people, transcript } = table;
  const pinged = ({ push }: Message): Person[] => people.filter(({ id }) => push?.to.includes(id));
  const open = (): Message | undefined =>
    newestWith('Rematch', channel)
      ? undefined
      : channel.messages.findLast((message) => pinged(message).length > 0 && labels(message).includes('My panel'));
  for (let phase = 0; phase < MOST_PHASES; phase++) {
    const opening = open();
    transcript.catchUp();
    if (!opening) return;
    for (const person of pinged(opening)) if (open() === opening) await move(person, opening);
  }
  throw new Failure('The demo’s game did not end.');
}

async function playCartel(table: Table): Promise<void> {
  const agreed = new Map<Message, string>();
  const agree = (opening: Message, choices: string[]): string => {
    agreed.set(opening, agreed.get(opening) ?? any(choices));
    return agreed.get(opening) ?? '';
  };
  await openAndStart(table, 'cartel');
  await playOut(table, (person, opening) => {
    // The votes' own lines can push the board down the channel.
    const board = newestWith('Pass', table.channel);
    if (board) {
      const suspect = agree(opening, names(board));
      const others = names(board).filter((name) => name !== suspect);
      return press(table, person, board, suspect === person.name ? any(others) : suspect);
    }
    const panel = person.dm.messages.at(-1);
    if (labels(panel).includes('Ready')) return press(table, person, panel, 'Ready');
    const conspires = panel && textOf(panel).includes('Who goes bankrupt?');
    return press(table, person, panel, conspires ? agree(opening, names(panel)) : any(names(panel)));
  });
}

async function playEconomy(table: Table): Promise<void> {
  const { sandbox, viewer, people, transcript } = table;
  let round = 0;
  await openAndStart(table, 'economy');
  await playOut(table, async (person) => {
    if (person === viewer && ++round % 3 === 2) {
      const written = `${any(['steal', 'share with'])} ${any(people.filter((each) => each !== viewer)).name.toLowerCase()}`;
      transcript.note(`▶ ${viewer.name} writes to the bot: ${written}`);
      const { id } = viewer.say(viewer.dm, written);
      await sandbox.discord.until(() => viewer.dm.messages.at(-1)?.id !== id);
      return sandbox.bot.settle();
    }
    const panel = person.dm.messages.at(-1);
    await press(table, person, panel, any(ACTIONS));
    if (names(panel).length > 0) await press(table, person, panel, any(names(panel)));
  });
}

export async function runDemo(print: (line: string) => void): Promise<void> {
  const sandbox = await startSandbox();
  try {
    const { discord } = sandbox;
    const guild = discord.addGuild('Demo Club');
    const people = CAST.map((name) => discord.addPerson(name));
    for (const person of people) guild.addMember(person);
    const [viewer = any(people)] = people;
    const transcript = new Transcript(discord, viewer, sandbox.now, print);
    const common = { sandbox, viewer, transcript };
    const table = (name: string, seats: number): Table => ({
      ...common,
      channel: guild.addChannel(name),
      people: people.slice(0, seats),
    });

    print(
      `The real bot plays two games with scripted people, on a local stand-in for Discord. This is what ${viewer.name} sees.`,
    );
    transcript.note('═══ Cartel ═══');
    await playCartel(table('cartel', 7));
    transcript.note('═══ Financial Year ═══');
    await playEconomy(table('economy', 5));
    if (discord.violations.length > 0) throw new Failure(`The bot broke Discord’s rules: ${discord.violations[0]}`);
  } finally {
    await sandbox.close();
  }
}
