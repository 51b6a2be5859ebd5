import type { GuessingWords } from '../../../game.js';

export const lvGuessing: GuessingWords = {
  button: 'Uzminēt karteli',
  ask: (count) =>
    `**Kurš ir kartelī?** Izvēlies ${count} no tiem, kuru loma vēl ir slepena. Tev ir viens minējums dienā, un citi to neredz. Beigās nosaukšu to, kurš uzminēja visvairāk un visagrāk.`,
  knows: 'Tu zini, kurš ir kartelī, tāpēc minēt nevari.',
  notNow: 'Minēt varēs no pirmā rīta.',
  spent: 'Šodienas minējums ir izdarīts. Nākamo varēsi izdarīt nākamajā rītā.',
  following: 'Tu seko šai spēlei. Es tevi pieminēšu tās kanālā katru rītu un spēles beigās.',
  best: (names, score, most, phase) =>
    `🔮 **Labākais minējums:** ${names}. Uzminēti dalībnieki: ${score} no ${most} (${phase}).`,
  allWrong: '🔮 Neviens minējums netrāpīja karteļa dalībniekam.',
};
