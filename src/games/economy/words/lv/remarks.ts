import type { enRemarks } from '../en/remarks.js';

export const lvRemarks: typeof enRemarks = {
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
};
