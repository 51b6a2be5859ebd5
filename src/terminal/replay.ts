import { parseArgs } from 'node:util';
import { Failure } from '../lib/failure.js';
import { loadScript } from '../replay/script-file.js';
import { resultOf, settleScript } from '../replay/settle.js';
import { storyOf } from '../replay/story.js';

/** The reader is loaded only when it is asked for, which keeps a plain replay quick to start. */
async function optionsFor(chartFile: string | undefined): Promise<Record<string, object>> {
  if (chartFile === undefined) return {};
  const { loadChart } = await import('../replay/chart-option.js');
  return { economy: { chart: loadChart(chartFile) } };
}

/** A file that cannot be read is reported, and the rest are still settled. */
export async function run(args: string[]): Promise<void> {
  const { values, positionals: files } = parseArgs({
    args,
    options: { json: { type: 'boolean' }, chart: { type: 'string' } },
    allowPositionals: true,
  });
  if (files.length === 0) throw new Failure('Name at least one script, as in: invisible-hand replay game.json');
  const options = await optionsFor(values.chart);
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
