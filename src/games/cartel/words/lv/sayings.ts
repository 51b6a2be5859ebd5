import { nth } from '../../../../lib/lv-grammar.js';
import type { enSayings } from '../en/sayings.js';

const onNight = (night?: number): string => (night === undefined ? '' : ` ${nth(night, 'naktī')}`);

export const lvSayings: typeof enSayings = {
  accuse: (name) => `Manuprāt, ${name} ir kartelī.`,
  defend: (name) => `Manuprāt, ${name} nav kartelī.`,
  honest: 'Es strādāju godīgi.',
  reasons: {
    silent: (name) => `${name} šodien klusē.`,
    voted: (name, target) => `${name} balsoja, lai izstājas ${target}.`,
    'did-not-vote': (name, target) => `${name} nebalsoja, lai izstājas ${target}.`,
    led: (name) => `${name} pret kādu deva pirmo balsi.`,
    followed: (name) => `${name} sekoja citiem.`,
    switched: (name) => `${name} mainīja balsi.`,
    claimed: (name) => `${name} nosauca savu lomu.`,
    manner: () => 'Tā ir nojauta.',
  },
  claim: (role) => `Es esmu ${role}.`,
  inspection: (name, cartel, night) =>
    `Es esmu Padome. Mana pārbaude${onNight(night)} rāda, ka ${name} ${cartel ? 'ir' : 'nav'} kartelī.`,
  loan: (name, night) => `Es esmu Banka. Manu aizdevumu${onNight(night)} saņēma ${name}.`,
  clue: (one, other) => `Es esmu Trauksmes cēlējs. Kartelī ir tieši viens no šiem diviem: ${one} vai ${other}.`,
  confess: (partners) => `Es esmu kartelī${partners && `, un tur ir arī ${partners}`}.`,
  urge: (name) => `Lūdzu, balsojiet, lai izstājas ${name}.`,
  blame: (name) => `Rīt teiksim, ka kartelī ir ${name}.`,
  agree: (name) => (name ? `Es domāju tāpat kā ${name}.` : 'Piekrītu.'),
  disagree: (name) => (name ? `Es domāju citādi nekā ${name}.` : 'Nepiekrītu.'),
  why: (name, day) => `Kāpēc${day ? ` ${nth(day, 'dienā')}` : ''} ${name ?? 'tāda balss'}?`,
  whom: (name) => (name ? `Vai ${name}, tavuprāt, ir kartelī?` : 'Ko tu turi aizdomās?'),
  aboutMe: 'Ko tu domā par mani?',
  topics: {
    'cartel-size': 'Cik spēlētāju ir kartelī?',
    roles: 'Kādas lomas ir šajā spēlē?',
    'who-left': 'Kas jau ir izstājušies?',
    votes: 'Kā sadalās balsis?',
    'what-now': 'Kas tagad notiek?',
  },
  pick: (name) => `Šonakt mūsu mērķis būs ${name}.`,
  planClaim: (name, role) => (name ? `${name}, saki, ka esi ${role}.` : `Es teikšu, ka esmu ${role}.`),
  chat: { greeting: 'Sveiki visiem.', thanks: 'Paldies.', farewell: 'Paldies par spēli.', laugh: 'Ha!' },
};
