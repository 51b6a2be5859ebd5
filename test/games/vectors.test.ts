import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadScript } from '../../src/replay/script-file.js';
import { resultOf, settleScript } from '../../src/replay/settle.js';
import { storyOf } from '../../src/replay/story.js';

const files = readdirSync('test/vectors').map((name) => `test/vectors/${name}`);

test('all 58 worked games are here', () => {
  expect(files).toHaveLength(58);
});

test.each(files)('%s settles as worked, and can be told', (file) => {
  const script = loadScript(file);
  const settled = settleScript(script);
  const { game, expect: worked } = JSON.parse(readFileSync(file, 'utf8'));
  expect(resultOf(script, settled)).toEqual({ game, ...worked });
  expect(storyOf(script, settled)).not.toMatch(/undefined|null|NaN|\*/);
});
