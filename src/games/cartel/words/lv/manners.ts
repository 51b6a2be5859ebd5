import { counted } from '../../../../lib/lv-grammar.js';
import type { enManners } from '../en/manners.js';

export const votes = (count: number): string => counted(count, 'balss', 'balsis');

export const lvManners: typeof enManners = {
  blunt: {
    suspect: [
      ({ seat }) => `${seat}, ārā.`,
      () => 'Tas ir karteļa rokraksts.',
      () => 'Lieta skaidra.',
      ({ seat }) => `${seat} ir kartelī, un viss.`,
      () => 'Man pietiek.',
    ],
    join: [
      ({ seat }) => `Pietiek runāt. ${seat}.`,
      ({ seat, count }) => `${seat}: jau ${votes(count)}. Beidziet vilkt garumā.`,
      ({ seat }) => `Ar sašķeltām balsīm nevienu nenoķers. ${seat}.`,
      ({ seat }) => `Labi. ${seat}. Darām.`,
    ],
    agree: [
      ({ seat, other }) => `${other} nekļūdās. ${seat}, ārā.`,
      ({ seat, other }) => `Balsoju tāpat kā ${other}. ${seat}.`,
      ({ seat, other }) => `${other} saka, ka ${seat} ir kartelī. Es arī.`,
    ],
    deduce: [
      ({ seat }) => `Izsvītro maz ticamos, un paliek ${seat}.`,
      ({ seat }) => `Citiem es ticu vairāk. Tātad ${seat}.`,
    ],
    hunch: [
      ({ seat }) => `${seat}. Sauc to par ožu.`,
      ({ seat }) => `Kaut kur jāsāk. ${seat}.`,
      ({ seat }) => `${seat}. Pierādījumu nav, vienkārši nepatīk.`,
      ({ seat }) => `Kādam jāpasvīst. ${seat}.`,
      ({ seat }) => `Sākumam derēs ${seat}.`,
    ],
    trust: [({ seat }) => `${seat} lai paliek.`, ({ seat }) => `${seat} ir kārtībā.`],
    unsure: [
      ({ seat }) => `${seat}? Par agru spriest.`,
      ({ seat }) => `${seat}? Nav ne jausmas.`,
      ({ seat }) => `${seat}? Man nav, ko teikt.`,
    ],
    plead: [
      () => 'Greizi. Pārbalsojiet.',
      () => 'Jūs ķerat nepareizo firmu.',
      () => 'Izbalsojiet mani, un tirgus būs viņu.',
    ],
    honest: [() => 'Strādāju godīgi. Nākamais jautājums.', () => 'Esmu tirgus pusē. Netērē manu laiku.'],
    pick: [({ seat }) => `Šonakt aiziet ${seat}.`, ({ seat }) => `Slēdzam ciet: ${seat}.`],
    second: [({ seat }) => `${seat}. Sarunāts.`, ({ seat }) => `Piekrītu, ${seat}.`],
  },
  careful: {
    suspect: [
      ({ seat }) => `Varu kļūdīties, bet, manuprāt, ${seat} ir kartelī.`,
      () => 'Tas mani tiešām uztrauc.',
      ({ seat }) => `Tas neizskatās labi, ${seat}.`,
      () => 'Gribētos uz to pievērt acis, bet nevaru.',
      ({ seat }) => `Piedod, ${seat}.`,
    ],
    join: [
      ({ seat }) => `Ļoti ceru, ka jūs nekļūdāties. ${seat}.`,
      ({ seat, count }) => `Man nav omulīgi, bet par kādu jāvienojas. ${seat}: jau ${votes(count)}.`,
      ({ seat }) => `Ja citiem ${seat} raisa šaubas, varbūt arī man vajadzētu šaubīties.`,
      ({ seat }) => `Tukša diena mani biedē vairāk nekā kļūda. ${seat}.`,
    ],
    agree: [
      ({ seat, other }) => `Iespējams, ${other} nekļūdās un ${seat} ir kartelī.`,
      ({ seat, other }) => `Ja ${other} šaubās, varbūt jāšaubās arī man. Piedod, ${seat}.`,
      ({ seat, other }) => `Negribu balsot vienatnē, tāpēc darīšu kā ${other}: ${seat}.`,
    ],
    deduce: [
      ({ seat }) => `Divreiz pārskatīju balsis, un ikreiz sanāk ${seat}.`,
      ({ seat }) => `Piedod, ${seat}, bet pārējiem noticēt ir vieglāk.`,
    ],
    hunch: [
      ({ seat }) => `Pierādīt neko nevaru, bet ${seat} man nedod mieru.`,
      ({ seat }) => `Piedod, ${seat}. Tas ir tikai minējums.`,
      ({ seat }) => `Tā ir tikai nojauta, bet ${seat} mani satrauc.`,
      ({ seat }) => `Pierādījumu man nav. Pagaidām ${seat}?`,
      ({ seat }) => `Negribas minēt, bet es minētu: ${seat}.`,
    ],
    trust: [
      ({ seat }) => `Manuprāt, ${seat} strādā godīgi.`,
      ({ seat }) => `Lūdzu, nesteigsimies. ${seat} lai paliek.`,
    ],
    unsure: [
      ({ seat }) => `${seat}? Negribētu vēl spriest.`,
      ({ seat }) => `${seat}? Tiešām nemāku teikt.`,
      ({ seat }) => `Gribētu vēl paskatīties, ko darīs ${seat}.`,
    ],
    plead: [
      () => 'Ak vai. Tā tiešām ir kļūda.',
      () => 'Lūdzu, pārdomājiet vēlreiz.',
      () => 'Es vienmēr konkurēju tikai godīgi.',
    ],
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
      ({ seat }) => `Izkaisītu balsu summa ir nulle. ${seat}.`,
      ({ seat, count }) => `${seat}: jau ${votes(count)}, tātad tur manējā sver visvairāk.`,
      ({ seat }) => `Atmaksājas tikai vairākums, un ${seat} to var savākt.`,
      ({ seat }) => `Laba iespēja ir vairāk nekā droša nulle. ${seat}.`,
    ],
    agree: [
      ({ seat, other }) => `${other} un es iegūstam vienu atbildi: ${seat}.`,
      ({ seat, other }) => `Divas balsis sver vairāk nekā viena, ${other}. Tātad ${seat}.`,
      ({ seat, other }) => `${other} plus es, tās ir divas balsis. ${seat}, ko teiksi?`,
    ],
    deduce: [
      ({ seat }) => `Uzskaitīju visus iespējamos karteļus, un ${seat} tajos parādās atkal un atkal.`,
      ({ seat }) => `Pēc izslēgšanas metodes sanāk ${seat}.`,
    ],
    hunch: [
      ({ seat }) => `Izredzes ir līdzīgas, tāpēc metu kauliņu: ${seat}.`,
      ({ seat }) => `Signāla vēl nav. Darba hipotēze ir ${seat}.`,
      ({ seat }) => `Datu par maz, tāpēc ņemu izlasi: ${seat}.`,
      ({ seat }) => `Eksperimentam ${seat}. Skatīsimies, kurš iebildīs.`,
      ({ seat }) => `${seat}, ar noapaļošanas kļūdas pārsvaru.`,
    ],
    trust: [({ seat }) => `${seat} ir mana saraksta lejasgalā.`, ({ seat }) => `Visticamāk, ${seat} nav kartelī.`],
    unsure: [
      ({ seat }) => `${seat} man sanāk pa vidu.`,
      ({ seat }) => `${seat} ir kļūdas robežās.`,
      ({ seat }) => `${seat}? Man pietrūkst skaitļu.`,
    ],
    plead: [
      () => 'Pārbaudiet aprēķinu. Atbilde neesmu es.',
      () => 'Bez manis tirgū būs par vienu mazāk. Parēķiniet.',
      () => 'Jūs tūlīt pieļausiet dārgu kļūdu.',
    ],
    honest: [() => 'Mana bilance sakrīt. Vari revidēt.', () => 'Varbūtība, ka esmu kartelī, ir nulle.'],
    pick: [({ seat }) => `Vislabāk atmaksāsies ${seat}.`, ({ seat }) => `Man sanāk ${seat}.`],
    second: [({ seat }) => `${seat}. Aprēķins der.`, ({ seat }) => `${seat}. Iebildumu nav.`],
  },
  dramatic: {
    suspect: [
      ({ seat }) => `${seat}, es tevi apsūdzu!`,
      () => 'Un mums tas būtu jāpiecieš?',
      ({ seat }) => `Maska krīt, ${seat}!`,
      () => 'Kāds skandāls!',
      ({ seat }) => `Kauns, ${seat}!`,
    ],
    join: [
      ({ seat }) => `Lai krīt ${seat}, un tūlīt pat!`,
      ({ seat, count }) => `${seat}! Jau ${votes(count)}, un katra ir pelnīta!`,
      ({ seat }) => `Tirgus ir runājis, un tas saka: ${seat}!`,
      ({ seat }) => `Vienosimies, draugi, vai kritīsim pa vienam. ${seat}!`,
    ],
    agree: [
      ({ seat, other }) => `Arī ${other} to redz! ${seat} ir kartelī!`,
      ({ seat, other }) => `${other}, es tevi nepametīšu! Sargies, ${seat}!`,
      ({ seat, other }) => `Esmu ar tevi, ${other}! Trīci, ${seat}!`,
    ],
    deduce: [
      ({ seat }) => `Lai kuru pavedienu es vilktu, galā ir ${seat}!`,
      ({ seat }) => `Izsvītrojiet nevainīgos, un kas paliek? ${seat}!`,
    ],
    hunch: [
      ({ seat }) => `Kad garām iet ${seat}, man pār muguru skrien tirpas!`,
      ({ seat }) => `Man nevajag pierādījumus. Tas ir skaidrs: ${seat}!`,
      ({ seat }) => `Es to jūtu savās kases grāmatās: ${seat}!`,
      ({ seat }) => `Pierādījumi? Nekādu. Bet ${seat} ož pēc saskaņotām cenām!`,
      ({ seat }) => `Sapnī redzēju slepenu istabu, un tur sēdēja ${seat}.`,
    ],
    trust: [
      ({ seat }) => `Lieku savu firmu ķīlā, ka ${seat} nav kartelī!`,
      ({ seat }) => `Rokas nost! ${seat} paliek!`,
    ],
    unsure: [
      ({ seat }) => `${seat} vēl slēpjas miglā.`,
      ({ seat }) => `${seat} man ir mīkla.`,
      ({ seat }) => `Draugs vai nodevējs? ${seat} liek man minēt.`,
    ],
    plead: [
      () => 'Nodevība! Un vēl no pašu kaimiņiem!',
      () => 'Izputiniet mani un raudiet, kad celsies cenas!',
      () => 'Vēsture mani attaisnos!',
    ],
    honest: [
      () => 'Kā tu uzdrošinies! Es dzīvoju godīgai konkurencei.',
      () => 'Labāk bankrots nekā slepena vienošanās!',
    ],
    pick: [({ seat }) => `Šonakt priekškars krīt. ${seat}!`, ({ seat }) => `Lai krīt ${seat}!`],
    second: [({ seat }) => `${seat}! Lieliski.`, ({ seat }) => `Ardievu, ${seat}!`],
  },
  genial: {
    suspect: [
      ({ seat }) => `Neņem ļaunā, ${seat}.`,
      ({ seat }) => `Ai, ${seat}. Vai tiešām?`,
      () => 'Mazliet nekaunīgi, vai ne?',
      ({ seat }) => `Tu man patīc, ${seat}, bet nu tiešām.`,
      () => 'Liek aizdomāties, ko?',
    ],
    join: [
      ({ seat }) => `Vai man arī atradīsies vieta? ${seat}.`,
      ({ seat, count }) => `${seat}: jau ${votes(count)}, un man patīk kompānija.`,
      ({ seat }) => `Tad turēsimies kopā. ${seat}.`,
      ({ seat }) => `Lai notiek, piebiedrošos. ${seat}.`,
    ],
    agree: [
      ({ seat, other }) => `Domāju tāpat kā ${other}: ${seat}.`,
      ({ seat, other }) => `${other}, sastādīšu tev kompāniju. Lai būtu ${seat}.`,
      ({ seat, other }) => `${other} izvēlējās, un man der. Piedod, ${seat}.`,
    ],
    deduce: [
      ({ seat }) => `Apsvēru visus pēc kārtas, ${seat}, un diemžēl paliec tu.`,
      ({ seat }) => `Gandrīz visiem atrodu attaisnojumu, bet tev, ${seat}, ne.`,
    ],
    hunch: [
      ({ seat }) => `Viens, divi, trīs, un sanāk ${seat}.`,
      ({ seat }) => `Teikšu, ka ${seat}. Ja kļūdos, izmaksāšu tēju.`,
      ({ seat }) => `Lai saruna iekustētos: ${seat}.`,
      ({ seat }) => `Nekā personīga, ${seat}. Es tikai minu.`,
      ({ seat }) => `Pamēģināšu tā: ${seat}.`,
    ],
    trust: [({ seat }) => `Manuprāt, ${seat} ir mūsu pusē.`, ({ seat }) => `${seat} drīkstētu aizņemties manu busiņu.`],
    unsure: [
      ({ seat }) => `${seat}? Dzīvosim, redzēsim.`,
      ({ seat }) => `${seat} izturas jauki. Bet tā jau visi.`,
      ({ seat }) => `${seat}? Vēl nevaru saprast.`,
    ],
    plead: [
      () => 'Nu, nu, mierīgi! Es taču esmu jūsējais.',
      () => 'Nu, draugi, jūs taču mani pazīstat.',
      () => 'Es nevienam neesmu prasījis par daudz.',
    ],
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
      ({ seat }) => `Tā nav tava zvaigžņu stunda, ${seat}.`,
      () => 'Smalki.',
      ({ seat }) => `Turpini vien, ${seat}.`,
    ],
    join: [
      ({ seat }) => `Kas gan es esmu, lai traucētu pūlim. ${seat}.`,
      ({ seat, count }) => `${seat}: jau ${votes(count)}, un kad gan pūlis ir kļūdījies?`,
      ({ seat }) => `${seat}, ja reiz tas ir modē.`,
      ({ seat }) => `Tātad ${seat}. Gribu līdz tumsai būt mājās.`,
    ],
    agree: [
      ({ seat, other }) => `Sāpīgi atzīt, bet ${other} varbūt nekļūdās: ${seat}.`,
      ({ seat, other }) => `${other} nejauši kaut ko atrada. ${seat}.`,
      ({ seat, other }) => `${seat}. Pat ${other} nevar kļūdīties vienmēr.`,
    ],
    deduce: [
      ({ seat }) => `Mēģināju iztēloties karteli, kurā nav vietas tev, ${seat}. Grūti.`,
      ({ seat }) => `${seat}, jo labāka kandidāta man nav.`,
    ],
    hunch: [
      ({ seat }) => `${seat}. Par kaut ko taču jābalso.`,
      ({ seat }) => `Aizdomās turu visus, bet ${seat} sēž vistuvāk.`,
      ({ seat }) => `${seat} izskatās pilnīgi nevainīgi, un tas ir aizdomīgi.`,
      ({ seat }) => `${seat}, pēc labākajiem pierādījumiem: nekādiem.`,
      ({ seat }) => `Iedūru sarakstā adatu. Sanāca ${seat}.`,
    ],
    trust: [
      ({ seat }) => `${seat} diemžēl strādā godīgi.`,
      ({ seat }) => `${seat} man raisa mazāk šaubu nekā vairums.`,
    ],
    unsure: [
      ({ seat }) => `${seat} vai nu ir kartelī, vai nav. Tik daudz varu teikt.`,
      ({ seat }) => `${seat} pagaidām nedara neko interesantu.`,
      ({ seat }) => `${seat}? Viedokļa man nav, un es ar to lepojos.`,
    ],
    plead: [
      () => 'Lieliska izvēle, ja esat kartelis.',
      () => 'Lūdzu, droši. Kartelis atsūtīs ziedus.',
      () => 'Ar nepacietību gaidu jūsu atvainošanos.',
    ],
    honest: [() => 'Strādāju godīgi. Bet ko gan citu es teiktu.', () => 'Ja es būtu kartelī, man būtu labāks birojs.'],
    pick: [
      ({ seat }) => `${seat} varētu doties priekšlaicīgā pensijā.`,
      ({ seat }) => `${seat}, ar visdziļāko līdzjūtību.`,
    ],
    second: [({ seat }) => `${seat}. Cik traģiski.`, ({ seat }) => `${seat} derēs.`],
  },
};
