import { counted } from '../../../lib/lv-grammar.js';
import type { host as en } from '../en/host.js';

export const host: typeof en = {
  host: 'Rīkotājs',
  panelTitle: (role, phase) => `Panelis (${role}): ${phase}`,
  advice: 'Katru tavu iejaukšanos paziņo kanālā un uzskaita spēles beigās.',
  playingAdvice:
    'Spēles iznākums skar arī tevi. Reizi posmā vari to apturēt un pagarināt. Par virzīšanu tālāk, aizstāšanu, izslēgšanu un beigšanu lemj spēlētāji, un ieskatīties tu nevari.',
  onlyYou: '**To redzi tikai tu:**',
  readAloud: '**Nolasi skaļi:**',
  refresh: 'Atsvaidzināt',
  theTable: 'Spēlētāju vairākums',
  logTitle: '**Rīkotāja žurnāls**',
  says: (name) => `📣 **${name}** saka:`,
  saidEnough: (most) => `Vienā fāzē nododu ne vairāk kā ${most} ziņas, un tās ir izmantotas. Raksti kanālā.`,
  done: '✅ Darīts.',
  peeked: 'Spēlētājiem ir paziņots, ka tu ieskatījies.',

  hostOnly: 'To var tikai šīs spēles rīkotājs, vadītājs vai kāds, kam tās serverī ir atļauja Manage Server.',
  narratorOnly: 'To dara vadītājs, kurš pats nespēlē. Drīz tas notiks automātiski.',
  playersCannotPeek: 'Tas, kuru skar spēles iznākums, nedrīkst ieskatīties tās noslēpumos.',
  extensionTooLong: 'Rīkotājs, kurš spēlē, var posmu pagarināt ne vairāk kā par tā paša ilgumu.',
  alreadyPaused: 'Spēle jau ir apturēta.',
  notPaused: 'Spēle nav apturēta.',
  notYourPause: 'Spēli apturēja kāds, kurš pats nespēlē, tāpēc rīkotājs, kurš spēlē, to atsākt nevar.',
  noClock: 'Šai spēlei nav pulksteņa, tāpēc nav ko pagarināt.',
  noRounds: 'Šo spēli spēlē, līdz kāds uzvar, tāpēc tai nav pēdējās kārtas. `/host end` to beidz bez uzvarētāja.',
  tooLateToFinish: (release) =>
    `Šī kārta ir slēgta, tāpēc neviens vairs nevarētu mainīt izvēli. Pēc pogas **${release}** par pēdējo varēs pasludināt nākamo.`,
  noStandings: 'Šai spēlei nav rezultātu tabulas. `/status` rāda, cik tālu tā ir.',
  standingsShown: (channel) => `✅ Stāvoklis ir redzams šeit: ${channel}. Atver attēlu, lai tas aizpilda ekrānu.`,
  standingsFollow: 'Šis stāvoklis tiek atjaunots pēc katras kārtas.',
  standingsOver: 'Stāvoklis tika noņemts, kad spēle beidzās.',
  standingsMoved: 'Stāvoklis ir pārcelts zemāk kanālā.',
  alreadyEnded: (phase) => `Šis posms (${phase}) jau bija beidzies, tāpēc nekas nemainījās.`,
  justOpened: (phase) =>
    `Spēle pavirzījās uz priekšu pati, un tikko sākās jauns posms (${phase}). Lai beigtu arī to, pēc dažām sekundēm mēģini vēlreiz.`,
  moveHow: 'Lai spēli pārceltu, izpildi `/host move` kanālā, kurā tai jāturpinās.',
  transferHow: 'Lai spēli nodotu, tās kanālā izpildi `/host transfer` un norādi jauno rīkotāju.',
  finished: (channel) => `Spēle ir beigusies, un rezultāts ir kanālā ${channel}. Paldies, ka to vadīji!`,
  movedHere: 'Jūsu spēle ir pārcelta uz šo kanālu.',
  needsMending: 'Tava spēle tika apturēta problēmas dēļ.',
  movedTo: (channel) => `Šī spēle ir pārcelta uz ${channel}.`,
  newNarrator: (name, role) => `Jaunais ${role.toLowerCase()} ir **${name}**, un redz noslēpumus.`,
  noNarrator: (role) => `${role} spēli vairs nevada, tāpēc laiku skaitu es.`,
  noLongerNarrator: 'Spēle ir nodota kādam citam.',

  petition: (needed) =>
    `Spēles iznākums skar arī rīkotāju, tāpēc jāpiekrīt ${counted(needed, 'palikušajam spēlētājam', 'palikušajiem spēlētājiem')}.`,
  agreed: (count, names) => `**Piekrīt: ${count}** ${names}`,
  agree: 'Piekrītu',
  putToTable:
    'Spēles iznākums skar arī tevi, tāpēc vajag palikušo spēlētāju vairākumu vai moderatoru, kurš nespēlē. Es pajautāju spēlētājiem.',
  petitionClosed: 'Šis jautājums spēlētājiem ir slēgts.',

  afterPractice: 'Pēc izmēģinājuma pulkstenis gaida rīkotāju, kurš to palaiž ar **Turpināt** vai `/host resume`.',
  pauseRanOut: 'Pauze ir beigusies, un spēle turpinās.',
  cutOff: '⏸️ Uz brīdi zaudēju piekļuvi spēles kanālam, tāpēc apturēju pulksteni.',
  rejected:
    'Discord neļāva man šeit publicēt ziņu, iespējams, AutoMod noteikuma dēļ. Spēle turpinās: skati `/status` un **Mans panelis**.',
  undelivered: {
    channel:
      'Discord atkārtoti neizdodas publicēt vienu manu ziņu, tāpēc tās šeit var trūkt. `/status` rāda, kas notiek pašlaik.',
    dm: 'Discord atkārtoti neizdodas nogādāt vienu mūsu ziņu, tāpēc tās var trūkt. `/me` rāda tavu paneli un to, kas ir saglabāts.',
  },
  unread:
    'Man neizdevās izlasīt visu, kas šeit rakstīts manas prombūtnes laikā, tāpēc kādas tā laika balss var trūkt. Pārbaudi savējo un, ja vajag, nobalso vēlreiz.',
  regained: 'Es atkal varu šeit rakstīt, un spēle turpinās.',
  fault:
    'Spēlē radās kļūme, un tā ir apturēta. Visi saglabātie gājieni paliek spēkā. Rīkotājs var mēģināt `/host resume` vai `/host end`.',
  stopped: {
    channel:
      '⚠️ Es nevaru rakstīt šīs spēles kanālā. Izlabo to un spied **Turpināt** vai citā kanālā izpildi `/host move`.',
    fault: '⚠️ Spēlē radās kļūme. Spied **Turpināt**, lai mēģinātu vēlreiz.',
  },
  lost: {
    'no-channel':
      'Tavas spēles kanāls ir izdzēsts, tāpēc tā ir apturēta. Lai turpinātu, tu vai jebkurš spēlētājs var citā kanālā izpildīt `/host move`.',
    'no-permission':
      'Es nevaru rakstīt tavas spēles kanālā, tāpēc tā ir apturēta. `/setup check` tur pateiks, kas jāatļauj, un tad spēle turpināsies. Vai arī citā kanālā izpildi `/host move`.',
    removed: 'Mani izņēma no servera, tāpēc tava spēle ir apturēta. Uzaicini mani atpakaļ, un tā turpināsies.',
  },
};
