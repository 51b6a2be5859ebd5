import { startComposer } from './composer.js';
import { byId, onPress } from './dom.js';
import { drawFeed } from './feed.js';
import { ask, current, onScreen, onStopped } from './link.js';
import { drawPeople } from './people.js';
import { drawPlaces } from './places.js';
import { watchScrolling } from './scrolling.js';
import { tick } from './times.js';
import { openWelcome, startTools } from './tools.js';
import { followPicture } from './viewer.js';

// Kept for each tab, so that two tabs can be two people and a reload loses nothing.
const [personId, channelId, placeId] = sessionStorage.getItem('visit')?.split('/') ?? [];

onScreen((screen) => {
  sessionStorage.setItem('visit', [screen.me.id, screen.channelId, screen.here.id].join('/'));
  drawPlaces(screen);
  drawPeople(screen);
  drawFeed(screen);
  followPicture(screen);
  tick();
});
onStopped(() => (byId('stopped') as HTMLDialogElement).showModal());
onPress(byId('reload'), () => location.reload());

const { error } = await ask({ do: 'look', personId, placeId, channelId });
if (!error) {
  watchScrolling();
  startComposer();
  startTools();
  setInterval(tick, 1000);
  if (current().me.id !== personId) openWelcome();
}
