import type { Upload } from '../../game.js';
import { words } from './words.js';

export const upload: Upload = {
  name: 'chart',
  describe: {
    command: 'Show the wealth chart as a file to edit, or upload your own',
    file: 'Your chart, saved as CSV',
    standard: 'Go back to the standard chart',
  },
  words: (language) => words[language],
  format: async () => (await import('./format.js')).format,
};
