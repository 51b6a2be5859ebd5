import { hostLobby } from '../../clubs/channel.js';
import type { Game } from '../../games/game.js';
import { gameOf, games } from '../../games/registry.js';
import { type Button, type Card, type Menu, notice } from '../../lib/card.js';
import type { Language } from '../../lib/language.js';
import { panelButton } from '../../match/cards/buttons.js';
import { answersTo, questionsFor, startAlone, type Wishes } from '../../match/play/computers/alone.js';
import { join } from '../../match/play/lobby.js';
import { randomKey } from '../../match/state/messages/ids.js';
import type { Opening, Venue } from '../../match/state/new-lobby.js';
import { Refusal } from '../../match/state/refusal.js';
import { usersAt } from '../../match/state/seats.js';
import { livingPeople, type Snapshot } from '../../match/state/snapshot.js';
import { words } from '../../match/words/index.js';
import { checkRoomForGame } from '../../runtime/open-lobby.js';
import { openGamesOf } from '../../store/games.js';
import { type Control, inPlace, type Press } from '../control.js';
import { costs } from '../costs.js';
import { openingFor } from './opening.js';

/* The choices so far ride in the ids, so nothing is stored until the game starts. */

export function aloneButtons(language: Language): Button[] {
  return games.flatMap(({ kind, alone }) =>
    alone ? { id: `alone:${kind}`, label: words[language].alone.button } : [],
  );
}

function wishesIn({ args: [setup, role, level, changed], value }: Press): Partial<Wishes> {
  return { setup, role, level, ...(changed && value !== null && { [changed]: value }) };
}

export function aloneCard(game: Game, language: Language, wishes: Partial<Wishes>): Card {
  const text = words[language].alone;
  const questions = questionsFor(game, language, wishes);
  const { setup, role, level } = answersTo(questions);
  const path = [game.kind, setup, role, level].join(':');
  const menus = questions.map(
    ({ key, label, choices, chosen }): Menu => ({
      id: `alone:${path}:${key}`,
      placeholder: `${label}: ${chosen.label}`,
      options: choices,
    }),
  );
  return {
    title: text.title(game.wording.about(language).title),
    lines: [`${text.intro} ${text.unranked}`],
    rows: [...menus, [{ id: `begin:${path}`, label: text.start, style: 'success' }]],
    tone: 'day',
  };
}

/** One at a time in a server, or one person could fill it with threads. */
async function checkNotPlayingAlone({ runtime: { store, queue }, actor }: Press, { venue }: Opening): Promise<void> {
  const check = (snapshot: Snapshot): void => {
    const { match, words: text } = snapshot;
    if (match.alone && match.guildId === venue.guildId && usersAt(match, livingPeople(snapshot)).includes(actor.id))
      throw new Refusal(text.alone.already(`<#${match.channelId}>`));
  };
  for (const id of await openGamesOf(store, actor.id)) await queue.read(id, check);
}

/** A thread leaves the channel free for others. Its name has no person's in it, since that could not be forgotten. */
async function placeFor(
  { runtime, interaction }: Press,
  { kind, venue, server: { language } }: Opening,
): Promise<Venue> {
  if (!venue.threads || !interaction.memberPermissions?.has('SendMessagesInThreads')) return venue;
  const name = `${words[language].alone.title(gameOf(kind).wording.about(language).title)} (${randomKey(2)})`;
  try {
    return { ...venue, channelId: await runtime.openThread(venue.channelId, name), threads: false };
  } catch (err) {
    runtime.log.warn({ err }, 'a thread could not be made for a game alone, so it is played in the channel');
    return venue;
  }
}

const choose: Control = {
  async press(press) {
    const { kind, server } = await openingFor(press);
    return { card: aloneCard(gameOf(kind), server.language, wishesIn(press)), update: press.value !== null };
  },
};

const begin: Control = {
  cost: costs.thread,
  async press(press) {
    const { runtime, actor } = press;
    const opening = await openingFor(press);
    await checkNotPlayingAlone(press, opening);
    await checkRoomForGame(runtime, opening);
    const venue = await placeFor(press, opening);
    const card = await hostLobby(runtime, { ...opening, venue }, (draft) => {
      join(draft, actor);
      startAlone(draft, wishesIn(press));
      return { ...notice(draft.words.alone.begun(`<#${venue.channelId}>`)), rows: [[panelButton(draft)]] };
    });
    return inPlace(card);
  },
};

/** Welcome cards of earlier releases have `try`. */
export const aloneControls: Record<string, Control> = { alone: choose, try: choose, begin };
