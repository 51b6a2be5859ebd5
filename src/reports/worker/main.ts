import { type Outcome, perform, type Task } from './jobs.js';

process.on('message', async (task: Task) => {
  const outcome: Outcome = await perform(task).then(
    (result) => ({ result }),
    (error: unknown) => ({ error }),
  );
  process.send?.(outcome);
});

// Ctrl+C reaches this process too, while the bot may still want a job done. It ends when the bot's end of the pipe closes.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => {});
