import type { times as en } from '../en/times.js';

export const times: typeof en = {
  fromNow: (length) => `līdz tam ${length}`,
  skipped: 'pulksteni pagriež, un ierakstītā laika nav',
  orInstead: 'Ja domāji citu laiku, izvēlies to zemāk.',
  past: (time) => `Sākums: ${time} jau ir pagājis.`,
  needsTime: (typed) => `Sākums: cikos „${typed}”? Pieliec laiku, piemēram, „${typed} 19:00”.`,
  noSuchDate: (typed) => `Sākums: „${typed}” neder, jo tajā mēnesī tāda datuma nav.`,

  everyDayAt: (time) => `Katru dienu ${time}`,
  noDaily: 'Bez noteikta laika',
  badDaily: (label, typed) => `${label}: nesaprotu, cikos ir „${typed}”. Mēģini 20:00, 20.30 vai nav.`,
  dailyInQuiet: (label, time, from, to) =>
    `${label}: ${time} ir šī servera klusajās stundās, no ${from} līdz ${to}. Izvēlies laiku ārpus tām.`,
  daily: (time, zone) => `Visi termiņi beidzas plkst. **${time}** (${zone}).`,
  yourTime: (time) => `Pēc tava pulksteņa: ${time}.`,
  shortestDaily: (length) => `Ja posmam atliktu mazāk nekā ${length}, tas ilgst līdz nākamajai dienai.`,
  roundedTo: (length) => `Ar dienas termiņu sanāk ${length}.`,
  dayEach: 'Katrs posms ilgst vienu dienu.',
  downtimeDaily: (length) => `Es biju prom (${length}). Visi saglabātie gājieni paliek spēkā.`,
  lateDaily: (length) => `Šis posms jūs sasniedza ar kavēšanos: ${length}.`,

  quietHours: (from, to) => `No ${from} līdz ${to}`,
  noQuietHours: 'Bez klusajām stundām',
  timeThere: (time) => `tagad ${time}`,
  whichZone: (typed, zones) =>
    `„${typed}” nav viena noteikta laika josla. Vai domāji ${zones}? Ieraksti pilsētu un izvēlies no saraksta.`,
  or: ' vai ',
  twoZones: (first, second) => `Laiks ir joslā ${first}, bet norādītā laika josla ir ${second}. Atmet vienu no tām.`,
  partsOfDay: ['naktī', 'no rīta', 'pēcpusdienā', 'vakarā'],
};
