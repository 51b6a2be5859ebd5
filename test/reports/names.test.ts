import { createCanvas } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { fittedName } from '../../src/reports/drawing/names.js';
import { economyOf } from '../support/match.js';

const pen = createCanvas(1, 1).getContext('2d');
const drawn = (name, height) => fittedName(pen, name, { width: 85, height }, { size: 20, bold: false }).lines;

test('the projector shows a long name whole, and keeps both ends of one that cannot fit', () => {
  expect(drawn('Aleksandra Kalniņa-Bērziņa', 40)).toEqual(['Aleksandra', 'Kalniņa-Bērziņa']);
  expect(drawn('Konstantinopoulos', 40)).toEqual(['Konstantinopoulos']);
  expect(drawn('Aleksandra Kalniņa-Bērziņa (12)', 12)).toEqual([expect.stringMatching(/^Aleks.*….*\(12\)$/)]);
});

test('a panel says how to find a player whom the picture cannot name, or has no room for', () => {
  const game = economyOf(['Ana', 'Bo', '王小明', 'Di', 'Ed']);
  expect([game.panel('王小明'), game.panel('Ana')].map((text) => text.includes('**Seat 3**'))).toEqual([true, false]);
  const large = economyOf(48, { economies: 3 });
  expect([large.panel('Player 48'), large.panel('Ana')].map((text) => text.includes('**1** of 16'))).toEqual([
    true,
    false,
  ]);
});
