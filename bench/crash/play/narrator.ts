import { setTimeout as sleep } from 'node:timers/promises';
import type { OptionValues, Person } from '../../../src/fake-discord/index.js';
import type { Dice } from '../dice.js';
import { confirmsPower, offers } from '../reading.js';
import { persist, type Scene, untilAnswered } from './scene.js';
import type { Table } from './table.js';

export async function releaseResults(table: Table, narrator: Person, scene: Scene, dice: Dice): Promise<void> {
  const label = table.plan.kind === 'cartel' ? 'Reveal' : 'Deal';
  while (!table.ending && !scene.over) {
    await sleep(dice.between(100, 1200));
    const panel = table.dmsTo(narrator).at(-1)?.message;
    if (panel && offers(panel, label)) await narrator.click(panel, label);
  }
}

/** Each of these is refused the second time, so asking again after a silence cannot do it twice. */
export async function usePowers(table: Table, scene: Scene, dice: Dice): Promise<void> {
  const use = async (power: string, logged: string, values: OptionValues = {}): Promise<void> => {
    await sleep(dice.between(0, 2500));
    const answer = await untilAnswered(scene, () => table.host.command(table.channel, `host ${power}`, values));
    if (answer && confirmsPower(answer.text, logged)) table.powers.push(logged);
  };
  await persist(scene, () => table.phase);
  await use('pause', 'paused the game');
  await use('resume', 'resumed the game');
  if (table.substitute) {
    await use('replace', 'called for a substitute', { player: table.replaced.name, with: table.substitute });
  }
}
