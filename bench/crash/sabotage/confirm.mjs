// Confirms a tapped move from a dry run and commits it afterwards, as a write-behind cache would.
import { Queue } from '../../../dist/runtime/queue.js';

const COMMIT_AFTER_MS = 100;

const { change } = Queue.prototype;

Queue.prototype.change = async function (gameId, work, first) {
  const commit = () => change.call(this, gameId, work, first);
  // Throwing the answer discards the draft that it came from.
  const dryRun = (draft) => {
    throw { answer: work(draft) };
  };
  const { answer } = await change.call(this, gameId, dryRun, first).catch((error) => error);
  if (!JSON.stringify(answer ?? '').includes('Saved: ')) return commit();
  setTimeout(() => commit().catch(() => {}), COMMIT_AFTER_MS);
  return answer;
};
