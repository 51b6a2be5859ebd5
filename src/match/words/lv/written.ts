import { counted } from '../../../lib/lv-grammar.js';
import type { written as en } from '../en/written.js';

export const written: typeof en = {
  offerPromise: 'Izklausās pēc solījuma. Nekas vēl nav saglabāts. Pieskaries, lai apsolītu, un to redzēs visi.',
  unclear: 'Īsti nesapratu, ko tu domāji, tāpēc **nekas nav saglabāts**. Nospied to, ko gribi.',
  whichGame: 'Tas der vairākām spēlēm, tāpēc **nekas nav saglabāts**. Nospied pogu pie īstās.',
  tooLong: (characters, words) =>
    `Ziņa ir par garu, tāpēc **nekas nav saglabāts**. Tajā drīkst būt ne vairāk kā ${counted(characters, 'rakstzīme', 'rakstzīmes')} un ${counted(words, 'vārds', 'vārdi')}. Tādu zīmi kā … skaita par visām, ko tā aizstāj.`,
  earlier: 'Tu to uzrakstīji pirms šī posma sākuma, tāpēc tas nav saglabāts. Ja vēl gribi, uzraksti vēlreiz.',
  saidAloud: 'Šis gājiens ir slepens, tāpēc no kanāla to nesaglabāju. Izdari to šeit vai savā panelī.',
  edited: 'Labojumi netiek skaitīti, tāpēc **nekas nemainījās**. Nospied to, ko gribi, vai uzraksti jaunu ziņu.',
  role: 'Tu pieminēji manu lomu, nevis mani, tāpēc Discord man tekstu nerāda un **nekas nav saglabāts**. Nospied to, ko gribi.',
  unpinged:
    'Atbildi ar izslēgtu pieminēšanu Discord man nerāda, tāpēc **nekas nav saglabāts**. Lai izdarītu gājienu, nospied to, ko gribi.',
  lead: 'Atbildēju uz to, ko rakstīji kanālā.',
  usePanel:
    'Gājieni pašlaik ir slepeni, tāpēc šeit rakstītais netiek saglabāts. Privāti tev uzrakstīt nevaru: nospied **Mans panelis**.',
  topics: {
    noVote: 'Pašlaik balsošana nenotiek.',
    playing: (count, names) => `**Vēl spēlē (${count}):** ${names}`,
    past: (phase) => `-# Šeit bija redzams spēles stāvoklis (${phase}).`,
  },
  outOfTurn: {
    lead: 'Pāris vārdu par to, ko rakstīji kanālā.',
    reminder:
      'Tu rakstīji spēles kanālā pēc izstāšanās. Līdz spēles beigām, lūdzu, atstāj kanālu tiem, kas vēl spēlē. Šis ir vienīgais atgādinājums.',
    lounge: (button) => `Izstājušies sarunājas atpūtas stūrī: nospied **Mans panelis** un tad **${button}**.`,
    desk: (names) => `Pēc izstāšanās rakstīja kanālā un saņēma atgādinājumu: ${names}.`,
  },
};
