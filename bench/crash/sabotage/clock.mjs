// Lets the clocks run whenever the gateway says Ready, whether or not anything gets through.
import { DiscordReachability } from '../../../dist/discord/reachability.js';
import { Queue } from '../../../dist/runtime/queue.js';

DiscordReachability.prototype.check = async (shards) => shards;

const { change } = Queue.prototype;

Queue.prototype.change = function (gameId, work, first) {
  const hasty = (draft) => {
    const answer = work(draft);
    const clock = draft.match.phase?.clock;
    if (clock?.is === 'opening') Object.assign(clock, { is: 'running', since: draft.now });
    return answer;
  };
  return change.call(this, gameId, hasty, first);
};
