import { createRequire } from 'node:module';
import { DRIVER } from './choice.js';

const require = createRequire(import.meta.url);

/** Loads the driver at first use, so that its absence can be explained, and costs a bot on PostgreSQL nothing. */
export default function Database(/** @type {unknown[]} */ ...args) {
  return new (require(DRIVER))(...args);
}
