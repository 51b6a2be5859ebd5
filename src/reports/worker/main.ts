import { spawnSync } from 'node:child_process';
import { type Outcome, perform, type Task } from './jobs.js';

// Even at the lowest priority, Linux lets a process finish its turn on a core while a move waits. Its idle class never does.
if (process.argv.includes('--on-spare-time'))
  spawnSync('chrt', ['--all-tasks', '--idle', '--pid', '0', `${process.pid}`]);

process.on('message', async (task: Task) => {
  const outcome: Outcome = await perform(task).then(
    (result) => ({ result }),
    (error: unknown) => ({ error }),
  );
  process.send?.(outcome);
});

// Ctrl+C reaches this process too, while the bot may still want a job done. It ends when the bot's end of the pipe closes.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => {});
