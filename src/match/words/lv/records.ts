import type { records } from '../en/records.js';

export const lvRecords: typeof records = {
  buttons: { history: 'Vēsture', story: 'Viss stāsts', role: 'Lomas kārts', seal: 'Zīmogs' },
  sealTitle: 'Izlozes zīmogs',
  seal: (hash) => `🔒 Zīmogs: \`${hash}\``,
  keepSeal:
    'Ar to ikviens var pārbaudīt, ka izloze nemainās. Saglabā to. Kad spēle būs beigusies, poga **Zīmogs** parādīs rindu, no kuras tas aprēķināts.',
  opened: (text) => `🔓 Aizzīmogotā rinda: \`${text}\``,
  checkSeal: 'Tajā ir nejauša virkne un izloze pa vietām. Tās SHA-256 ir zīmogs, tātad izloze nav mainīta.',
  debrief: 'Analīze',
  post: 'Publicēt analīzi visiem',
  posted: (channel) => `✅ Analīze ir šeit: ${channel}.`,
  missing: 'Šajā spēlē nekā tāda nav.',
};
