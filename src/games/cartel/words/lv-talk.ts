import { counted, nth } from '../../../lib/lv-grammar.js';
import type { TalkWords } from './en-talk.js';

const votes = (count: number): string => counted(count, 'balss', 'balsis');
const onDay = (day: number): string => nth(day, 'dienā');

export const lvTalk: TalkWords = {
  facts: {
    movedOff: [
      ({ seat, other, count }) =>
        `${seat} atkāpās, kad mērķim bija ${votes(count)}. Mērķis bija ${other}, un ${other} bija kartelī.`,
      ({ seat, other, day }) => `${other} bija kartelī, un ${seat} ${onDay(day)} no šī mērķa atteicās.`,
    ],
    rivalClaim: [
      ({ seat, other }) => `${seat} un ${other} nevar reizē būt Padome.`,
      ({ seat, other }) => `Padome ir viena, bet par to uzdodas gan ${other}, gan ${seat}.`,
    ],
    spared: [
      ({ seat, other, day }) => `${other} bija kartelī, bet ${seat} ${onDay(day)} par to tā arī nenobalsoja.`,
      ({ seat, other, day }) => `${other} iekrita ${onDay(day)}, un ${seat} tur nepielika ne pirksta.`,
      ({ seat, other, day }) => `Kad ${onDay(day)} atklājās, ka ${other} ir kartelī, ${seat} skatījās citur.`,
    ],
    ledAstray: [
      ({ seat, other, day }) => `${other} nebija kartelī, bet ${seat} ${onDay(day)} deva pirmo balsi par šo vārdu.`,
      ({ seat, other, day }) =>
        `Kurš ${onDay(day)} sāka prasīt, lai izstājas ${other}? ${seat}. Un ${other} nebija kartelī.`,
      ({ seat, other }) => `${other} cieta nevainīgi, un to uzbrukumu sāka ${seat}.`,
    ],
    accuserLeft: [
      ({ seat, other, day }) => `${other} ${onDay(day)} balsoja, lai izstājas ${seat}, un no rīta bija prom.`,
      ({ seat, other }) => `${other} teica: „${seat}!” Un nakti nepārdzīvoja.`,
      ({ seat, other, day }) => `${seat} ${onDay(day)} saņēma balsi. To deva ${other}, un veikals vairs neatvērās.`,
    ],
    votedHonest: [
      ({ seat, other, day }) => `${seat} ${onDay(day)} balsoja, lai izstājas ${other}, bet ${other} nebija kartelī.`,
      ({ seat, other }) => `${other} nebija kartelī, bet ${seat} apgalvoja pretējo.`,
      ({ seat, other, day }) => `Kad ${onDay(day)} nevainīgi cieta ${other}, ${seat} piebalsoja.`,
    ],
    jumpedOn: [
      ({ seat, other, count }) => `${seat} pārmetās tur, kur jau bija ${votes(count)}: ${other}.`,
      ({ seat, other }) => `${seat} šodien mainīja balsi tikai tad, kad citi jau teica: „${other}”.`,
    ],
    votesForMe: [
      ({ seat }) => `${seat} balso par mani, un es zinu, kas esmu.`,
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
      ({ other, day }) => `${other} bija kartelī un ${onDay(day)} balsoja par mani.`,
      ({ other }) => `${other} no karteļa gribēja mani dabūt prom.`,
    ],
    onToUs: [
      ({ seat, day }) => `${seat} ${onDay(day)} balsoja par vienu no mums.`,
      ({ seat, day }) => `${seat} ${onDay(day)} uzoda par daudz.`,
    ],
  },
  claims: [
    (name, night) =>
      `Man nevajadzētu to teikt, bet es esmu Padome, un ${nth(night, 'naktī')} noskaidroju: ${name} nav kartelī.`,
    (name, night) => `Es esmu Padome. Pārbaude ${nth(night, 'naktī')} rāda, ka ${name} strādā godīgi.`,
    (name, night) => `Protokolam: es esmu Padome, un ${name} ${nth(night, 'naktī')} pārbaudi izturēja.`,
  ],
  picks: {
    claimed: (name) => `${name} uzdodas par Padomi.`,
    quiet: [
      (name) => `Šaubos, vai ${name} izstātos pēc balsojuma.`,
      (name) => `Ja pazudīs ${name}, uz mums neviens nedomās.`,
      (name) => `Kas zina, varbūt ${name} ir Padome.`,
    ],
  },
  manner: {
    blunt: {
      suspect: [
        ({ seat }) => `${seat}, ārā.`,
        () => 'Tas ir karteļa rokraksts.',
        () => 'Lieta skaidra.',
        ({ seat }) => `Vainīgais ir ${seat}.`,
        () => 'Man pietiek.',
      ],
      join: [
        ({ seat, count }) => `${seat}: jau ${votes(count)}. Beidziet vilkt garumā.`,
        ({ seat }) => `Ar sašķeltām balsīm nevienu nenoķers. ${seat}.`,
        ({ seat }) => `Labi. ${seat}. Darām.`,
      ],
      agree: [
        ({ seat, other }) => `${other} runā pareizi: ${seat}.`,
        ({ seat, other }) => `Kā teica ${other}. ${seat}.`,
      ],
      hunch: [
        ({ seat }) => `${seat}. Pierādījumu nav, vienkārši nepatīk.`,
        ({ seat }) => `Kādam jāpasvīst. ${seat}, runā.`,
        ({ seat }) => `${seat}, pārliecini mani.`,
      ],
      trust: [({ seat }) => `${seat} lai paliek.`, ({ seat }) => `${seat} ir kārtībā.`],
      unsure: [({ seat }) => `${seat}? Nav ne jausmas.`, ({ seat }) => `${seat}? Man nav, ko teikt.`],
      plead: [() => 'Jūs ķerat nepareizo firmu.', () => 'Izbalsojiet mani, un tirgus būs viņu.'],
      honest: [() => 'Strādāju godīgi. Nākamais jautājums.', () => 'Esmu tirgus pusē. Netērē manu laiku.'],
      pick: [({ seat }) => `${seat} aiziet.`, ({ seat }) => `Slēdzam ciet: ${seat}.`],
      second: [({ seat }) => `${seat}. Sarunāts.`, ({ seat }) => `Piekrītu, ${seat}.`],
    },
    careful: {
      suspect: [
        ({ seat }) => `Varu kļūdīties, bet, manuprāt, ${seat} ir kartelī.`,
        () => 'Tas mani tiešām uztrauc.',
        ({ seat }) => `Gribētos, lai ${seat} to paskaidro.`,
        () => 'Varbūt sīkums. Bet diez vai.',
        ({ seat }) => `Piedod, ${seat}.`,
      ],
      join: [
        ({ seat, count }) => `Man nav omulīgi, bet par kādu jāvienojas. ${seat}: jau ${votes(count)}.`,
        ({ seat }) => `Ja citiem ${seat} raisa šaubas, varbūt arī man vajadzētu šaubīties.`,
        ({ seat }) => `Tukša diena mani biedē vairāk nekā kļūda. ${seat}.`,
      ],
      agree: [
        ({ seat, other }) => `Man neiziet no prāta, ko teica ${other}. Tātad ${seat}.`,
        ({ seat, other }) => `Iespējams, ${other} nekļūdās: ${seat}.`,
      ],
      hunch: [
        ({ seat }) => `Tā ir tikai nojauta, bet ${seat} mani satrauc.`,
        ({ seat }) => `Pierādījumu man nav. Pagaidām ${seat}?`,
        ({ seat }) => `Negribas minēt, bet es minētu: ${seat}.`,
      ],
      trust: [
        ({ seat }) => `Manuprāt, ${seat} strādā godīgi.`,
        ({ seat }) => `Lūdzu, nesteigsimies. ${seat} lai paliek.`,
      ],
      unsure: [
        ({ seat }) => `${seat}? Tiešām nemāku teikt.`,
        ({ seat }) => `Gribētu vēl paskatīties, ko darīs ${seat}.`,
      ],
      plead: [() => 'Lūdzu, pārdomājiet vēlreiz.', () => 'Es vienmēr konkurēju tikai godīgi.'],
      honest: [() => 'Es? Es strādāju godīgi, goda vārds.', () => 'Es neuzdrošinātos saskaņot cenas.'],
      pick: [({ seat }) => `Drošākais mērķis laikam ir ${seat}.`, ({ seat }) => `${seat}, ja vien tev nav iebildumu?`],
      second: [({ seat }) => `${seat}, ja tiešām tā domā.`, ({ seat }) => `Nu labi, ${seat}. Tikai klusi.`],
    },
    numerate: {
      suspect: [
        ({ seat }) => `Tāpēc ${seat} manā sarakstā kāpj augšup.`,
        ({ seat }) => `Varbūtība, ka ${seat} ir kartelī, aug.`,
        () => 'Gali neiet kopā.',
        ({ seat }) => `Mani aprēķini rāda: ${seat}.`,
        () => 'Viens novērojums, toties labs.',
      ],
      join: [
        ({ seat, count }) => `${seat}: jau ${votes(count)}, tātad tur manējā sver visvairāk.`,
        ({ seat }) => `Atmaksājas tikai vairākums, un ${seat} to var savākt.`,
        ({ seat }) => `Laba iespēja ir vairāk nekā droša nulle. ${seat}.`,
      ],
      agree: [
        ({ seat, other }) => `Pārrēķināju to, ko teica ${other}. Sakrīt: ${seat}.`,
        ({ seat, other }) => `${other} un es iegūstam vienu atbildi: ${seat}.`,
      ],
      hunch: [
        ({ seat }) => `Datu par maz, tāpēc ņemu izlasi: ${seat}.`,
        ({ seat }) => `Eksperimentam ${seat}. Skatīsimies, kurš iebildīs.`,
        ({ seat }) => `${seat}, ar noapaļošanas kļūdas pārsvaru.`,
      ],
      trust: [({ seat }) => `${seat} ir mana saraksta lejasgalā.`, ({ seat }) => `Visticamāk, ${seat} nav kartelī.`],
      unsure: [({ seat }) => `${seat} ir kļūdas robežās.`, ({ seat }) => `${seat}? Man pietrūkst skaitļu.`],
      plead: [() => 'Bez manis tirgū būs par vienu mazāk. Parēķiniet.', () => 'Jūs tūlīt pieļausiet dārgu kļūdu.'],
      honest: [() => 'Mana bilance sakrīt. Vari revidēt.', () => 'Varbūtība, ka esmu kartelī, ir nulle.'],
      pick: [({ seat }) => `Vislabāk atmaksāsies ${seat}.`, ({ seat }) => `Man sanāk ${seat}.`],
      second: [({ seat }) => `${seat}. Aprēķins der.`, ({ seat }) => `${seat}. Iebildumu nav.`],
    },
    dramatic: {
      suspect: [
        ({ seat }) => `${seat}, es tevi apsūdzu!`,
        () => 'Un mums jātic, ka tā ir sagadīšanās?',
        ({ seat }) => `Maska krīt, ${seat}!`,
        () => 'Kāds skandāls!',
        ({ seat }) => `Noliedz, ja vari, ${seat}!`,
      ],
      join: [
        ({ seat, count }) => `${seat}! Jau ${votes(count)}, un es pievienoju savējo!`,
        ({ seat }) => `Tirgus ir runājis, un tas saka: ${seat}!`,
        ({ seat }) => `Vienosimies, draugi, vai kritīsim pa vienam. ${seat}!`,
      ],
      agree: [
        ({ seat, other }) => `${other} runā patiesību! ${seat}!`,
        ({ seat, other }) => `Klausieties, ko saka ${other}! ${seat}!`,
      ],
      hunch: [
        ({ seat }) => `Es to jūtu savās kases grāmatās: ${seat}!`,
        ({ seat }) => `Pierādījumi? Nekādu. Bet ${seat} ož pēc saskaņotām cenām!`,
        ({ seat }) => `Sapnī redzēju slepenu istabu, un tur sēdēja ${seat}.`,
      ],
      trust: [
        ({ seat }) => `Lieku savu firmu ķīlā, ka ${seat} nav kartelī!`,
        ({ seat }) => `Rokas nost! ${seat} paliek!`,
      ],
      unsure: [({ seat }) => `${seat} man ir mīkla.`, ({ seat }) => `Draugs vai nodevējs? ${seat} liek man minēt.`],
      plead: [() => 'Izputiniet mani un raudiet, kad celsies cenas!', () => 'Vēsture mani attaisnos!'],
      honest: [
        () => 'Kā tu uzdrošinies! Es dzīvoju godīgai konkurencei.',
        () => 'Labāk bankrots nekā slepena vienošanās!',
      ],
      pick: [({ seat }) => `Šonakt priekškars krīt. ${seat}!`, ({ seat }) => `Lai tas būtu ${seat}!`],
      second: [({ seat }) => `${seat}! Lieliski.`, ({ seat }) => `Ardievu, ${seat}!`],
    },
    genial: {
      suspect: [
        ({ seat }) => `Neņem ļaunā, ${seat}.`,
        ({ seat }) => `Nu, ${seat}, atzīsties.`,
        () => 'Mazliet nekaunīgi, vai ne?',
        ({ seat }) => `Tu man patīc, ${seat}, bet nu tiešām.`,
        () => 'Liek aizdomāties, ko?',
      ],
      join: [
        ({ seat, count }) => `${seat}: jau ${votes(count)}, un man patīk kompānija.`,
        ({ seat }) => `Tad turēsimies kopā. ${seat}.`,
        ({ seat }) => `Lai notiek, piebiedrošos. ${seat}.`,
      ],
      agree: [
        ({ seat, other }) => `Labi pamanīts, ${other}. ${seat}.`,
        ({ seat, other }) => `Domāju tāpat kā ${other}: ${seat}.`,
      ],
      hunch: [
        ({ seat }) => `Lai saruna iekustētos: ${seat}.`,
        ({ seat }) => `Nekā personīga, ${seat}. Es tikai minu.`,
        ({ seat }) => `${seat}, pastāsti, kāpēc tas neesi tu.`,
      ],
      trust: [({ seat }) => `Man ${seat} šķiet savējais.`, ({ seat }) => `${seat} drīkstētu aizņemties manu busiņu.`],
      unsure: [({ seat }) => `${seat} izturas jauki. Bet tā jau visi.`, ({ seat }) => `${seat}? Vēl nevaru saprast.`],
      plead: [() => 'Nu, draugi, jūs taču mani pazīstat.', () => 'Es nevienam neesmu prasījis par daudz.'],
      honest: [
        () => 'Godīgāku par mani neatradīsi.',
        () => 'Godīgas cenas un cepumi par brīvu. Tas arī viss mans plāns.',
      ],
      pick: [({ seat }) => `Varbūt ${seat}?`, ({ seat }) => `Žēl, bet ${seat}.`],
      second: [({ seat }) => `Lai būtu ${seat}, kolēģi.`, ({ seat }) => `${seat} man der.`],
    },
    dry: {
      suspect: [
        () => 'Noteikti sagadīšanās.',
        () => 'Cik ērti.',
        ({ seat }) => `Gan jau ${seat} to skaisti izskaidros.`,
        () => 'Smalki.',
        ({ seat }) => `Turpini vien, ${seat}.`,
      ],
      join: [
        ({ seat, count }) => `${seat}: jau ${votes(count)}, un kad gan pūlis ir kļūdījies?`,
        ({ seat }) => `${seat}, ja reiz tas ir modē.`,
        ({ seat }) => `Tātad ${seat}. Gribu līdz tumsai būt mājās.`,
      ],
      agree: [
        ({ seat, other }) => `Sāpīgi atzīt, bet ${other} nekļūdās: ${seat}.`,
        ({ seat, other }) => `${other} nejauši kaut ko atrada. ${seat}.`,
      ],
      hunch: [
        ({ seat }) => `${seat} izskatās pilnīgi nevainīgi, un tas ir aizdomīgi.`,
        ({ seat }) => `${seat}, pēc labākajiem pierādījumiem: nekādiem.`,
        ({ seat }) => `Iedūru sarakstā adatu. Sanāca ${seat}.`,
      ],
      trust: [
        ({ seat }) => `${seat} diemžēl strādā godīgi.`,
        ({ seat }) => `${seat} man raisa mazāk šaubu nekā vairums.`,
      ],
      unsure: [
        ({ seat }) => `${seat} vēl nav paguvis kļūt interesants.`,
        ({ seat }) => `${seat}? Viedokļa man nav, un es ar to lepojos.`,
      ],
      plead: [() => 'Lūdzu, droši. Kartelis atsūtīs ziedus.', () => 'Ar nepacietību gaidu jūsu atvainošanos.'],
      honest: [
        () => 'Strādāju godīgi. Bet ko gan citu es teiktu.',
        () => 'Ja es būtu kartelī, man būtu labāks birojs.',
      ],
      pick: [
        ({ seat }) => `${seat} varētu doties priekšlaicīgā pensijā.`,
        ({ seat }) => `${seat}, ar visdziļāko līdzjūtību.`,
      ],
      second: [({ seat }) => `${seat}. Cik traģiski.`, ({ seat }) => `${seat} derēs.`],
    },
  },
};
