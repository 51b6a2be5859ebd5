import { buryBoard, unburiedBoard } from '../../match/play/live/boards.js';
import { noteActivity, quietUntilNow } from '../../match/play/seats/idleness.js';
import type { Snapshot } from '../../match/state/snapshot.js';
import type { Runtime } from '../../runtime/runtime.js';
import { findBoards } from '../../store/outbox.js';
import type { Heard } from './addressed.js';

/**
 * Whether or not the bot can read a channel's talk, it sees who is talking, and whoever talks is not idle. It also sees
 * how far up the talk has pushed a board. Only a person's first words in a phase, and the first few messages under a
 * board, are worth a write. So is a board that is wrong about what the bot can read, which any write puts right.
 */
export async function noteTalk({ store, queue, operator }: Runtime, gameId: string, heard: Heard[]): Promise<void> {
  const written = heard.filter(({ edited }) => !edited);
  const talkers = ({ match }: Snapshot): string[] =>
    written.filter(({ at }) => match.status === 'running' && at >= match.phase.openedAt).map(({ userId }) => userId);
  const { quiet, key, outdated } = await queue.read(gameId, (snapshot) => ({
    quiet: quietUntilNow(snapshot, talkers(snapshot)),
    key: unburiedBoard(snapshot),
    outdated: Boolean(snapshot.match.readsContent) !== operator.readsContent(),
  }));
  const [board] = key === null ? [] : await store.transaction((tx) => findBoards(tx, [{ ownerId: gameId, key }]));
  const below = written.filter(
    ({ id, channelId }) => channelId === board?.channelId && BigInt(id) > BigInt(board.messageId),
  );
  if (quiet.length === 0 && below.length === 0 && !outdated) return;
  await queue.change(gameId, (draft) => {
    for (const seat of quietUntilNow(draft, talkers(draft))) noteActivity(draft, seat);
    if (board) buryBoard(draft, board.key, below.length);
  });
}
