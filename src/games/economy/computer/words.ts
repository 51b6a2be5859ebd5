import type { Catalogues } from '../../../lib/language.js';

/** What was done to the speaker, or what it did in return. None may say what it will do next. */
export type Occasion = 'steal' | 'vandalise' | 'share' | 'avenged' | 'returned';

export const remarks: Catalogues<Record<Occasion, ((name: string) => string)[]>> = {
  en: {
    steal: [
      (name) => `I saw that hand in my till, ${name}.`,
      (name) => `Those were my tokens, ${name}. I keep books, you know.`,
      (name) => `${name}, you could have built something instead.`,
      (name) => `Lock your doors, everyone. ${name} is about.`,
      (name) => `Of all the piles at this table, ${name}, why mine?`,
    ],
    vandalise: [
      (name) => `And what did that earn you, ${name}? Nothing.`,
      (name) => `I’m still sweeping up the glass, ${name}.`,
      (name) => `${name} came for my tokens and didn’t even want them.`,
      (name) => `That made nobody richer, ${name}.`,
    ],
    share: [
      (name) => `Thank you, ${name}. That did us both good.`,
      (name) => `A pleasure doing business, ${name}.`,
      (name) => `${name} shared with me. Take note, everyone.`,
      (name) => `That goes in my books in gold ink, ${name}.`,
    ],
    avenged: [
      (name) => `That was for last time, ${name}.`,
      (name) => `I did say that I’d noticed, ${name}.`,
      (name) => `Not so nice from that side, is it, ${name}?`,
    ],
    returned: [
      (name) => `One good turn deserves another, ${name}.`,
      (name) => `I hadn’t forgotten your kindness, ${name}.`,
    ],
  },
  lv: {
    steal: [
      (name) => `${name}, es redzēju to roku savā kasē.`,
      (name) => `${name}, tie bija mani žetoni. Man viss ir pierakstīts.`,
      (name) => `${name}, tu taču varēji kaut ko uzbūvēt.`,
      (name) => `Slēdziet durvis! Apkārt staigā ${name}.`,
      (name) => `${name}, kāpēc tieši mana kaudzīte?`,
    ],
    vandalise: [
      (name) => `${name}, un ko tu ar to nopelnīji? Neko.`,
      (name) => `${name}, es vēl joprojām slauku lauskas.`,
      (name) => `${name} nāca pēc maniem žetoniem un tos pat negribēja.`,
      (name) => `${name}, no tā neviens nekļuva bagātāks.`,
    ],
    share: [
      (name) => `Paldies, ${name}! Tas nāca par labu mums abiem.`,
      (name) => `${name}, ar tevi ir prieks sadarboties.`,
      (name) => `${name} ar mani padalījās. Ņemiet piemēru!`,
      (name) => `${name}, to es ierakstīšu ar zelta burtiem.`,
    ],
    avenged: [
      (name) => `${name}, tas tev par iepriekšējo reizi.`,
      (name) => `${name}, es taču teicu, ka pamanīju.`,
      (name) => `${name}, no tās puses nav tik patīkami, vai ne?`,
    ],
    returned: [(name) => `${name}, dots devējam atdodas.`, (name) => `${name}, tavu laipnību es neaizmirsu.`],
  },
};
