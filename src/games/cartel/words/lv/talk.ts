import { nth } from '../../../../lib/lv-grammar.js';
import type { TalkWords } from '../en/talk.js';
import { lvManners, votes } from './manners.js';

const onDay = (day: number): string => nth(day, 'dienā');

export const lvTalk: TalkWords = {
  facts: {
    movedOff: [
      ({ seat, other, count }) =>
        `${other} bija kartelī, un ${seat} savu balsi pārlika citur tieši tad, kad tur bija ${votes(count)}.`,
      ({ seat, other, day }) => `${other} bija kartelī, un ${seat} ${onDay(day)} no šī mērķa atteicās.`,
    ],
    rivalClaim: [
      ({ seat, other }) => `${seat} un ${other} nevar reizē būt Padome.`,
      ({ seat, other }) => `Padome ir viena, bet par to uzdodas gan ${other}, gan ${seat}.`,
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
      ({ seat }) => `${seat} uzdodas par Padomi. Pateikt to var katrs.`,
      ({ seat }) => `To, ka ${seat} ir Padome, apgalvo tikai ${seat}.`,
    ],
    myRival: [
      ({ seat }) => `${seat} nevar būt Padome, jo Padome esmu es.`,
      ({ seat }) => `Padome ir viena, un tā nav ${seat}.`,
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
      ({ seat }) => `Par Padomi sevi sauc tikai ${seat}.`,
      ({ seat }) => `${seat} sakās esam Padome, un sāncenšu pagaidām nav.`,
    ],
    myVouch: [
      ({ other }) => `${other} sakās esam Padome un par mani galvo.`,
      ({ other }) => `Ja ${other} runā patiesību, tad es arī.`,
    ],
    onToUs: [
      ({ seat, day }) => `${seat} ${onDay(day)} balsoja pret vienu no mums.`,
      ({ seat, day }) => `${seat} ${onDay(day)} uzoda par daudz.`,
    ],
  },
  asides: {
    found: [
      (name, night) =>
        `Man nevajadzētu to teikt, bet es esmu Padome, un ${nth(night, 'naktī')} noskaidroju: ${name} nav kartelī.`,
      (name, night) => `Es esmu Padome. Pārbaude ${nth(night, 'naktī')} rāda, ka ${name} strādā godīgi.`,
      (name, night) => `Protokolam: es esmu Padome, un ${name} ${nth(night, 'naktī')} pārbaudi izturēja.`,
    ],
    foundToo: [
      (name, night) => `Mana pārbaude ${nth(night, 'naktī')}: ${name} nav kartelī.`,
      (name, night) => `No Padomes lietām: ${name} ${nth(night, 'naktī')} pārbaudi izturēja.`,
    ],
    council: [
      'Pagaidiet. Es esmu Padome.',
      'Cerēju to neteikt, bet es esmu Padome.',
      'Jums jāzina, ka Padome esmu es.',
    ],
    undecided: ['Manas balss vēl nav.', 'Pagaidām vēl nebalsoju.', 'Mana balss vēl ir kabatā.'],
    next: [
      (name) => `Pēc tam ${name}.`,
      (name) => `Aizdomas raisa arī ${name}.`,
      (name) => `Otrajā vietā man ir ${name}.`,
    ],
  },
  picks: {
    claimed: (name) => `${name} uzdodas par Padomi.`,
    quiet: [
      (name) => `${name} dienas balsojumā diez vai kritīs.`,
      (name) => `Ja pazudīs ${name}, uz mums neviens nedomās.`,
      (name) => `Kas zina, varbūt ${name} ir Padome.`,
    ],
  },
  manner: lvManners,
};
