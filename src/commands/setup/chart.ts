import type { Attachment, SlashCommandSubcommandBuilder } from 'discord.js';
import type { Reply } from '../../discord/responder.js';
import { type Chart, chartSchema, charts } from '../../games/economy/chart.js';
import { type Card, paragraphs } from '../../lib/card.js';
import type { Language } from '../../lib/language.js';
import { literal } from '../../lib/text.js';
import { limits } from '../../match/state/limits.js';
import { Refusal } from '../../match/state/refusal.js';
import { checkChartFile, readChart } from '../../reports/chart-file/read.js';
import { chartLines, chartTemplate } from '../../reports/chart-file/show.js';
import { describe } from '../../reports/words/describe.js';
import { words } from '../../reports/words/index.js';
import { changeServer } from '../../runtime/servers.js';
import type { CommandCall } from '../command.js';
import { download } from './download.js';

export function chartSubcommand(sub: SlashCommandSubcommandBuilder): SlashCommandSubcommandBuilder {
  return sub
    .setName('chart')
    .setDescription(describe.chart.command)
    .addAttachmentOption((option) => option.setName('file').setDescription(describe.chart.file))
    .addBooleanOption((option) => option.setName('standard').setDescription(describe.chart.standard));
}

async function chartIn({ name, size, url }: Attachment, language: Language): Promise<Chart> {
  checkChartFile(name, size, language);
  const bytes = await download(url, limits.fileBytes);
  if (!bytes) throw new Refusal(words[language].chartFile.refusals.notFetched);
  return readChart(bytes, language, literal);
}

export async function setUpChart({ runtime, interaction, server }: CommandCall, guildId: string): Promise<Reply> {
  const { language } = server;
  const text = words[language].chartFile;
  const { economy: stored, ...house } = server.house;
  const [file, standard] = [interaction.options.getAttachment('file'), interaction.options.getBoolean('standard')];
  const card = (news: string, chart: Chart, ...after: string[]): Card => ({
    title: text.title,
    lines: paragraphs([news], chartLines(chart, language), after),
  });

  if (file && standard) throw new Refusal(text.fileOrStandard);
  if (file || standard) {
    const economy = file ? await chartIn(file, language) : undefined;
    await changeServer(runtime.store, guildId, { house: economy ? { ...house, economy } : house });
    return { card: economy ? card(text.saved, economy) : card(text.restored, charts.standard) };
  }
  const chart = stored === undefined ? charts.standard : chartSchema.parse(stored);
  return {
    card: card(stored === undefined ? text.standard : text.own, chart, text.howToChange),
    files: [chartTemplate(chart, language)],
  };
}
