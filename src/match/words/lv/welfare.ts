import { nth } from '../../../lib/lv-grammar.js';
import type { welfare as en } from '../en/welfare.js';

const toDo = (on: boolean): string => (on ? 'ieviest' : 'atcelt');

export const welfare: typeof en = {
  which: 'Kur mainīt Labklājības valsti? Izmaiņa būs spēkā no nākamās kārtas.',
  question: (economy, on) => `Vai ${nth(economy, 'ekonomikā')} ${toDo(on)} Labklājības valsti?`,
  option: (economy, on) => `${nth(economy, 'ekonomika')}: ${toDo(on)}`,
  now: 'Mainīt no nākamās kārtas',
  byVote: 'Nodot viņu balsojumam',
  switched: (who, economy, on) =>
    `${who} no nākamās kārtas ${on ? 'ieviesa' : 'atcēla'} Labklājības valsti ${nth(economy, 'ekonomikā')}.`,
  asked: (who, economy, on) =>
    `${who} aicināja ${nth(economy, 'ekonomiku')} balsot, vai ${toDo(on)} Labklājības valsti.`,
  voted: (economy, on) =>
    `Balsojumā ${nth(economy, 'ekonomika')} nolēma no nākamās kārtas ${toDo(on)} Labklājības valsti.`,
  lapsed: (economy, on) =>
    `Priekšlikums ${nth(economy, 'ekonomikā')} ${toDo(on)} Labklājības valsti laikus neguva vairākumu.`,
  meaning: 'Labklājības valstī puse no tā, ko katrs saņem, nonāk Valsts kasē, un to sadala visiem vienādi.',
  howDecided: (round) =>
    `Balsojums ir aizklāts, un savu balsi vari mainīt. Tiklīdz par ir vairāk nekā puse šīs ekonomikas cilvēku, izmaiņa ir spēkā no nākamās kārtas. Balsojums beidzas, kad beidzas ${nth(round, 'kārta')} vai sākas pēdējā.`,
  yes: 'Par',
  no: 'Pret',
  saved: (yes) => `✅ Tava aizklātā balss ir **${yes ? 'par' : 'pret'}**.`,
  closed: 'Šis balsojums ir beidzies.',
  notYours: (economy) => `Šajā balsojumā piedalās ${nth(economy, 'ekonomikas')} spēlētāji.`,
  noEconomies: 'Labklājības valsts ir tikai „Finanšu gadā”.',
  whichEconomy: (count) =>
    count === 1 ? 'Šajā spēlē ir tikai viena ekonomika.' : `Norādi ekonomiku (\`economy\`) no 1 līdz ${count}.`,
  alreadySo: (economy, on) =>
    `Nākamajā kārtā ${nth(economy, 'ekonomikā')} Labklājības valsts jau tāpat ${on ? 'būs' : 'nebūs'}.`,
  alreadyVoting: 'Šī ekonomika par to jau balso.',
  noVoters: 'Šajā ekonomikā nespēlē neviens cilvēks, un datori nebalso.',
};
