import { counted } from '../../../lib/lv-grammar.js';
import type { ask as en } from '../en/ask.js';

export const ask: typeof en = {
  button: 'Jautāt',
  whom: 'Kuram datorspēlētājam jautāsi? Jautājumu un atbildi redzēs visi.',
  what: (name) => `Atbildēs **${name}**. Izvēlies jautājumu vai spēlētāju, par kuru gribi dzirdēt.`,
  vote: 'Kāpēc tā balso?',
  suspect: 'Ko tu turi aizdomās?',
  itself: 'Vai tu spēlē godīgi?',
  claim: 'Es esmu Padome. Tici man?',
  aboutMe: 'Ko tu domā par mani?',
  about: (name) => `Kā tev šķiet, vai ${name} ir kartelī?`,
  asks: (asker, name, question) => `${asker} jautā: „${name}! ${question}”`,
  answered: (left) => `✅ Atbilde ir kanālā. Šajā posmā atlikušie jautājumi: ${left}.`,
  playersOnly: 'Jautāt var tikai tie, kas vēl ir spēlē.',
  notNow: 'Datorspēlētāji atbild tikai tad, kad notiek apspriešana.',
  gone: 'Šis datorspēlētājs vairs nav spēlē.',
  enough: (most) => `Šajā posmā tu jau uzdevi ${counted(most, 'jautājumu', 'jautājumus')}, un vairāk nedrīkst.`,
};
