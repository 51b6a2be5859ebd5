import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { loadScript } from '../../src/replay/script-file.js';
import { resultOf, settleScript } from '../../src/replay/settle.js';
import { storyOf } from '../../src/replay/story.js';
import { scratchFolder } from '../support/scratch.js';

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

test.each([
  'inquiry-loan-saves-a-firm.json',
  ...files.filter((file) => file.includes('random-1')).map((file) => basename(file)),
])('the words of %s are taken in any letter case', (name) => {
  const given = readFileSync(`test/vectors/${name}`, 'utf8');
  const file = join(scratchFolder(), name);
  const shouted = given.replace(
    /("(?:game|do|role|setup|vote|opening|chart|equality)": *)("[\w-]+")/g,
    (_, key, word) => key + word.toUpperCase(),
  );
  writeFileSync(file, shouted);
  const script = loadScript(file);
  const { game, expect: worked } = JSON.parse(given);
  expect(shouted).toMatch(/"do": *"[A-Z]+"/);
  expect(resultOf(script, settleScript(script))).toEqual({ game, ...worked });
});
