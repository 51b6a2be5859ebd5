import { parentPort } from 'node:worker_threads';
import type { Figure } from '../../lib/figure.js';
import { drawBars } from './bars.js';
import { drawLines } from './lines.js';

// A throw ends the thread. That reaches the caller as an error, and the next chart starts a new one.
parentPort?.on('message', (figure: Figure) => {
  parentPort?.postMessage(figure.kind === 'lines' ? drawLines(figure) : drawBars(figure));
});
