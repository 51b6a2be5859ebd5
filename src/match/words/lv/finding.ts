import { counted } from '../../../lib/lv-grammar.js';
import type { finding as en } from '../en/finding.js';

export const finding: typeof en = {
  welcome: {
    title: 'Paldies par uzaicinājumu',
    intro: 'Es vadu spēles par tirgu. Viens atver spēles istabu, un pārējie spēlē, spiežot pogas.',
    game: (title, least, most, pitch) => `**${title}**, no ${least} līdz ${most} spēlētājiem. ${pitch}`,
    where: (commands) => `Pogas atver spēli šeit. Citos kanālos izmanto ${commands}.`,
    more: 'Noteikumus māca `/help`. Valodu, laika joslu un to, kas drīkst rīkot spēles, moderatori nosaka ar `/setup`.',
    play: (title) => `Spēlēt: ${title}`,
    notHere: (commands) =>
      `Šajā kanālā tu nevari rakstīt vai lietot komandas, tāpēc nevari te atvērt spēli. Izmanto ${commands} kanālā, kurā vari.`,
  },
  notify: {
    button: 'Paziņot man',
    stop: 'Vairs nepaziņot',
    offer: (title) =>
      `Nospied **Paziņot man**, un es tevi pieminēšu, kad šajā serverī atvērs spēles **${title}** istabu.`,
    on: (title, hours) =>
      `🔔 Es tevi pieminēšu, kad šajā serverī atvērs spēles **${title}** istabu, bet ne biežāk kā reizi ${hours} stundās.`,
    off: (title) => `🔕 Par spēles **${title}** istabām šajā serverī es tev neziņošu.`,
    opened: (title) => `🔔 Tepat augstāk tika atvērta spēles **${title}** istaba. Tu lūdzi par to paziņot.`,
    openedEarlier: (title, when) =>
      `🔔 Šajā kanālā tika atvērta spēles **${title}** istaba: ${when}. Tu lūdzi par to paziņot.`,
  },
  list: {
    title: 'Spēles šajā serverī',
    noneHere: 'Šajā kanālā spēles nav.',
    lobbies: '**Spēles istabas**',
    running: '**Jau notiek**',
    free: (seats) => counted(seats, 'brīva vieta', 'brīvas vietas'),
    joined: (people) => counted(people, 'dalībnieks', 'dalībnieki'),
    full: 'pilna, var stāties rindā',
    starts: (when) => `sākums: ${when}`,
    paused: 'pauze',
    tables: (count) => counted(count, 'galds', 'galdi'),
    more: (count) => `…un vēl ${count}.`,
  },
};
