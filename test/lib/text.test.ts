import { expect, test } from 'vitest';
import { clip, literal } from '../../src/lib/text.js';

test.each([
  ['**x**', '\\*\\*x\\*\\*'],
  ['`a`', '\\`a\\`'],
  ['@everyone', '@\u200beveryone'],
  ['<@123>', '\\<@\u200b123\\>'],
  ['# big', '\\# big'],
  ['- item', '\\- item'],
  ['1. first', '1\\. first'],
  ['[a](https://x.y)', '\\[a\\](https\\:\u200b/\u200b/x.y)'],
  ['Anne-Marie O’Neil', 'Anne-Marie O’Neil'],
])('%j stays text', (typed, shown) => {
  expect(literal(typed)).toBe(shown);
});

test('clipping never halves a character', () => {
  expect(clip('😀😀😀', 4)).toBe('😀…');
});
