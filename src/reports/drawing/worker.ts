import { parentPort } from 'node:worker_threads';
import type { Figure } from '../../lib/figure.js';
import { drawEmblem } from './emblem.js';
import { drawGrid } from './grid.js';
import { drawStandings } from './standings.js';

/** The chart library is slow to load, and a deal that waits for its role cards has no need of it. */
async function drawFigure(figure: Figure): Promise<Buffer> {
  switch (figure.kind) {
    case 'emblem':
      return drawEmblem(figure);
    case 'grid':
      return drawGrid(figure);
    case 'standings':
      return drawStandings(figure);
    case 'lines':
      return (await import('./lines.js')).drawLines(figure);
    case 'bars':
      return (await import('./bars.js')).drawBars(figure);
  }
}

// A rejection ends the thread. That reaches the caller as an error, and the next figure starts a new one.
parentPort?.on('message', (figure: Figure) => void drawFigure(figure).then((png) => parentPort?.postMessage(png)));
