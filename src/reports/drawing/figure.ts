import type { Figure } from '../../lib/figure.js';
import { drawEmblem } from './emblem.js';
import { drawGrid } from './grid.js';
import { drawStandings } from './standings.js';

/** The chart library is slow to load, and a deal that waits for its role cards has no need of it. */
export async function drawFigure(figure: Figure): Promise<Buffer> {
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
