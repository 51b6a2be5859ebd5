export { seeded } from '../../bench/seeded.js';
