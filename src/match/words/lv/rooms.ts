import type { rooms as en } from '../en/rooms.js';

export const rooms: typeof en = {
  offer: '**Nekas vēl nav nosūtīts.** Nospied pogu, lai nodotu šo tālāk:',
  orSend: 'Vai arī nodod to tālāk tā, kā uzrakstīji:',
  speechIsPublic: '-# Runa nonāk kanālā, kur to var lasīt visi.',
  straightOn: (phase) =>
    `-# Līdz šī posma (${phase}) beigām šeit rakstītais nonāk tur uzreiz. Ja to var saprast arī citādi, es pārjautāšu.`,
  unsent: (phase) => `Šis bija piedāvājums nodot ziņu tālāk (${phase}). Ziņa netika nosūtīta.`,
  gone: 'Šī ziņa jau ir nosūtīta, vai arī tās laiks ir pagājis, tāpēc nekas vairāk nav nosūtīts.',
  withdrawn: 'Šeit bija ziņa no sarunas, kas tev tika slēgta, pirms ziņa pienāca.',
  earlier: 'Tu to uzrakstīji pirms šī posma sākuma, tāpēc tas nav nosūtīts. Ja vēl gribi, uzraksti vēlreiz.',
  howToAnswer: '-# Kamēr šī saruna ir atvērta, vari atbildēt, rakstot man šeit.',
  earlierLines: '-# Vairāk no sarunas rāda poga **Ieskatīties**.',
};
