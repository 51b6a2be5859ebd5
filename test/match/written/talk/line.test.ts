import { afterEach, describe, expect, test, vi } from 'vitest';
import { LEXICON } from '../../../../src/match/written/talk/lexicon.js';
import { readLine } from '../../../../src/match/written/talk/line.js';
import { Phrases, phrases } from '../../../../src/match/written/text/phrases.js';
import { tokenise } from '../../../../src/match/written/text/tokens.js';
import { cartelOf } from '../../../support/match.js';
import { heard, tableOf } from './labels.js';

afterEach(() => vi.restoreAllMocks());

/** Each row is a text, then `=>` and what it says. Ana speaks, and a reply is to Abacus. */
function reads(name: string, where: string, rows: string, table?) {
  const cases = rows
    .trim()
    .split('\n')
    .map((row) => row.split('=>').map((part) => part.trim()));
  describe(name, () =>
    test.each(cases)('%s', (text, meant) => expect(heard(text, where, table).join('; ')).toBe(meant)),
  );
}

reads(
  'accusing and defending',
  'reply',
  `
  ur so sus => accuse Abacus
  I just think you jumped the gun => accuse Abacus
  who are you voting for => ask-whom
  do you agree? => ask-whom
  why dont you believe me => ask-whom Ana
  gus & flo are mafia => accuse Gus; accuse Flo
  its not gus its flo => defend Gus; accuse Flo
  i dont think gus is innocent => accuse Gus
  stop voting me => defend Ana
  gus or flo is clean =>
  gus is sus. gus is town =>
  gus is sus. gus is sus => accuse Gus
  Jānis man šķiet aizdomīgs => accuse Jānis`,
);

reads(
  'reasons',
  'table',
  `
  flo is sus because she claimed cop => accuse Flo claimed
  gus voted for me, thats scummy => accuse Gus voted Ana
  gus voted for flo =>
  gus is quiet => accuse Gus silent
  gus isnt quiet =>
  gus is quiet but i trust him => defend Gus
  gus is sus, he was quiet yesterday => accuse Gus`,
);

reads(
  'claims and reports',
  'reply',
  `
  I am the Council and I checked Bolt last night. He is in the cartel. => claim council; report-inspection Bolt cartel night3
  checked gus n1, clean. checked flo n2 and shes mafia => report-inspection Gus clean night1; report-inspection Flo cartel night2
  im the cop, gus is mafia => claim council; report-inspection Gus cartel
  im the cop and i think gus is mafia => claim council; accuse Gus
  i checked gus but flo is mafia => accuse Flo
  i didnt check gus but hes clean => defend Gus
  one of gus and flo is cartel => accuse Gus; accuse Flo
  im the whistelblower => claim whistleblower
  maybe im the bank =>
  im the cop? =>
  es esmu banka => claim bank`,
);

reads(
  'confessions',
  'table',
  `
  im mafia and flo is my partner => confess Flo
  flo is my partner =>
  lol im mafia => chat laugh
  im mafia? =>
  im so sus =>
  its me =>`,
);

reads(
  'votes',
  'reply',
  `
  Please switch to Elbow => urge Elbow
  why dont we vote flux => urge Flux
  im voting gus => accuse Gus
  dont vote me vote gus => defend Ana; urge Gus
  i wont vote for flo =>
  did you vote gus =>
  voting gus is a mistake =>`,
);

reads(
  'questions',
  'reply',
  `
  why did you vote Elbow yesterday? => ask-why Elbow day2
  why do you think im mafia => ask-why Ana
  why didnt you vote gus =>
  do you trust me => ask-whom Ana
  its gus? => ask-whom Gus
  Flo is it Gus? => to Flo; ask-whom Gus
  ask flo about Gus => to Flo; ask-whom Gus
  its gus, right? => accuse Gus
  vai tu esi kartelī? => ask-whom Abacus
  how many players are left => ask-fact who-left`,
);

reads(
  'agreeing',
  'reply',
  `
  yes => agree
  you are wrong about me => disagree
  im with flo => agree Flo
  i was wrong about gus =>`,
);

reads(
  'plans',
  'room',
  `
  kill gus and blame flo => plan-pick Gus; urge Flo
  ill be the council, you claim bank => plan-claim Ana council; plan-claim Abacus bank
  i dont want to kill flo =>`,
);

reads(
  'who is addressed and meant',
  'reply',
  `
  why did you vote me, bolt? => to Bolt; ask-why Ana
  youre lying bolt => to Bolt; accuse Bolt
  <@106> why me => to Gus; ask-why Ana
  hey gus is sus => chat greeting; accuse Gus
  gus voted flo, vote him =>
  gus is 100% mafia => accuse Gus
  fl is sus =>
  its bold =>`,
);

reads(
  'words that are not the speaker’s view',
  'table',
  `
  gus is mafia if flo is town =>
  flo said gus is sus but i trust di => defend Di
  you think gus is sus and flo is mafia =>
  "well, gus is mafia, vote gus" =>
  > gus is mafia =>
  gus is mafia jk =>
  i trust gus... not =>
  im not sure gus is mafia =>
  gus is far from clean =>
  you are sus =>`,
);

reads(
  'names that are words, or are shared',
  'table',
  `
  will is sus => accuse Will
  i will vote town => accuse Town
  will is town => defend Will
  mary is sus =>
  mary ann is sus => accuse Mary Ann`,
  tableOf(['Ana', 'Will', 'Town', 'Mary Ann', 'Mary Lou']),
);

test('nobody who has left is accused, though an inspection of them is reported', () => {
  const game = cartelOf(7)
    .atDay()
    .votes({ Gus: ['Ana', 'Bo', 'Cy', 'Di'] })
    .deadline();
  const sayings = (text: string) => game.read((draft) => readLine(draft, 2, tokenise(text)).sayings);
  expect(sayings('gus is mafia, vote gus')).toEqual([]);
  expect(sayings('i checked gus last night, he was clean')).toEqual([
    { act: 'report-inspection', seat: 6, cartel: false, night: 2 },
  ]);
});

test('in a room of two, “you” is the other, and in a larger one it is nobody', () => {
  const sayings = (players: number) =>
    cartelOf(players).read((draft) => readLine(draft, 0, tokenise('you claim cop')).sayings);
  expect(sayings(7)).toEqual([{ act: 'plan-claim', seat: 1, role: 'council' }]);
  expect(sayings(10)).toEqual([]);
});

test('no phrase has two meanings', () => {
  const all = Object.values(LEXICON).flatMap((words) => [...phrases(words).all].filter(Boolean));
  expect(all.filter((text, index) => all.indexOf(text) !== index)).toEqual([]);
});

test.each(['player 7 and ', 'player 7, ', 'i think you are not ', 'why ', 'vote player 7. '])(
  'a message of “%s” repeated is looked up twice a word at most, with 200 players',
  (piece) => {
    const { day } = tableOf(Array.from({ length: 200 }, (_, seat) => `Player ${seat}`));
    const tokens = tokenise(piece.repeat(190));
    readLine(day, 0, tokens);
    const lookedUp = vi.spyOn(Phrases.prototype, 'at');
    readLine(day, 0, tokens);
    expect(lookedUp.mock.calls.length).toBeLessThanOrEqual(2 * tokens.length);
  },
);

test('a message of more than 120 clauses is left unread', () => {
  expect([119, 120].map((more) => heard(`Gus is sus.${' ok.'.repeat(more)}`))).toEqual([['accuse Gus'], []]);
});
