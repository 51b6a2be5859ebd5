import { nth } from '../../../../lib/lv-grammar.js';
import type { TalkWords } from '../en/talk.js';
import { lvNotes, lvTopics } from './answers.js';
import { lvManners, votes } from './manners.js';
import { lvReactions } from './reactions.js';
import { lvSayings } from './sayings.js';

const onDay = (day: number): string => nth(day, 'dienā');

export const lvTalk: TalkWords = {
  facts: {
    movedOff: [
      ({ seat, other, count }) =>
        `${other} bija kartelī, un ${seat} savu balsi pārlika citur tieši tad, kad tur bija ${votes(count)}.`,
      ({ seat, other, day }) => `${other} bija kartelī, un ${seat} ${onDay(day)} no šī mērķa atteicās.`,
    ],
    rivalClaim: [
      ({ seat, other, role }) => `${seat} un ${other} nevar abi būt ${role}.`,
      ({ seat, other, role }) => `Gan ${other}, gan ${seat} saka, ka ir ${role}, tātad viens melo.`,
    ],
    reported: [
      ({ seat, other }) => `${other} saka, ka ir Padome un ka ${seat} ir kartelī.`,
      ({ seat, other }) => `Ja ${other} ir Padome, tad ${seat} ir kartelī.`,
      ({ seat, other }) => `${other} ziņo, ka ${seat} ir kartelī.`,
    ],
    inClue: [
      ({ seat, other }) => `${other} nosauca divus, un viens no tiem ir ${seat}.`,
      ({ seat, other }) => `Ja ${other} nemelo, ir puse iespēju, ka vainīgais ir ${seat}.`,
    ],
    lastOfClue: [
      ({ seat, other }) => `${other} nosauca divus. Viens bija godīgs, tātad paliek ${seat}.`,
      ({ seat, other }) => `Ja ${other} nemelo, tagad tas var būt tikai ${seat}.`,
    ],
    spared: [
      ({ seat, other, day }) =>
        `${seat} ${onDay(day)} tā arī nebalsoja, lai izstājas ${other}, un ${other} bija kartelī.`,
      ({ seat, other, day }) => `${other} iekrita ${onDay(day)}, un ${seat} tur nepielika ne pirksta.`,
      ({ seat, other, day }) => `Kad ${onDay(day)} atklājās, ka ${other} ir kartelī, ${seat} skatījās citur.`,
    ],
    ledAstray: [
      ({ seat, other, day }) => `${other} nebija kartelī, bet ${seat} ${onDay(day)} pret šo firmu deva pirmo balsi.`,
      ({ seat, other, day }) =>
        `Kurš ${onDay(day)} sāka prasīt, lai izstājas ${other}? ${seat}. Un ${other} nebija kartelī.`,
      ({ seat, other }) => `${other} cieta nevainīgi, un to uzbrukumu sāka ${seat}.`,
    ],
    accuserLeft: [
      ({ seat, other, day }) => `${other} ${onDay(day)} balsoja, lai izstājas ${seat}, un no rīta bija prom.`,
      ({ seat, other }) => `${other} teica: „${seat}!” Un nakti nepārdzīvoja.`,
      ({ seat, other, day }) =>
        `${other} ${onDay(day)} gribēja, lai izstājas ${seat}, un nākamajā rītā durvis vairs neatvēra.`,
    ],
    votedHonest: [
      ({ seat, other, day }) => `${seat} ${onDay(day)} balsoja, lai izstājas ${other}, bet ${other} nebija kartelī.`,
      ({ seat, other }) => `${other} nebija kartelī, bet ${seat} apgalvoja pretējo.`,
      ({ seat, other, day }) => `${seat} ${onDay(day)} gribēja, lai ${other} izstājas, un kļūdījās.`,
    ],
    jumpedOn: [
      ({ seat, other, count }) => `${seat} pārmetās tur, kur jau bija ${votes(count)}: ${other}.`,
      ({ seat, other }) => `${seat} šodien mainīja balsi tikai tad, kad citi jau teica: „${other}”.`,
    ],
    votesForMe: [
      ({ seat }) => `${seat} balso pret mani, un es zinu, kas esmu.`,
      ({ seat }) => `No visiem šeit ${seat} izvēlējās tieši mani.`,
      ({ seat }) => `${seat} grib mani dabūt prom, un tieši to gribētu kartelis.`,
    ],
    alone: [
      ({ seat, other }) => `Tikai ${seat} balso, lai izstājas ${other}. Tāda balss nevienam nekaitē.`,
      ({ seat, other }) => `${seat} saka: „${other}”, un neviens nepiekrīt.`,
    ],
    passed: [
      ({ seat, day }) => `${seat} ${onDay(day)} atturējās, un bezdarbība kartelim der.`,
      ({ seat, day }) => `${seat} ${onDay(day)} aicināja nevienu neizbalsot.`,
    ],
    opened: [
      ({ seat, other }) => `Vēl neviens šodien nebija balsojis, kad ${seat} jau teica: „${other}”.`,
      ({ seat, other }) => `${seat} ļoti steidzās nosaukt vārdu: ${other}.`,
      ({ seat }) => `Pirmo balsi šodien deva ${seat}, un kas sāk, tas stūrē.`,
    ],
    followed: [
      ({ seat, other }) => `${seat} teica: „${other}”, bet tikai pēc citiem.`,
      ({ seat, other, count }) => `${seat} piebiedrojās tur, kur jau bija ${votes(count)}: ${other}.`,
    ],
    votedMember: [
      ({ seat, other, day }) => `${seat} ${onDay(day)} balsoja, lai izstājas ${other}, un ${other} bija kartelī.`,
      ({ seat, other }) => `${seat} nekļūdījās: ${other} bija kartelī.`,
    ],
    hunted: [
      ({ seat, other, day }) => `${other} bija kartelī un ${onDay(day)} balsoja, lai izstājas ${seat}.`,
      ({ seat, other }) => `${other} no karteļa gribēja, lai ${seat} pazūd.`,
    ],
    myVote: [
      ({ other, day }) => `Es ${onDay(day)} balsoju, lai izstājas ${other}, un ${other} bija kartelī.`,
      ({ other }) => `Vai kartelis balsotu, lai izstājas ${other}? Es balsoju.`,
    ],
    myHunt: [
      ({ other, day }) => `${other} bija kartelī un ${onDay(day)} balsoja pret mani.`,
      ({ other }) => `${other} no karteļa gribēja mani dabūt prom.`,
    ],
    claimed: [
      ({ seat, role }) => `${seat} saka, ka ir ${role}, bet pateikt ir viegli.`,
      ({ seat, role }) => `To, ka ${seat} ir ${role}, apgalvo tikai ${seat}.`,
    ],
    myRival: [
      ({ seat, role }) => `${seat} nevar būt ${role}, jo ${role} esmu es.`,
      ({ seat, role }) => `Tikai viens no mums ir ${role}, un tas nav ${seat}.`,
    ],
    finishedOff: [
      ({ seat, other }) => `${other} nebija kartelī, un pēdējo balsi pret šo firmu deva ${seat}.`,
      ({ seat, other, day }) => `${other} ${onDay(day)} cieta nevainīgi, un punktu pielika ${seat}.`,
      ({ seat, other }) => `${other} strādāja godīgi, un durvis aizcirta tieši ${seat}.`,
    ],
    votedWith: [
      ({ seat, other, day }) => `${seat} ${onDay(day)} balsoja tāpat kā ${other}, un ${other} bija kartelī.`,
      ({ seat, other, day }) => `${other} bija kartelī, un ${seat} ${onDay(day)} izvēlējās to pašu mērķi.`,
    ],
    satOut: [
      ({ seat, day }) => `${seat} ${onDay(day)} vispār nebalsoja.`,
      ({ seat, day }) => `Kamēr citi ${onDay(day)} lēma, ${seat} nenodeva nevienu balsi.`,
    ],
    vouched: [
      ({ seat, other }) => `${other} sakās esam Padome un galvo, ka ${seat} nav kartelī.`,
      ({ seat, other }) => `Ja ${other} ir Padome, tad ${seat} strādā godīgi.`,
    ],
    unopposed: [
      ({ seat, role }) => `Tikai ${seat} saka, ka ir ${role}.`,
      ({ seat, role }) => `${seat} saka, ka ir ${role}, un sāncenša pagaidām nav.`,
    ],
    myVouch: [
      ({ other }) => `${other} sakās esam Padome un par mani galvo.`,
      ({ other }) => `Ja ${other} runā patiesību, tad es arī.`,
    ],
    saved: [
      ({ seat, other, day }) => `${other} saka, ka ${day}. naktī, kad neviens nebankrotēja, aizdevumu saņēma ${seat}.`,
    ],
    worthPicking: [({ seat, role }) => `${seat} saka, ka ir ${role}.`],
    onToUs: [
      ({ seat, day }) => `${seat} ${onDay(day)} balsoja pret vienu no mums.`,
      ({ seat, day }) => `${seat} ${onDay(day)} uzoda par daudz.`,
    ],
  },
  asides: {
    role: [
      (role) => `Pagaidiet. Es esmu ${role}.`,
      (role) => `Laiks jums to zināt: es esmu ${role}.`,
      (role) => `Protokolam: es esmu ${role}.`,
    ],
    clean: [
      (name, night) => `Mana ${night}. nakts pārbaude rāda, ka ${name} nav kartelī.`,
      (name, night) => `${night}. naktī izskatīju grāmatvedību: ${name} ir tīrs.`,
      (name, night) => `${name}: ${night}. naktī neko neatradu.`,
    ],
    guilty: [
      (name, night) => `Mana ${night}. nakts pārbaude rāda, ka ${name} ir kartelī.`,
      (name, night) => `${night}. naktī izskatīju grāmatvedību: ${name} slēpj cenu sarakstu.`,
    ],
    clue: [
      (one, other) => `Kartelī ir tieši viens no šiem diviem: ${one} vai ${other}.`,
      (one, other) => `Mani papīri rāda, ka vainīgs ir ${one} vai ${other}, bet ne abi.`,
    ],
    lent: [
      (name, night) => `${night}. naktī manu aizdevumu saņēma ${name}, un neviens nebankrotēja.`,
      (name, night) => `${night}. nakts bija mierīga, un manu aizdevumu toreiz saņēma ${name}.`,
    ],
    promise: [(name) => `Es balsošu, lai izstājas ${name}.`, (name) => `Mana izvēle būs ${name}.`],
    answering: [(name) => `Ja jau tu jautā, ${name}:`, (name) => `Gribi atbildi, ${name}?`],
    bySeat: '(Tas attiecas uz vietu pie galda, un tur spēlētājs ir mainījies.)',
    recalled: (day, reason) => `Mans iemesls ${onDay(day)} bija šāds: „${reason}”`,
    recalledBy: {
      crowd: (name, day) => `${name} ${onDay(day)} jau bija citu izvēle, un es pievienojos.`,
      deduce: (name, day) => `${name} ${onDay(day)} man raisīja vairāk aizdomu nekā pārējie.`,
      hunch: (name, day) => `${name} ${onDay(day)} bija tikai minējums.`,
    },
    undecided: ['Manas balss vēl nav.', 'Pagaidām vēl nebalsoju.', 'Mana balss vēl ir kabatā.'],
    next: [
      (name) => `Pēc tam ${name}.`,
      (name) => `Aizdomas raisa arī ${name}.`,
      (name) => `Otrajā vietā man ir ${name}.`,
    ],
  },
  picks: [
    (name) => `${name} dienas balsojumā diez vai kritīs.`,
    (name) => `Ja pazudīs ${name}, uz mums neviens nedomās.`,
    (name) => `Kas zina, varbūt ${name} ir Padome.`,
  ],
  manner: lvManners,
  reactions: lvReactions,
  notes: lvNotes,
  topics: lvTopics,
  sayings: lvSayings,
};
