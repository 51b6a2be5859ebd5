import { nth } from '../../../../lib/lv-grammar.js';
import { numbers } from '../../../../lib/numbers.js';
import type { enDebrief } from '../en/debrief.js';

const { amount, counted } = numbers.lv;

export const lvDebrief: typeof enDebrief = {
  title: 'Spēles analīze',
  heading: '**Vai tirgus balsis atrada karteli?**',
  noVotes: 'Nevienas balsošanas beigās tirgus nebija nosaucis nevienu spēlētāju, tāpēc nav ko salīdzināt ar minēšanu.',
  poll: (name, hits, votes, blind) => `${name}: kartelim trāpīja **${hits} no ${votes}**. Minot: **${amount(blind)}**.`,
  working: (votes, members, choices, blind) =>
    `${counted(votes, 'balss', 'balsis')} × ${counted(members, 'dalībnieks', 'dalībnieki')} ÷ ${choices} iespējamie vārdi ≈ ${amount(blind)}`,
  more: (count) => `…un vēl ${count}.`,
  total: (hits, votes, blind) => `Kopā trāpīja **${hits} no ${votes}**, bet minot trāpītu **${amount(blind)}**.`,
  verdicts: {
    better: 'Tirgum veicās labāk nekā minot.',
    level: 'Tas ir apmēram tikpat, cik minot.',
    worse: 'Tirgum veicās sliktāk nekā minot.',
  },
  method:
    'Skaitītas balsis, kas bija spēkā balsošanas beigās, bez atturēšanās un paša karteļa balsīm. Pārbaudi tās sadaļā Vēsture. Ar vienu spēli nepietiek, lai prasmi atšķirtu no veiksmes.',
  chart: { title: 'Balsis, kas trāpīja kartelim', votes: 'Tirgus balsis', blind: 'Akli minot' },
  discuss: '**Pārrunām**',
  questions: {
    silenced: (name, day) =>
      `${name} ${nth(day, 'dienā')} balsoja pret karteļa dalībnieku un tajā pašā naktī bankrotēja. Arī īsti karteļi soda tos, kas tiem pretojas, ar cenu kariem un boikotiem. Kas ļautu mazam uzņēmumam droši par to ziņot?`,
    rescued: (name, night) =>
      `Karteļa mērķis ${nth(night, 'naktī')} bija ${name}, bet uzņēmumu izglāba aizdevums. Īsti karteļi paļaujas, ka mazam konkurentam nauda beigsies pirmajam. Kas vēl palīdzētu uzņēmumam izturēt ilgāk par tiem?`,
    alone:
      'Šajā kartelī bija tikai viens dalībnieks. Pēc īsta likuma viens uzņēmums nevar būt kartelis, bet tas var ļaunprātīgi izmantot dominējošo stāvokli, lai izspiestu konkurentus. Kur beidzas sīva konkurence un sākas ļaunprātība?',
    unwatched: (night) =>
      `Padome bankrotēja ${nth(night, 'naktī')}, un nevienam nepateica, ka pārbaudes ir beigušās. Īsti karteļi rodas tur, kur uzņēmumi domā, ka neviens neskatās. Kā mainītos tirgus, ja tie to zinātu droši?`,
    formed: (members, players, bankrupt) =>
      `Tikai ${members} uzņēmumi no ${players} slepeni vienojās un noveda līdz bankrotam ${counted(bankrupt, 'konkurentu', 'konkurentus')}. Īsti karteļi visvieglāk rodas tur, kur daži uzņēmumi pārdod vienu un to pašu un bieži tiekas. Kuri tirgi tavā apkaimē ir tādi?`,
    idle: 'Kartelis nevienu nenoveda līdz bankrotam. Arī īstam kartelim jāvienojas par plānu un pie tā jāturas, lai gan katrs dalībnieks iegūtu, pārdodot lētāk par pārējiem. Kāpēc šādu vienošanos ir grūti panākt un noturēt?',
    betrayed: (voter, partner, day) =>
      `${voter} ${nth(day, 'dienā')} balsoja pret savu karteļa partneri: ${partner}. *Iecietības programma* ļauj pirmajam īsta karteļa dalībniekam, kurš atzīstas, izvairīties no naudas soda. Vai tas ir taisnīgi, un kā tas ietekmē uzticēšanos kartelī?`,
    inStep: (name, day) =>
      `Visi karteļa dalībnieki, kas ${nth(day, 'dienā')} kādu nosauca, nosauca vienu un to pašu: ${name}. Īstus karteļus pamana, kad piedāvājumi vai cenu kāpumi ir pārāk līdzīgi. Kā slepenu vienošanos atšķirt no konkurentiem, kas vienkārši domā līdzīgi?`,
    scattered: (day) =>
      `Karteļa dalībnieki ${nth(day, 'dienā')} balsoja atšķirīgi, it kā būtu sveši. Īsti karteļi iesniedz piedāvājumus, kam jāzaudē, lai iepirkumā šķietami būtu konkurence. Kāda likumsakarība tos nodotu daudzos iepirkumos?`,
    hidden:
      'Nevienas balsošanas beigās divi karteļa dalībnieki nebija nosaukuši spēlētāju, tāpēc balsīs likumsakarību neredz. Arī īsti karteļi cenšas neatstāt pēdas. Kur tu tās meklētu: cenās, piedāvājumos vai tajā, kurš ar ko tiekas?',
    raided: (name, night) =>
      `Padome ${nth(night, 'naktī')} ar savu vienīgo pārbaudi pieķēra dalībnieku: ${name}. Arī īsta iestāde var pārmeklēt tikai dažus uzņēmumus un ierodas bez brīdinājuma. Pēc kādām pazīmēm tai jāizlemj, pie kurām durvīm klauvēt?`,
    fooled: (name, night) =>
      `Padomes pārbaudē ${nth(night, 'naktī')} ${name} aizdomas neradīja. Īstu karteļu vadītāji bieži neko nepieraksta. Ar ko varētu pierādīt vienošanos, kas nekad nav uzrakstīta?`,
    convinced: (name, night) =>
      `Padome ${nth(night, 'naktī')} uzzināja, ka ${name} ir kartelī, bet izslēgt varēja tikai balsojums. Arī īstai iestādei ir jāpārliecina tiesa. Kāpēc izmeklētājam nevajadzētu dot arī pēdējo vārdu?`,
    unheard: (name, night) =>
      `Padome ${nth(night, 'naktī')} uzzināja, ka ${name} ir kartelī, bet šo dalībnieku tā arī neizbalsoja. Arī īstas lietas izjūk, ja iestāde zināmo nespēj pierādīt. Kas jums būtu licis tai noticēt?`,
    tipped: (name, day) =>
      `${name} izstājās pēc balsojuma ${nth(day, 'dienā')} un bija viens no diviem vārdiem Trauksmes cēlēja pavedienā. Īsts ziņojums reti atklāj visu un var kaitēt nevainīgajiem. Kā iestādei to pārbaudīt un pasargāt ziņotāju?`,
    wronged: (name, day) =>
      `Spēlētāji ${nth(day, 'dienā')} izbalsoja godīgu tirgus dalībnieku: ${name}. Īstai iestādei kartelis ir jāpierāda, un tās lēmumu var pārsūdzēt tiesā. Ko jūs uzskatījāt par pierādījumu, un kam par tādu būtu jābūt?`,
    exposed: (name, day) =>
      `Balsojums ${nth(day, 'dienā')} bez pārbaudes atmaskoja dalībnieku: ${name}. Daudzas īstas lietas sākas ar klienta, konkurenta vai darbinieka ziņojumu. Kas šo dalībnieku nodeva, un vai tas pārliecinātu tiesu?`,
    uncaught:
      'Nevienu dalībnieku nepieķēra, un daudzus īstus karteļus nepieķer nekad. Pieņemsim, ka kartelis iegūst 1 miljonu eiro un to pieķer vienā gadījumā no pieciem. Cik lielam jābūt sodam, lai tas atturētu?',
  },
};
