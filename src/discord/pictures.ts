import type { Logger } from 'pino';
import type { File, Picture } from '../lib/card.js';
import { clip } from '../lib/text.js';
import { draw } from '../reports/drawing/draw.js';

const ALT_LENGTH = 1024;

/** Discord blurs an attachment whose name begins so, unless it is inside an embed. */
const SPOILER = 'SPOILER_';

/** A picture that cannot be drawn is left out, since the card's words say the same. */
export async function drawPictures(pictures: Picture[], log: Logger): Promise<File[]> {
  const files: File[] = [];
  for (const { name, description, spoiler, figure } of pictures) {
    try {
      const data = await draw(figure);
      files.push({ name: spoiler ? SPOILER + name : name, description: clip(description, ALT_LENGTH), data });
    } catch (err) {
      log.error({ err, picture: name }, 'a picture could not be drawn');
    }
  }
  return files;
}
