import type { Logger } from 'pino';
import type { File, Picture } from '../lib/card.js';
import { withoutTags } from '../lib/tags.js';
import { clip } from '../lib/text.js';
import { draw } from '../reports/drawing/draw.js';
import { SPOILER } from './render.js';

const ALT_LENGTH = 1024;

/** A picture that cannot be drawn is left out, since the card's words say the same. */
export async function drawPictures(pictures: Picture[], log: Logger): Promise<File[]> {
  const files: File[] = [];
  for (const { name, description, spoiler, figure } of withoutTags(pictures)) {
    try {
      const data = await draw(figure);
      files.push({ name: spoiler ? SPOILER + name : name, description: clip(description, ALT_LENGTH), data });
    } catch (err) {
      log.error({ err, picture: name }, 'a picture could not be drawn');
    }
  }
  return files;
}
