import { cartelWins } from './balance.js';

const GAMES = 1000;

console.log(`Per cent of ${GAMES} seeded all-computer games of Cartel won, by table size:`);
console.table(Object.fromEntries([6, 7, 8, 9, 10].map((players) => [players, cartelWins(players, GAMES)])));
