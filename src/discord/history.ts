import { type APIMessage, type REST, Routes } from 'discord.js';
import { checkShape } from './answers.js';

export const HISTORY_PAGE = 100;

/** Up to a hundred messages that follow `after`, oldest first. */
export async function readPage(rest: REST, channelId: string, after: string): Promise<APIMessage[]> {
  const query = new URLSearchParams({ after, limit: String(HISTORY_PAGE) });
  const page = checkShape(await rest.get(Routes.channelMessages(channelId), { query })) as APIMessage[];
  return page.sort((a, b) => Number(BigInt(a.id) - BigInt(b.id)));
}

/** Every message that follows `first`, oldest first. A page is asked for only when the one before has been used up. */
export async function* messagesAfter(
  first: string,
  pageAfter: (after: string) => Promise<APIMessage[]>,
): AsyncGenerator<APIMessage> {
  for (let after: string | undefined = first; after !== undefined; ) {
    const page = await pageAfter(after);
    yield* page;
    after = page[HISTORY_PAGE - 1]?.id;
  }
}
