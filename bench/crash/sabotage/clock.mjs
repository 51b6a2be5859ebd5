// Lets the clocks run whenever the gateway says Ready, whether or not anything gets through.
import { DiscordReachability } from '../../../dist/discord/reachability.js';
import { Queue } from '../../../dist/runtime/queue.js';

DiscordReachability.prototype.check = async (shards) => shards;

const { change } = Queue.prototype;

Queue.prototype.change = function (gameId, work) {
  return change.call(this, gameId, (draft) => {
    const answer = work(draft);
    if (draft.match.status === 'running') draft.match.phase.unseenIn = [];
    return answer;
  });
};
