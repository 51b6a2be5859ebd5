import { counted } from '../../../lib/lv-grammar.js';
import type { watching as en } from '../en/watching.js';

export const watching: typeof en = {
  follow: 'Sekot',
  unfollow: 'Vairs nesekot',
  offer: 'Spied **Sekot**, lai saņemtu ziņas par spēles gaitu un varētu minēt.',
  seated: 'Tev šajā spēlē ir vieta, tāpēc sekot tai nevajag.',
  full: (most) => `Šai spēlei ir ${counted(most, 'sekotājs', 'sekotāji')}, un vairāk būt nevar.`,
  followFirst: 'Minēt var tikai tie, kas šai spēlei seko vai ir no tās izstājušies.',
  looked: 'Kas ir redzējis šīs spēles noslēpumus, tas minēt nevar.',
  begun: (phase) => `Spēlē, kurai tu seko, sākas: ${phase}.`,
  ended: 'Spēle, kurai tu sekoji, ir beigusies.',
  howTo: '-# Minēt vai pārtraukt sekošanu var zem pogas **Mans panelis**.',
  yours: '**Tavi minējumi**',
  picked: (names) => `Izvēlēti: ${names}`,
  confirm: 'Saglabāt minējumu',
  saved: '✅ Tavs minējums ir saglabāts.',
  changed: 'Kopš tu sāki šo minējumu, spēle ir pavirzījusies tālāk, tāpēc tas nav saglabāts.',
};
