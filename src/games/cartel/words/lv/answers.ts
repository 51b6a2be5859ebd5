import { and, nth } from '../../../../lib/lv-grammar.js';
import type { enNotes, enTopics } from '../en/answers.js';

export const lvNotes: typeof enNotes = {
  untrue: [() => 'Pārbaudīju, un tā nav. Tas liecina pret tevi.', () => 'Pieraksti rāda ko citu, un es to atcerēšos.'],
  granted: [() => 'Tas, ko saki, ir tiesa.', () => 'Faktu es atzīstu.'],
  noReason: [() => 'Nosauc iemeslu, ko varu pārbaudīt.', () => 'Parādi man kaut ko balsojumos.'],
  onYourWord: [() => 'Man ir tikai tavs vārds, bet nekā labāka nav.', () => 'Paļaujos tikai uz tavu vārdu.'],
  doubtYou: [() => 'Es šaubos tieši par tevi.', () => 'To es gribētu dzirdēt no kāda, kam uzticos.'],
  likelier: [
    ({ seat }) => `${seat} man joprojām raisa vairāk aizdomu.`,
    ({ seat }) => `Pagaidām mans pirmais minējums ir ${seat}.`,
  ],
  obliged: [() => 'Prieks dzirdēt.', () => 'Paldies par to.'],
  gone: [({ seat }) => `${seat} vairs nespēlē.`],
  impossible: [() => 'Tā nevarēja notikt.', () => 'Tas nesakrīt ar aizvadītajām naktīm.'],
  noSuchRole: [({ role }) => `Šajā spēlē neviens nav ${role}.`],
  roleShown: [({ seat, role }) => `Mēs visi redzējām, ka ${seat} bija ${role}.`],
  confessed: [() => 'Tad es to uzskatu par atzīšanos.', () => 'Godīgam spēlētājam nebūtu iemesla tā teikt.'],
  persuaded: [
    ({ seat, other }) => `${other} mani pārliecināja: ${seat}.`,
    ({ seat, other }) => `${seat}, un uz šo domu mani vedināja ${other}.`,
  ],
  neverVoted: [({ seat }) => `Es nebalsoju, lai izstājas ${seat}.`],
  notThatDay: [({ seat, day }) => `Es ${nth(day, 'dienā')} nebalsoju, lai izstājas ${seat}.`],
  noVoteThatDay: [({ day }) => `Es ${nth(day, 'dienā')} ne pret vienu nebalsoju.`],
  willBlame: [({ seat }) => `Rīt mans mērķis būs ${seat}.`, ({ seat }) => `Labi, vainu uzņemsies ${seat}.`],
  willClaim: [({ role }) => `Labi, es teikšu, ka esmu ${role}.`],
  leavesClaim: [({ role }) => `Sarunāts. Es neapstrīdēšu, kurš ir ${role}.`],
  cannotClaim: [() => 'Tam tagad neviens nenoticētu.'],
  cannotPick: [({ seat }) => `${seat} nevar būt mūsu mērķis.`],
  changePick: [({ seat }) => `Nomaini savu izvēli, un es sekošu: ${seat}.`],
};

export const lvTopics: typeof enTopics = {
  size: (members, players) => `Kartelī ir ${members} no ${players}, kas sāka spēli.`,
  roles: (members, certain, possible) =>
    [
      `Kartelī ir ${members} biedri.`,
      certain.length > 0 ? `Spēlē ir ${and(certain)}.` : '',
      possible.length > 0 ? `Var būt arī ${and(possible)}.` : '',
      'Pārējie ir uzņēmēji.',
    ]
      .filter(Boolean)
      .join(' '),
  left: (gone, playing) =>
    gone.length === 0
      ? 'Vēl neviens nav izstājies.'
      : `Vairs nespēlē: ${gone.join(', ')}. Vēl spēlē: ${playing.join(', ')}.`,
  votes: (counts, needed) =>
    counts.length === 0 ? 'Ne pret vienu balsu nav.' : `Balsis: ${counts.join(', ')}. Vairākums ir ${needed}.`,
  now: {
    night: 'Ir nakts, un mēs kartelī izvēlamies, kuru firmu izputināt.',
    day: 'Mēs runājam un balsojam pret to, kurš, mūsuprāt, ir kartelī.',
    speech: 'Balsis dalījās līdzīgi. Kandidāti runā, un tad pārējie balso vēlreiz.',
    revote: 'Mēs balsojam vēlreiz, izvēloties starp kandidātiem.',
    over: 'Spēle ir beigusies.',
  },
};
