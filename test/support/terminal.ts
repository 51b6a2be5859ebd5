import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { onTestFinished } from 'vitest';
import { scratchFolder } from './scratch.js';

/** Starts the built command in a folder of its own, with none of this machine's settings. */
export function launch(args: string[], env: Record<string, string> = {}, cwd = scratchFolder()) {
  const child = spawn(process.execPath, [resolve('dist/cli.js'), ...args], {
    cwd,
    env: { PATH: process.env.PATH, ...env },
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  const seen = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      seen[stream] += text;
    });
  }
  const ended = once(child, 'close').then(([code]) => ({ code, ...seen }));
  const prints = (pattern: RegExp) =>
    new Promise<RegExpExecArray>((found, missed) => {
      const look = () => {
        const match = pattern.exec(seen.stdout);
        if (match) found(match);
      };
      child.stdout.on('data', look);
      look();
      void ended.then(({ stderr }) => missed(new Error(`It ended without printing ${pattern}: ${stderr}`)));
    });
  return { child, ended, prints };
}

export function run(...parameters: Parameters<typeof launch>) {
  return launch(...parameters).ended;
}
