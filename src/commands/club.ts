import { type Interaction, PermissionFlagsBits } from 'discord.js';
import { ahead, newCalendar } from '../clubs/calendar.js';
import { clubButton, clubTitle, dateLines, rosterCard, slotLine } from '../clubs/cards.js';
import { type Club, formats, readClub } from '../clubs/club.js';
import { changeClub } from '../clubs/draft.js';
import { edit, relocate, skip } from '../clubs/officers.js';
import { words as clubWords } from '../clubs/words/index.js';
import { type Card, paragraphs } from '../games/card.js';
import { games } from '../games/registry.js';
import { notice } from '../runtime/post.js';
import { Refusal } from '../runtime/refusal.js';
import { clubIn, clubsOf } from '../store/clubs.js';
import { addTermOptions, checkOfficer, readSlot, readValues, suggestSlot } from './club-options.js';
import type { Command, CommandCall } from './command.js';
import { placesOf, slash } from './context.js';
import { checkVenue, proposalId } from './controls/club.js';
import { describe } from './words/describe.js';

const about = describe.club;
const DEFAULT_WEEKS = 10;

async function clubHere({ runtime, interaction, server }: CommandCall<Interaction>): Promise<Club> {
  const row = await clubIn(runtime.store, placesOf(interaction));
  if (!row) throw new Refusal(clubWords[server.language].noClub);
  return readClub(row.data);
}

/** Brings a club whose channel has been deleted to this one. Returns whether there was one. */
async function rehome(call: CommandCall): Promise<boolean> {
  const { runtime, interaction, actor, server } = call;
  const clubs = await clubsOf(runtime.store, interaction.guildId ?? '');
  const homeless = clubs.find(({ channelId }) => interaction.guild?.channels.cache.has(channelId) === false);
  if (!homeless || clubs.some(({ channelId }) => placesOf(interaction).includes(channelId))) return false;
  const venue = await checkVenue(call, readClub(homeless.data).kind, server.language);
  await changeClub(runtime, homeless.id, (draft) => relocate(draft, actor.name, venue));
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
    values: readValues(call, kind),
  };
  await checkVenue(call, kind, language);
  const calendar = newCalendar(proposal, proposal.weeks, runtime.now());
  const offered = kind === 'economy' ? formats : (['weekly'] as const);
  return {
    title: clubTitle(kind, language),
    lines: paragraphs([slotLine(calendar, language)], dateLines(calendar, language), [
      text.preview,
      ...(offered.length > 1 ? [text.previewTerm] : []),
    ]),
    rows: offered.map((format) => [
      { id: proposalId(format, proposal), label: text.formats[format].button, style: 'primary' },
    ]),
  };
}

const gameChoices = games.map((game) => ({ name: game.wording.about('en').title, value: game.kind }));

export const club: Command = {
  data: slash('club', about.command)
    .setDefaultMemberPermissions(PermissionFlagsBits.ManageEvents)
    .addSubcommand((sub) => {
      sub.addStringOption((option) =>
        option.setName('game').setDescription(about.game).setRequired(true).addChoices(gameChoices),
      );
      return addTermOptions(sub.setName('start').setDescription(about.start), true);
    })
    .addSubcommand((sub) => addTermOptions(sub.setName('edit').setDescription(about.edit), false))
    .addSubcommand((sub) => sub.setName('roster').setDescription(about.roster))
    .addSubcommand((sub) =>
      sub
        .setName('skip')
        .setDescription(about.skip)
        .addStringOption((option) => option.setName('date').setDescription(about.date).setAutocomplete(true)),
    )
    .addSubcommand((sub) => sub.setName('stop').setDescription(about.stop)),

  async execute(call) {
    const { runtime, interaction, actor, server } = call;
    const { options } = interaction;
    const action = options.getSubcommand();
    checkOfficer(interaction, clubWords[server.language]);
    if (action === 'start') return { card: await preview(call) };
    if (action === 'edit' && (await rehome(call))) return { card: notice(clubWords[server.language].done) };

    const card = await changeClub(runtime, (await clubHere(call)).id, (draft): Card => {
      if (action === 'roster') return rosterCard(draft);
      if (action === 'stop')
        return { ...notice(draft.words.stopWarning), rows: [[{ ...clubButton(draft, 'stop'), style: 'danger' }]] };
      if (action === 'skip') skip(draft, actor.name, options.getString('date')?.trim() ?? null);
      else
        edit(draft, actor.name, {
          ...readSlot(call),
          weeks: options.getInteger('weeks') ?? undefined,
          values: readValues(call, draft.club.kind),
        });
      return notice(draft.words.done);
    });
    return { card };
  },

  async suggest(call) {
    const { name, value: typed } = call.interaction.options.getFocused(true);
    const dates = async (): Promise<string[]> =>
      ahead(await clubHere(call)).flatMap(({ date }) => (date.includes(typed) ? date : []));
    return (name === 'date' ? await dates() : suggestSlot(call.interaction)).map((value) => ({ name: value, value }));
  },
};
