import { hostLobby } from '../../clubs/channel.js';
import { gameOf } from '../../games/registry.js';
import { type Card, notice } from '../../lib/card.js';
import type { Frozen } from '../../lib/frozen.js';
import { nameOf } from '../../lib/text.js';
import { panelButton } from '../../match/cards/buttons.js';
import { rulesCard } from '../../match/cards/rules.js';
import { startQuestion } from '../../match/cards/waiting.js';
import type { Draft } from '../../match/play/draft.js';
import { addComputer, checkLobbyHost, fillAndStart, join, leave, start, startIfFull } from '../../match/play/lobby.js';
import { answerInvitation } from '../../match/play/narrator.js';
import { announce } from '../../match/play/post.js';
import { changeSetting } from '../../match/play/settings.js';
import { MOST_PINGED } from '../../match/state/limits.js';
import type { Match } from '../../match/state/match.js';
import type { LobbyVerb } from '../../match/state/messages/ids.js';
import { Refusal } from '../../match/state/refusal.js';
import { usersAt } from '../../match/state/seats.js';
import { mostSeats, roomier } from '../../match/state/tables/size.js';
import { serverSettings } from '../../runtime/servers.js';
import { gameIn } from '../../store/games.js';
import { checkMayHost, venueOf } from '../context.js';
import { type Control, changing, inPlace, type Press, reading } from '../control.js';
import { showMore } from '../more.js';
import { words as catalogues } from '../words/index.js';
import { aloneCard } from './alone.js';

/** A button on a public board, answered with one private line. */
export function onBoard(work: (draft: Draft, press: Press) => string): Control {
  return { changesBoard: true, ...changing((draft, press) => ({ card: notice(work(draft, press)) })) };
}

/** Null unless the channel has an open game of this kind that anyone may join. */
async function joinOpenGame({ runtime, interaction, actor }: Press, kind: string): Promise<string | null> {
  const id = await gameIn(runtime.store, [interaction.channelId ?? '']);
  if (id === null) return null;
  return runtime.queue.change(id, (draft) =>
    draft.match.kind === kind && !draft.match.club ? join(draft, actor) : null,
  );
}

/** The first to press opens the lobby and the rest join it, even if they pressed at the same moment. */
export function orJoin(press: Press, kind: string, opening: Promise<Card>): Promise<Card> {
  return opening.catch(async (error: unknown) => {
    const joined = error instanceof Refusal ? await joinOpenGame(press, kind) : null;
    return joined === null ? Promise.reject(error) : notice(joined);
  });
}

async function openRematch(press: Press, last: Frozen<Match>): Promise<Card> {
  const { runtime, interaction, actor } = press;
  const server = await serverSettings(runtime.store, last.guildId);
  const words = catalogues[server.language];
  checkMayHost(press, server, words);
  return hostLobby(runtime, { kind: last.kind, venue: venueOf(interaction, words), server, host: actor }, (draft) => {
    const { start: _, ...values } = last.values;
    const narrates = last.narrator?.id === actor.id;
    Object.assign(draft.match, {
      values: narrates ? values : { ...values, clock: true },
      narrator: narrates ? last.narrator : null,
    });
    const played = [...last.seats, ...last.formerHolders].some(({ userId }) => userId === actor.id);
    const onlyHosted = last.host?.id === actor.id && !played;
    if (!narrates && !onlyHosted) join(draft, actor);
    // A seat that a computer only took over is left free for a person.
    for (const _computer of last.seats.filter(({ computer, tookOver }) => computer !== null && !tookOver)) {
      if (draft.match.seats.length < mostSeats(draft)) addComputer(draft);
    }
    const others = usersAt(last).filter((id) => id !== actor.id);
    if (others.length > 0) announce(draft, notice(words.rematch(nameOf(actor))), others.slice(0, MOST_PINGED));
    return notice(words.lobbyOpened);
  });
}

const rematch: Control = {
  async press(press) {
    const last = await press.runtime.queue.read(press.subject, ({ match }) => match);
    if (last.alone && last.host?.id === press.actor.id) {
      const wishes = { ...last.alone, setup: String(last.values.setup) };
      return { card: aloneCard(gameOf(last.kind), last.language, wishes) };
    }
    return { card: await orJoin(press, last.kind, openRematch(press, last)) };
  },
};

/** Returns the name of the setup that it has changed to. */
function enlarge(draft: Draft): string {
  const offer = roomier(draft);
  if (!offer) throw new Refusal(draft.words.lobby.offerGone);
  changeSetting(draft, 'setup', offer.id);
  return offer.label;
}

/** Nobody is left waiting until the host has answered with `one` table. The answer `larger` makes room first. */
function starting(begin: (draft: Draft) => void): Control {
  return {
    changesBoard: true,
    ...changing((draft, { actor, args: [answer] }) => {
      checkLobbyHost(draft, actor);
      if (answer === 'larger') enlarge(draft);
      if (draft.match.waiting.length > 0 && answer !== 'one')
        return { card: startQuestion(draft), update: answer !== undefined };
      begin(draft);
      return inPlace({ ...notice(draft.words.lobby.underWay), rows: [[panelButton(draft)]] });
    }),
  };
}

const computer: Control = {
  changesBoard: true,
  async press(press) {
    const news = await press.runtime.queue.change(press.subject, (draft) => {
      checkLobbyHost(draft, press.actor);
      addComputer(draft);
      return catalogues[draft.match.language].computerAdded(draft.match.seats.length);
    });
    return showMore(press, news);
  },
};

export const lobbyControls = {
  join: onBoard((draft, { actor }) => join(draft, actor)),
  leave: onBoard((draft, { actor }) => {
    leave(draft, actor.id);
    const { left, stillHost } = draft.words.lobby;
    return draft.match.status === 'lobby' && draft.match.host?.id === actor.id ? `${left} ${stillHost}` : left;
  }),
  computer,
  enlarge: onBoard((draft, { actor }) => {
    checkLobbyHost(draft, actor);
    const label = enlarge(draft);
    startIfFull(draft);
    return draft.words.lobby.enlarged(label, mostSeats(draft));
  }),
  chair: onBoard((draft, { actor, args: [id, answer] }) =>
    answerInvitation(draft, actor, Number(id), answer === 'yes'),
  ),
  start: starting(start),
  fill: starting(fillAndStart),
  rules: reading((snapshot) => ({ card: rulesCard(snapshot) })),
  rematch,
} satisfies Record<LobbyVerb, Control>;
