import { parseArgs } from 'node:util';
import { Failure } from '../lib/failure.js';
import { loadScript } from '../replay/script-file.js';
import { resultOf, settleScript } from '../replay/settle.js';
import { storyOf } from '../replay/story.js';
import { loadUploads, uploadFlags } from '../replay/uploads.js';

/** A file that cannot be read is reported, and the rest are still settled. */
export async function run(args: string[]): Promise<void> {
  const { values, positionals: files } = parseArgs({
    args,
    options: { json: { type: 'boolean' }, ...uploadFlags },
    allowPositionals: true,
  });
  if (files.length === 0) throw new Failure('Name at least one script, as in: invisible-hand replay game.json');
  const options = await loadUploads(values);
  for (const file of files) {
    try {
      const script = loadScript(file, options);
      const settled = settleScript(script);
      console.log(
        values.json ? JSON.stringify({ file, ...resultOf(script, settled) }) : `${file}\n${storyOf(script, settled)}\n`,
      );
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      console.error(error.message);
      process.exitCode = 1;
    }
  }
}
