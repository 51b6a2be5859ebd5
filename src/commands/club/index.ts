import { type Interaction, PermissionFlagsBits } from 'discord.js';
import { ahead, newCalendar, restorable } from '../../clubs/calendar.js';
import {
  asItStands,
  clubButton,
  clubTitle,
  dateLines,
  rosterCard,
  settingsLines,
  slotLine,
} from '../../clubs/cards.js';
import { changeClub } from '../../clubs/change.js';
import { type Club, formats, readClub } from '../../clubs/club.js';
import { asksNothing, type Edit, edit, placeMembers, relocate } from '../../clubs/officers.js';
import { askToRestore, askToSkip } from '../../clubs/skipping.js';
import { words as clubWords } from '../../clubs/words/index.js';
import { checkOfficer, checkVenue, clubOptionsOf, proposalId } from '../../controls/club.js';
import { placesOf } from '../../controls/context.js';
import { gameOf, games } from '../../games/registry.js';
import type { Values } from '../../games/settings.js';
import { type Card, notice, paragraphs } from '../../lib/card.js';
import { Refusal } from '../../match/state/refusal.js';
import { clubIn, clubsOf } from '../../store/clubs.js';
import { type Command, type CommandCall, needing, option, slash, subcommand } from '../command.js';
import { describe } from '../describe.js';
import { readPlacing, seatSubcommand } from '../placing.js';
import { readDate, suggestDates } from './dates.js';
import { readSlot, readValues, suggestSlot, termOptions } from './options.js';

const about = describe.club;
const DEFAULT_WEEKS = 10;

function defaultValues(kind: string): Values {
  return { pace: 'live', ...Object.fromEntries(clubOptionsOf(kind).map(({ key, fallback }) => [key, fallback])) };
}

async function clubHere({ runtime, interaction, server }: CommandCall<Interaction>): Promise<Club> {
  const row = await clubIn(runtime.store, placesOf(interaction));
  if (!row) throw new Refusal(clubWords[server.language].noClub);
  return readClub(row.data);
}

function readEdit(call: CommandCall, kind: string): Edit {
  const weeks = call.interaction.options.getInteger('weeks') ?? undefined;
  return { ...readSlot(call), weeks, values: readValues(call, kind) };
}

/** Brings a club whose channel has been deleted to this one. Returns whether there was one. */
async function rehome(call: CommandCall): Promise<boolean> {
  const { runtime, interaction, actor, server } = call;
  const clubs = await clubsOf(runtime.store, interaction.guildId ?? '');
  const homeless = clubs.find(({ channelId }) => interaction.guild?.channels.cache.has(channelId) === false);
  if (!homeless || clubs.some(({ channelId }) => placesOf(interaction).includes(channelId))) return false;
  const { kind } = readClub(homeless.data);
  const [venue, asked] = [await checkVenue(call, kind, server.language), readEdit(call, kind)];
  await changeClub(runtime, homeless.id, (draft) => {
    relocate(draft, actor, venue);
    if (!asksNothing(asked)) edit(draft, actor, asked);
  });
  return true;
}

async function preview(call: CommandCall): Promise<Card> {
  const { runtime, interaction, server } = call;
  const { language } = server;
  const text = clubWords[language];
  const kind = interaction.options.getString('game', true);
  const { weekday = 1, minutes = 0, zone = server.zone } = readSlot(call);
  const proposal = {
    kind,
    weekday,
    minutes,
    zone,
    weeks: interaction.options.getInteger('weeks') ?? DEFAULT_WEEKS,
    values: { ...defaultValues(kind), ...readValues(call, kind) },
  };
  await checkVenue(call, kind, language);
  const calendar = newCalendar(proposal, proposal.weeks, runtime.now());
  const offered = gameOf(kind).club?.term ? formats : (['weekly'] as const);
  return {
    title: clubTitle(kind, language),
    lines: paragraphs(
      [slotLine(calendar, language), ...settingsLines({ ...proposal, format: 'weekly' }, language)],
      dateLines(calendar, language),
      [text.preview, ...(offered.length > 1 ? [text.previewTerm] : [])],
    ),
    rows: offered.map((format) => [
      { id: proposalId(format, proposal), label: text.formats[format].button, style: 'primary' },
    ]),
  };
}

const gameChoices = games.map((game) => ({ name: game.wording.about('en').title, value: game.kind }));
const gameOption = option.string('game', about.game, { required: true, choices: gameChoices });

const subcommands = [
  subcommand('start', about.start, gameOption, ...termOptions(true)),
  subcommand('edit', about.edit, ...termOptions(false)),
  subcommand('roster', about.roster),
  seatSubcommand,
  subcommand('skip', about.skip, option.string('date', about.date, { autocomplete: true })),
  subcommand('restore', about.restore, option.string('date', about.skipped, { autocomplete: true })),
  subcommand('stop', about.stop),
];

export const club: Command = {
  data: needing(PermissionFlagsBits.ManageEvents, slash('club', about.command, subcommands)),

  async execute(call) {
    const { runtime, interaction, actor, server } = call;
    const { options } = interaction;
    const action = options.getSubcommand();
    checkOfficer(interaction, clubWords[server.language]);
    if (action === 'start') return { card: await preview(call) };
    if (action === 'edit' && (await rehome(call))) return { card: notice(clubWords[server.language].done) };

    const card = await changeClub(runtime, (await clubHere(call)).id, (draft): Card => {
      if (action === 'roster') return asItStands(draft, rosterCard);
      if (action === 'seat') return placeMembers(draft, actor, readPlacing(call));
      if (action === 'stop') {
        const warning = draft.club.gameId === null ? draft.words.stopWarning : draft.words.wrapUpWarning;
        return { ...notice(warning), rows: [[{ ...clubButton(draft, 'stop'), style: 'danger' }]] };
      }
      if (action === 'skip') return askToSkip(draft, readDate(draft, options.getString('date')));
      if (action === 'restore') return askToRestore(draft, readDate(draft, options.getString('date')));
      edit(draft, actor, readEdit(call, draft.club.kind));
      return notice(draft.words.done, slotLine(draft.club, draft.language));
    });
    return { card };
  },

  async suggest(call) {
    const { name, value: typed } = call.interaction.options.getFocused(true);
    if (name !== 'date') return suggestSlot(call);
    const [club, now] = [await clubHere(call), call.runtime.now()];
    const dates = call.interaction.options.getSubcommand() === 'skip' ? ahead(club) : restorable(club, now);
    return suggestDates(club, dates, typed, now, call.server.language);
  },
};
