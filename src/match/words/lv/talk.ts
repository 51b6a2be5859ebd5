import { counted } from '../../../lib/lv-grammar.js';
import type * as en from '../en/talk.js';

export const talk: typeof en.talk = {
  button: 'Runāt',
  intro: 'Izvēlies spēlētāju, par kuru vai ar kuru runāsi. Izvēlēto publicēs tavā vārdā, un to redzēs visi.',
  introInRoom: 'Izvēlies spēlētāju, lai vienotos par plānu. Izvēlētais nonāks tikai jūsu tērzētavā.',
  about: (name) => `**${name}**. Ko teiksi?`,
  whom: (line) => `„${line}” Izvēlies trūkstošo vārdu.`,
  menus: {
    suspect: 'Turēt aizdomās, ar iemeslu',
    trust: 'Uzticēties, ar iemeslu',
    address: 'Uzrunāt',
    disclose: 'Atklāt lomu vai ziņot',
    more: 'Kas cits',
  },
  back: 'Atpakaļ',
  to: (name, line) => `@${name} ${line}`,
  said: '✅ Tevis teiktais ir kanālā.',
  saidInRoom: '✅ Tevis teiktais ir tērzētavā, tavā panelī.',
  puzzled: '-# Zem pogas **Runāt** ir viss, ko datorspēlētāji saprot.',
  withheld: '-# Discord man nerāda atbildi, ja tajā izslēgta @pieminēšana. Ieslēdz to vai spied **Runāt**.',
  defence: (name) => `${name}, ar manu balsi tu izstātos. Ko teiksi savai aizstāvībai?`,
  howToDefend: '-# Atbildi uz šo ziņu vai spied **Runāt**. Tavu aizstāvību gaidīs līdz dienas beigām.',
  playersOnly: 'Runāt var tikai tie, kas vēl ir spēlē.',
  notNow: 'Datorspēlētāji klausās tikai tad, kad notiek apspriešana.',
  nobodyListens: 'Spēlē vairs nav neviena datorspēlētāja. Vienkārši raksti kanālā.',
  gone: 'Šis spēlētājs vairs nav spēlē.',
  notOffered: 'To pašlaik nevar teikt.',
  enough: (most) =>
    `Šajā posmā tu jau saņēmi ${counted(most, 'atbildi', 'atbildes')}. Ja pateiksi ko jaunu, datorspēlētāji to joprojām dzirdēs.`,
  enoughSmallTalk: 'Šim posmam pļāpāšanas pietiks. Uz sarunām par spēli datorspēlētāji joprojām atbild.',
};

export const alone: typeof en.alone = {
  button: 'Spēlēt vienatnē',
  title: (game) => `${game} pret datoru`,
  intro:
    'Tu spēlē savā tempā, un datorspēlētāji klausās. Pārliecini viņus ar pogu **Runāt** vai atbildi uz viņu ziņām.',
  unranked: 'Šī spēle netiek ieskaitīta nevienā tabulā.',
  role: 'Tava loma',
  anyRole: 'Nejauša',
  level: 'Grūtība',
  levels: { easy: 'Viegli', normal: 'Vidēji', hard: 'Grūti' },
  start: 'Sākt',
  begun: (place) => `Tava spēle ir sākusies: ${place}. Tavu lomu parāda **Mans panelis**.`,
  already: (place) => `Tu jau spēlē vienatnē: ${place}. Vispirms pabeidz to spēli vai izbeidz to tur ar \`/host end\`.`,
};
