import type { Interaction } from 'discord.js';
import { newCalendar, type Slot } from '../clubs/calendar.js';
import { asItStands, rosterCard, termCard } from '../clubs/cards.js';
import { changeClub, foundClub } from '../clubs/change.js';
import type { Club } from '../clubs/club.js';
import { newClub } from '../clubs/club.js';
import type { ClubDraft } from '../clubs/draft.js';
import { askToResign, checkIn, enrol, resign } from '../clubs/members.js';
import { stop } from '../clubs/officers.js';
import { restore, skip } from '../clubs/skipping.js';
import { type Participation, participationOf } from '../clubs/term-game.js';
import { type Words as ClubWords, words as clubWords } from '../clubs/words/index.js';
import type { ClubOption } from '../games/game.js';
import { gameOf, games } from '../games/registry.js';
import type { Values } from '../games/settings.js';
import { setupSettings } from '../games/setups.js';
import { type Card, notice } from '../lib/card.js';
import type { Language } from '../lib/language.js';
import { cleanName } from '../lib/names.js';
import { randomKey } from '../match/state/messages/ids.js';
import type { Venue } from '../match/state/new-lobby.js';
import { Refusal } from '../match/state/refusal.js';
import { serverSettings, toStored } from '../runtime/servers.js';
import { clubIn } from '../store/clubs.js';
import { ensureServer } from '../store/servers.js';
import { isUniqueViolation } from '../store/store.js';
import { venueOf } from './context.js';
import { type Call, type Control, inPlace, type Press } from './control.js';
import { words } from './words/index.js';

interface Proposal extends Slot {
  kind: string;
  weeks: number;
  values: Values;
}

export function clubOptionsOf(kind: string): ClubOption[] {
  const game = gameOf(kind);
  return [...(game.club?.options ?? []), ...setupSettings(game, 'en')];
}

/** Every game's, and once each where two games share a key. */
export const clubOptions = games
  .flatMap(({ kind }) => clubOptionsOf(kind))
  .filter(({ key }, index, all) => all.findIndex((other) => other.key === key) === index);

export function refusalsOf(kind: string, language: Language): ClubWords {
  return { ...clubWords[language], ...gameOf(kind).club?.refusals?.(language) };
}

/** A preview stores nothing: the whole proposal rides in its buttons. So a game's new option goes after its others. */
export function proposalId(format: Club['format'], { kind, weekday, minutes, zone, weeks, values }: Proposal): string {
  const options = clubOptionsOf(kind).map(({ key }) => values[key]);
  return ['found', format, kind, weekday, minutes, zone, weeks, values.pace, ...options].join(':');
}

export async function checkVenue({ runtime, interaction }: Call, kind: string, language: Language): Promise<Venue> {
  const venue = venueOf(interaction, words[language]);
  if (await clubIn(runtime.store, [venue.channelId])) throw new Refusal(clubWords[language].taken);
  if (!gameOf(kind).club?.societies && !venue.threads) throw new Refusal(refusalsOf(kind, language).needsThreads);
  return { ...venue, guildName: cleanName(venue.guildName) };
}

const found: Control = {
  async press(press) {
    const { runtime, interaction, actor, subject } = press;
    const [kind = '', weekday, minutes, zone = '', weeks, pace = '', ...given] = press.args;
    const values: Values = { pace };
    for (const [index, option] of clubOptionsOf(kind).entries()) {
      const value = given[index];
      if (value) values[option.key] = option.kind === 'number' ? Number(value) : value;
    }
    const server = await serverSettings(runtime.store, interaction.guildId ?? '');
    const text = clubWords[server.language];
    checkOfficer(interaction, text);
    const venue = await checkVenue(press, kind, server.language);
    const format = subject === 'term' ? 'term' : 'weekly';
    const dates = Number(weeks) + (format === 'term' ? 1 : 0);
    const club = newClub({
      id: randomKey(4),
      venue,
      officer: { id: actor.id, name: actor.name },
      kind,
      format,
      values,
      ...newCalendar({ weekday: Number(weekday), minutes: Number(minutes), zone }, dates, runtime.now()),
    });
    await ensureServer(runtime.store, venue.guildId, toStored(server));
    await foundClub(runtime, club, server.language).catch((error: unknown) => {
      throw isUniqueViolation(error) ? new Refusal(text.taken) : error;
    });
    return { card: notice(text.founded), update: true };
  },
};

/** `which` is a date, or `sure` on a warning. */
function answer(
  draft: ClubDraft,
  { interaction, actor, args: [verb, which = ''] }: Press,
  participation: Participation,
): Card {
  if (verb === 'enrol') return enrol(draft, actor, participation);
  if (verb === 'leave') return which === 'sure' ? resign(draft, actor.id) : askToResign(draft, actor.id, participation);
  if (verb === 'in' || verb === 'out') return checkIn(draft, actor, which, verb === 'in');
  if (verb === 'dates') return asItStands(draft, termCard);
  if (verb !== 'skip' && verb !== 'restore' && verb !== 'stop') return asItStands(draft, rosterCard);
  checkOfficer(interaction, draft.words);
  if (verb === 'skip') return skip(draft, actor, which);
  if (verb === 'restore') return restore(draft, actor, which);
  stop(draft, actor);
  return notice(draft.words.done);
}

export const clubControls: Record<string, Control> = {
  found,
  club: {
    changesBoard: true,
    async press(press) {
      const { runtime, subject, interaction, actor } = press;
      const guildId = interaction.guildId ?? '';
      const participation = await participationOf(runtime, subject, actor.id);
      return inPlace(await changeClub(runtime, subject, (draft) => answer(draft, press, participation), guildId));
    },
  },
};

/** A server can open a command to anyone, and a button has no permissions of its own, so the bot checks too. */
export function checkOfficer({ memberPermissions }: Interaction, text: ClubWords): void {
  if (!memberPermissions?.any(['ManageEvents', 'ManageGuild'])) throw new Refusal(text.officersOnly);
}
