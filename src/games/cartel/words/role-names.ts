import type { RoleName } from '../../game.js';

export const roleNames: RoleName[] = [
  {
    id: 'cartel',
    cartel: true,
    names: { en: 'member, members, goon', lv: 'biedrs, biedre, biedri, dalībnieks, dalībniece, dalībnieki' },
  },
  { id: 'ringleader', cartel: true, names: { en: 'ringleader, ring leader, godfather', lv: 'barvedis, barvede' } },
  {
    id: 'council',
    cartel: false,
    reports: 'inspection',
    names: {
      en: 'council, competition council, counsel, cop, detective, sheriff, inspector, investigator, seer',
      lv: 'padome, padomi, konkurences padome, konkurences padomi, detektīvs, policists',
    },
  },
  {
    id: 'bank',
    cartel: false,
    names: { en: 'bank, banker, doc, doctor, medic, healer', lv: 'banka, banku, baņķieris, ārsts' },
  },
  {
    id: 'whistleblower',
    cartel: false,
    reports: 'clue',
    names: { en: 'whistleblower, whistle blower, wb', lv: 'trauksmes cēlējs, trauksmes cēlēja, trauksmes cēlēju' },
  },
  {
    id: 'entrepreneur',
    cartel: false,
    names: {
      en: 'entrepreneur, businessman, businesswoman, vanilla, vanilla town, vt, townie, villager, civilian, citizen, bystander',
      lv: 'uzņēmējs, uzņēmēja, uzņēmēju',
    },
  },
];
