import type { Attachment } from 'discord.js';
import type { Reply } from '../../discord/responder.js';
import type { Upload } from '../../games/game.js';
import { games } from '../../games/registry.js';
import { type Card, paragraphs } from '../../lib/card.js';
import { Failure } from '../../lib/failure.js';
import type { Language } from '../../lib/language.js';
import { literal } from '../../lib/text.js';
import { limits } from '../../match/state/limits.js';
import { Refusal } from '../../match/state/refusal.js';
import { changeServer } from '../../runtime/servers.js';
import type { CommandCall } from '../command.js';
import { download } from './download.js';

export const uploads = games.flatMap(({ kind, upload }) => (upload ? [{ kind, ...upload }] : []));

async function readAttachment(file: Attachment, upload: Upload, language: Language): Promise<unknown> {
  const format = await upload.format();
  try {
    format.check(file, limits.fileBytes, language);
    const bytes = await download(file.url, limits.fileBytes);
    if (!bytes) throw new Refusal(upload.words(language).notFetched);
    return format.read(bytes, language, literal);
  } catch (error) {
    throw error instanceof Failure ? new Refusal(error.message) : error;
  }
}

export async function setUpUpload(
  call: CommandCall,
  guildId: string,
  upload: Upload & { kind: string },
): Promise<Reply> {
  const { runtime, interaction, server } = call;
  const { language } = server;
  const [text, format] = [upload.words(language), await upload.format()];
  const { [upload.kind]: stored, ...house } = server.house;
  const [file, standard] = [interaction.options.getAttachment('file'), interaction.options.getBoolean('standard')];
  const card = (news: string, uploaded: unknown, ...after: string[]): Card => ({
    title: text.title,
    lines: paragraphs([news], format.lines(uploaded, language), after),
  });

  if (file && standard) throw new Refusal(text.fileOrStandard);
  if (file || standard) {
    const uploaded = file ? await readAttachment(file, upload, language) : undefined;
    await changeServer(runtime.store, guildId, { house: file ? { ...house, [upload.kind]: uploaded } : house });
    return { card: card(file ? text.saved : text.restored, uploaded) };
  }
  return {
    card: card(stored === undefined ? text.standard : text.own, stored, text.howToChange),
    files: [format.template(stored, language)],
  };
}
