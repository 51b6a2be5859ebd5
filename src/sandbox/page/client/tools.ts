import { act, attempt } from './act.js';
import { byId, el, onPress, whileBusy } from './dom.js';
import { textField } from './fields.js';
import { openPeople } from './people.js';
import { setDrawer } from './places.js';
import { openForm } from './sheet.js';

const welcome = byId('welcome') as HTMLDialogElement;

export function openWelcome(): void {
  setDrawer(false);
  byId('welcome-problem').replaceChildren();
  welcome.showModal();
}

async function skip(): Promise<void> {
  const { warning } = await act({ do: 'skip', sure: false });
  if (warning) openForm('Skip anyway?', 'Skip', [el('p', {}, warning)], () => attempt({ do: 'skip', sure: true }));
}

function addChannel(): void {
  setDrawer(false);
  const name = textField('Name', 'A channel holds one game at a time');
  openForm('Add a channel', 'Add', [name.element], () => attempt({ do: 'add-channel', name: String(name.read()) }));
}

/** The sandbox's own controls, which Discord does not have. */
export function startTools(): void {
  for (const game of ['cartel', 'economy', 'alone'] as const) {
    const play = async (): Promise<void> => {
      const problem = await attempt({ do: 'play', game });
      if (problem) byId('welcome-problem').textContent = problem;
      else welcome.close();
    };
    onPress(byId(`play-${game}`), () => whileBusy(welcome, play));
  }
  onPress(byId('explore'), () => welcome.close());
  onPress(byId('new-game'), openWelcome);
  onPress(byId('add-channel'), addChannel);
  onPress(byId('skip'), skip);
  onPress(byId('me'), openPeople);
  onPress(byId('menu'), () => setDrawer(true));
  onPress(byId('scrim'), () => setDrawer(false));
  document.addEventListener('keydown', ({ key }) => key === 'Escape' && setDrawer(false));
}
