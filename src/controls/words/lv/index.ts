import { counted } from '../../../lib/lv-grammar.js';
import { en } from '../en/index.js';

export const lv: typeof en = {
  lobbyOpened: 'Tava spēles istaba ir atvērta zemāk. Kad visi ir pievienojušies, spied **Sākt**.',
  computerAdded: (players) =>
    `Pievienojās datorspēlētājs, un spēlētāju tagad ir ${players}. To var noņemt sadaļā **Iestatījumi**.`,
  rematch: (name) => `**${name}** grib revanšu. Jaunajā spēles istabā spied **Pievienoties**.`,
  noGameHere: 'Šajā kanālā spēles nav. Atver to ar `/cartel` vai `/economy`.',
  noVoting: 'Šajā spēlē nebalso. Tavas iespējas ir panelī: `/me`.',
  serverOnly: 'Tas darbojas tikai servera kanālā.',
  notInvited:
    'Es neesmu šī servera dalībnieks, tāpēc nevaru tajā rakstīt. Palūdz īpašniekam izmantot manu ielūguma saiti.',
  notAMember: 'Tam jābūt cilvēkam no šī servera.',
  hostRoleOnly: (role) => `Šajā serverī spēles istabas atver tikai ${role} un moderatori.`,
  whichPlayer: 'Nesaprotu, kurš spēlētājs tas ir. Izvēlies no saraksta vai norādi vietas numuru.',
  whichGame: 'Tu šeit rīko vairākas spēles. Norādi vajadzīgo ar opciju `game`.',
  nothingToMove: 'Tu šajā serverī nerīko nevienu spēli.',
  notAPlayer: 'nav spēlētājs',
  deletedChannel: 'dzēsts-kanāls',
  me: {
    none: 'Tu nepiedalies nevienā spēlē. Kādā spēles istabā spied **Pievienoties** vai atver savu ar `/cartel` vai `/economy`.',
    title: '**Tavas spēles**',
  },
  relay: {
    off: 'Šajā serverī es cilvēku rakstīto tālāk nenododu. Tu joprojām vari izdarīt gājienus un rakstīt kanālā.',
    timedOut:
      'Šīs spēles serverī tev uz laiku liegts rakstīt, tāpēc to nodot nevaru. Gājienus šeit joprojām vari izdarīt.',
    gone: 'Tu vairs neesi serverī, kurā notiek šī spēle, tāpēc to nodot nevaru.',
    unknown: 'Neizdevās pārbaudīt, vai drīksti rakstīt šīs spēles serverī, tāpēc neko nenosūtīju. Mēģini vēlreiz.',
  },
  errors: {
    tooFast: 'Tas ir par daudz vienā reizē, tāpēc šo neieskaitīju. Pēc dažām sekundēm mēģini vēlreiz.',
    busy: 'Es vēl gatavoju iepriekšējo attēlu, failu vai spēli, ko tu prasīji. Kad tas būs klāt, paprasi šo vēlreiz.',
    tooManyMessages: {
      dm: (until) =>
        `Tas ir par daudz ziņu vienā reizē. **Neieskaitu ne šo, ne citas privātās ziņas līdz ${until}.** Pogas joprojām darbojas, un \`/me\` parāda, kas ir saglabāts.`,
      channel: (until) =>
        `Tas ir par daudz ziņu vienā reizē. **To, ko tu man raksti kanālā, neieskaitu līdz ${until}.** Pogas joprojām darbojas, un \`/me\` parāda, kas ir saglabāts.`,
    },
    sameLabel: (option) => `Tam atbilst vairāk nekā viena \`${option}\` vērtība. Izvēlies īsto no saraksta.`,
    handedBack: 'Lūk, ko tu uzrakstīji, lai tas nepazūd:',
    noSuchGame: 'Šādas spēles vairs nav.',
    unknown: 'Šādu pogu vai komandu es nezinu. `/help` parāda, ko es protu.',
    notAttached: '⚠️ Failu neizdevās pievienot. Lūdzu, mēģini vēlreiz.',
    notSaved: '❌ **Tas nav saglabāts**: pašlaik nevaru rakstīt savā datubāzē. Lūdzu, pēc minūtes mēģini vēlreiz.',
    newerData: 'Šo spēli saglabāja jaunāka bota versija. Palūdz bota uzturētājam to atjaunināt.',
    fault: '❌ Man kaut kas nogāja greizi, un nekas nemainījās. Ja tas atkārtojas, pasaki bota uzturētājam.',
  },
  written: {
    noGame: 'Pašlaik tev nevienā spēlē nav jāizdara gājiens. `/help` pastāsta, kā sākt spēli.',
    elsewhere: 'Tajā kanālā spēles nav, tāpēc **nekas nav saglabāts**. `/me` parāda tavas spēles.',
  },
  settings: {
    title: 'Iestatījumi',
    change: 'Mainīt iestatījumu',
    changeMore: 'Pārējās ekonomikas',
    narrate: (role) => `Es būšu ${role.toLowerCase()}`,
    noNarrator: (role) => `${role} nav vajadzīgs`,
    removeComputer: 'Noņemt datorspēlētāju',
    now: (value) => `Pašlaik: **${value}**`,
    overrule: 'Mainīt arī tos',
    type: 'Ievadīt vērtību',
    value: 'Jaunā vērtība',
    back: 'Atpakaļ',
  },
  talk: {
    title: 'Tavi vārdi',
    chat: 'Tava ziņa sarunā',
    speech: 'Tavs pēdējais vārds kanālam',
    say: 'Ko teikt kanālā',
    spoken: '✅ Tava runa ir kanālā.',
  },
  seat: {
    remindersOn: 'Atgādinājumi ir **ieslēgti**: viena privāta ziņa pirms termiņa visās tavās spēlēs.',
    remindersOff: 'Atgādinājumi visās tavās spēlēs ir **izslēgti**.',
    turnOn: 'Ieslēgt atgādinājumus',
    turnOff: 'Izslēgt atgādinājumus',
    substitute: 'Lūgt aizstājēju',
    offered: 'Tava vieta ir piedāvāta kanālā. Tā paliek tava, līdz kāds to ieņem.',
    quit: 'Pamest spēli',
    quitWarning:
      'To nevarēs atsaukt, un tavu vietu pēc tam neviens nevarēs ieņemt. Pārējiem labāk noderētu aizstājējs.',
    quitSure: 'Jā, pamest',
    quitDone: 'Tu pameti spēli.',
    hostPanel: 'Rīkotāja panelis',
    kept: '✅ Prieks tevi redzēt! Vieta paliek tev.',
    agreed: '✅ Tu piekrīti.',
  },
  hosting: {
    asks: {
      replace: 'Kura vietu piedāvāt aizstājējam? Lai norādītu arī aizstājēju, izmanto `/host replace`.',
      computer: 'Kuru piedāvāto vietu atdot datoram?',
      remove: 'Kuru izslēgt? Spēles kanālā ar `/host remove` var meklēt pēc vārda.',
      move: 'Uz kurieni pārcelt spēli? Ja kanāla sarakstā nav, izpildi tajā `/host move`.',
      transfer: 'Kurš būs rīkotājs? Ja šī cilvēka sarakstā nav, izmanto `/host transfer`.',
      finish: 'Vai šī kārta lai būtu pēdējā? Visiem to paziņos, un izvēli vēl varēs mainīt. To nevarēs atsaukt.',
      end: 'Vai beigt spēli tagad, bez uzvarētāja?',
    },
    sure: 'Jā, beigt',
    removal: { ask: (name) => `**${name}**: vai izslēgt no spēles? To nevarēs atsaukt.`, sure: 'Jā, izslēgt' },
    finish: {
      lost: 'Vai beigt spēli tagad? Tai nebūs ne uzvarētāja, ne punktu, ne analīzes, ne izklājlapu.',
      offer: 'Vai arī pasludini šo kārtu par pēdējo, un tas viss būs, tiklīdz tā beigsies.',
      sure: 'Lai šī kārta ir pēdējā',
    },
  },
  script: {
    attached: 'Šeit ir visa spēle. `invisible-hand replay` to izspēlē vēlreiz, gājienu pa gājienam.',
    sealed: 'Šīs spēles izvēles ir slepenas, tāpēc tai nav pieraksta.',
  },
  privacy: {
    attached: 'Šeit ir viss, ko es par tevi glabāju.',
    warning: [
      'Es no visām spēlēm izņemšu tavu vārdu un Discord ID, bet tavas pašreizējās vietas piedāvāšu aizstājējiem. Tavi gājieni paliks bez vārda, lai citu spēles būtu pilnīgas.',
      'Izdzēsīšu arī tavas sarunu rindas, jautājumus un to, ko no tevis dzirdējuši datorspēlētāji. Citu rakstītais paliks nemainīts līdz spēles beigām, pat ja tajā ir tavs vārds.',
      'Ziņas, ko jau esmu nosūtījis, paliks Discord, bet agrākajās rezerves kopijās tavi dati paliks, līdz tās izdzēsīs. To nevarēs atsaukt.',
    ],
    confirm: 'Aizmirst mani',
    unfinished: 'Man pašlaik neizdevās tevi aizmirst līdz galam. Es mēģināšu vēlreiz, un tev nekas vairs nav jādara.',
    forgotten: 'Es tevi aizmirsu. Spēle, kas vēl rit, līdz savām beigām glabā tikai tavu ID.',
  },
  setup: {
    title: 'Iestatījumu pārbaude',
    moderatorsOnly: 'Tam vajag atļauju Manage Server.',
    ready: '✅ Šajā kanālā es varu vadīt spēles.',
    notReady: 'Šajā kanālā es vēl nevaru vadīt spēles. Man vajag:',
    missing: (names) =>
      `Šajā kanālā man vajag **${names.join(', ')}**. Moderators to var atļaut sadaļā **Edit Channel → Permissions**; \`/setup check\` parāda, kā.`,
    privateThread: (me) =>
      `Šis pavediens ir privāts, un manis tajā nav, tāpēc nevaru šeit rakstīt. Uzraksti šeit ziņu, kurā piemini ${me}: tā mani pievienos. Tad mēģini vēlreiz.`,
    whereToClick:
      'Atver šī kanāla izvēlni (turi nospiestu tā nosaukumu vai uzklikšķini ar labo pogu) → **Edit Channel** → **Permissions**. Pievieno mani pie dalībniekiem un atzīmē katru atļauju.',
    // People have to find these in Discord's own menus.
    permissions: en.setup.permissions,
    why: {
      ViewChannel: 'lai šeit vispār ko darītu',
      SendMessages: 'lai rakstītu spēles ziņas',
      ReadMessageHistory: 'lai pēc restarta nevienu ziņu nenosūtītu divreiz',
      Connect: 'lai lasītu balss kanāla tērzēšanu. Sarunai es nekad nepievienojos',
      AttachFiles: 'diagrammām un izklājlapām',
      CreatePublicThreads: 'lai katrai ekonomikai vai galdam būtu savs pavediens',
      SendMessagesInThreads: 'lai spēlētu pavedienos',
    },
    saved: '✅ Saglabāts. Šie iestatījumi attieksies uz turpmāk atvērtajām spēles istabām.',
    savedForAll: '✅ Saglabāts. Tas ir spēkā uzreiz, arī jau sāktajām spēlēm.',
    language: (name) => `Valoda: **${name}**`,
    zone: (zone) => `Laika josla: **${zone}**`,
    quiet: (from, to) => `Klusās stundas: **no ${from} līdz ${to}**`,
    noQuiet: 'Klusās stundas: **nav**',
    hostRole: (role) => `Spēles drīkst rīkot: ${role} un moderatori`,
    anyoneHosts: 'Spēles drīkst rīkot: **ikviens**',
    relay: (on) => `Cilvēku rakstītā nodošana tālāk: **${on ? 'ieslēgta' : 'izslēgta'}**`,
    history: (days) => `Pabeigtās spēles glabāju **${counted(days, 'dienu', 'dienas')}**`,
    badZone: (typed) => `Laika joslu „${typed}” es nezinu. Ieraksti tuvāko lielo pilsētu un izvēlies no saraksta.`,
    badQuiet: (typed) => `Nesaprotu, kuras stundas ir „${typed}”. Mēģini 22:00-08:00, no 22 līdz 7 vai nav.`,
    quietTooLong: (most) => `Klusajām stundām jāilgst no vienas minūtes līdz ${counted(most, 'stundai', 'stundām')}.`,
  },
  alerts: {
    backup:
      '⚠️ **Šodienas dublējums neizdevās.** Spēles turpinās, un es mēģinu vēlreiz katru stundu. Iemesls ir manā žurnālā, un `invisible-hand doctor` pārbauda disku.',
    damage:
      '⚠️ **Mana datubāze ir bojāta.** Vecākie dublējumi ir saglabāti. Apturi mani un atjauno jaunāko ar `invisible-hand restore`.',
    disk: '⚠️ **Mans disks ir gandrīz pilns.** Kad tas būs pilns, nevienu gājienu nevarēs saglabāt. Palielini disku vai pārvieto no tā vecos dublējumus.',
    quarantine:
      '⚠️ **Discord mani ir ievietojis karantīnā aizdomās par surogātziņām,** tāpēc nevaru rakstīt privāti nevienam jaunam. Spēles turpinās caur paneli. Pārsūdzi to Discord izstrādātāju atbalstā un samazini `DISCORD_NEW_DMS_PER_MINUTE`.',
    downtime:
      '⚠️ **Es nedarbojos vai nevarēju sasniegt Discord ilgāk par stundu.** Esmu atpakaļ, un spēlēm šis laiks ir atdots. Ja tu mani neapturēji, ieskaties mana servera žurnālā.',
  },
  report: {
    button: 'Ziņot par problēmu',
    label: 'Kas nogāja greizi?',
    hint: 'To saņems šī bota uzturētājs kopā ar tavu vārdu un vietu, no kuras raksti.',
    empty: 'Ziņojums bija tukšs, tāpēc nekas netika nosūtīts.',
    sent: '✅ Nosūtīts šī bota uzturētājam. Paldies!',
    tooMany: (most) =>
      `Tavs ziņojums **nav nosūtīts**: pēdējā laikā to bijis par daudz, un katrs stundā var nosūtīt ne vairāk kā ${most}. Nokopē to un mēģini vēlāk.`,
    undelivered:
      'Tavs ziņojums **nav nosūtīts**: nevaru sasniegt šī bota uzturētāju. Nokopē to un mēģini vēlāk vai jautā šī servera moderatoram.',
    title: 'Ziņojums par problēmu',
    from: (who) => `Sūtītājs: ${who}`,
    place: (server, channel) => `Vieta: ${server}, ${channel}`,
  },
  help: {
    aboutData: 'Lai uzzinātu, ko es par tevi glabāju, zemāk izvēlies **Privātums**.',
    policy: 'Privātuma politika',
    more: 'Lasīt vēl…',
    reads: {
      mention:
        'Lasu tikai man sūtītās privātās ziņas un ziņas, kurās esmu pieminēts. Spēles kanālā redzu, kurš raksta, bet ne to, ko raksta.',
      plain:
        'Lasu man sūtītās privātās ziņas un, lai atrastu balsis, visu, kas rakstīts spēles kanālā un tā pavedienos. Kanāla tekstu neglabāju un žurnālā neierakstu. Discord man sūta arī visu citu man redzamo kanālu tekstu, bet to es atmetu nelasītu.',
    },
    start: {
      title: 'Kā sākt',
      lines: [
        'Es vadu divas spēles par tirgu. Viens ieraksta komandu, un pārējie var spēlēt, spiežot pogas.',
        '',
        '`/cartel` atver spēli **Kartelis**: atrodi slepeno karteli, pirms tas izputina tirgu. No 6 līdz 16 spēlētājiem.',
        '`/economy` atver spēli **Finanšu gads**: desmit kārtas būvē, dalies vai zodz. No 5 līdz 200 spēlētājiem.',
        'Spēles ilgst vairākas dienas, ja vien neizvēlies `pace: live`. Trūkst cilvēku? **Aizpildīt un sākt** pieliek datorspēlētājus. „Kartelī” tie arī strīdas: atbildi uz to ziņu vai spied **Runāt**.',
        '',
        'Tavi noslēpumi un gājieni ir panelī. To saņem privātā ziņā, un **Mans panelis** vai `/me` to atver jebkurā brīdī. Gājienu vari man arī uzrakstīt privāti, vārdu nelokot, piemēram, `zagt Anna`.',
        '`/status` parāda spēles stāvokli vai atrod spēles istabu, un ar `/vote` balso. Lai pamestu spēli vai atrastu aizstājēju, panelī spied **Vairāk**.',
        '',
        'Teksts latviešu valodā ir mašīntulkojums, tāpēc tajā var būt kļūdas. Komandu nosaukumi paliek angliski.',
      ],
    },
    rulings: {
      title: 'Mūsu precizējumi',
      intro: 'Drukātie noteikumi dažus jautājumus atstāj atklātus. Šīs atbildes ir mūsu.',
    },
    hosting: {
      title: 'Rīkošana un vadīšana',
      lines: [
        '`/host panel` rāda visas rīkotāja iespējas kā pogas. Katru iejaukšanos paziņo un beigās uzskaita. Neviens nevar izvēlēties lomas, izdarīt gājienu cita vietā vai labot žetonus.',
        '',
        '**Rīkotājs, kurš spēlē**, reizi posmā var to apturēt un pagarināt. Lai virzītu tālāk, aizstātu, izslēgtu vai beigtu, vajag palikušo spēlētāju vairākumu vai moderatoru, kurš nespēlē.',
        '',
        '**Vadītājs** („Finanšu gadā” grāmatvedis) nespēlē, bet pirmais redz katru rītu vai kārtu un spiež Atklāt vai Izdalīt. Vadītāja panelī ir katrā solī nolasāmais teksts un spēlētāju privātie jautājumi. Ar `clock: False` vadītājs pats virza katru posmu.',
      ],
    },
    privacy: {
      title: 'Privātums',
      lines: [
        'Es glabāju tavu Discord ID, vārdu, kāds tas bija pievienošanās brīdī, tavus gājienus, solījumus un rezultātus, to, kad un kā atstāji vietu, tavus klubus un pieteikšanos to spēlēm, mūsu privātās sarakstes ID un to, par kurām spēlēm lūdzi paziņot. Sarunas, jautājumus vadītājam, sekošanu spēlei, minējumus un to, ko no tevis teiktā sapratuši datorspēlētāji, izdzēšu, kad spēle beidzas.',
        'Šī bota uzturētājs var lasīt tā datubāzi, arī noslēpumus.',
        'Pabeigtās spēles izdzēšu pēc gada, ja serveris nav izvēlējies citādi. Ja mani izņem no servera, pēc 30 dienām izdzēšu visu.',
        '`/privacy data` atsūta tavus datus, bet `/privacy forget` tos izdzēš.',
        'Ja tevi aizmirstu, es varu gadu glabāt datumu un tava ID jaucējkodu, lai pēc rezerves kopijas atjaunošanas tevi aizmirstu vēlreiz.',
        'Lai ko labotu vai sūdzētos, spied **Ziņot par problēmu**. Ziņojumu es nododu tālāk un kopiju neglabāju.',
      ],
    },
  },
};
