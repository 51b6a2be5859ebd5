import { afterEach, describe, expect, test, vi } from 'vitest';
import { cartel } from '../../../src/games/cartel/index.js';
import { plainContext } from '../../../src/games/plain-text.js';
import { storyCard } from '../../../src/match/cards/ending.js';
import { historyCard, roleCard, sealCard } from '../../../src/match/cards/records.js';
import { rulesCard } from '../../../src/match/cards/rules.js';
import { askForSubstitute } from '../../../src/match/play/seats/substitutes.js';
import { takeSeat, write } from '../../support/actions.js';
import { cardText, cartelOf, move, power } from '../../support/match.js';
import { NAMES } from '../../support/names.js';
import { EVERY_ROLE, inquiryOf, useDecks } from '../../support/setups.js';

afterEach(() => vi.restoreAllMocks());

const cardOf = (game, name) => cardText(game.read((draft) => roleCard(draft, game.actor(name))));
const rulesOf = (game) => cardText(game.read(rulesCard));
const debriefOf = ({ match: { state }, events, names }) =>
  cardText(cartel.reports.debrief({ state, events, names, handovers: [] }, 'en').card(10));
const out = (game, name) => {
  const { living } = cartel.rules.view(game.match.state, 'public');
  const voters = living.map((seat) => game.names[seat]).filter((each) => each !== name);
  return game.votes({ [name]: voters.slice(0, Math.floor(living.length / 2) + 1) });
};

describe('cards and panels', () => {
  test('only Classic tells its players to keep their roles to themselves', () => {
    const said = (game) => [cardOf(game, 'Flo'), rulesOf(game), game.atDay().last('Day 1')];
    for (const text of said(cartelOf(9))) expect(text).toMatch(/^(?!.*may claim).*Never disclose/s);
    for (const text of said(inquiryOf(9))) expect(text).toMatch(/^(?!.*Never disclose).*may claim any role/s);
  });

  test('each card says how to play its role, and what it stands for', () => {
    const game = inquiryOf(9);
    expect(cardOf(game, 'Ana')).toMatch(/Ringleader.*the cartel has as many.*books look clean.*In real cases/s);
    expect(cardOf(game, 'Di')).toMatch(/Bank.*win with the market.*two nights running.*In real cases/s);
    expect(cardOf(game, 'Ed')).toMatch(/Whistleblower.*names \*\*Ana\*\* and \*\*Cy\*\*.*In real cases/s);
  });

  test('partners know the Ringleader, and a lone member is told that it has none', () => {
    expect(inquiryOf(9).panel('Bo')).toContain('With you in the cartel: **Ana** (the Ringleader).');
    expect(inquiryOf(6, {}, { cartel: 1, council: 1 }).panel('Ana')).toContain('You are its only member.');
  });

  test('the Council is told no more than an inspection can show', () => {
    const inspecting = (name, deck?) => inquiryOf(9, {}, deck).does('Cy', move('inspect', name)).deadline().panel('Cy');
    expect(inspecting('Bo')).toContain('Bo **is in the cartel**.');
    expect(inspecting('Ana')).toMatch(/Ana looks \*\*honest\*\*.\n.*calls the Ringleader honest too/);
    expect(inspecting('Flo')).toContain('Flo looks **honest**.');
    expect(inspecting('Flo', { cartel: 2, council: 1 })).toContain('Flo is **not** in the cartel.');
  });

  test('the Bank is not offered last night’s borrower, and is told why', () => {
    const game = inquiryOf(9).does('Di', move('lend', 'Flo')).deadline().deadline();
    expect(game.panel('Di')).toMatch(/^(?!.*\[Flo\]).*Night 1: you lent to Flo.*You chose Flo last night.*\[Gus\]/s);
    expect(game.try('Di', move('lend', 'Flo'))).toBeRefused('twice-running');
  });

  test.each([
    ...['lend Ana', 'Lend to Ana', 'loan ana', 'save Ana', 'PROTECT Ana', 'I protect Ana'].map((text) => ['en', text]),
    ...['aizdot Ana', 'aizdodu Anai', 'glābju Anu', 'aizsargāt Anu', 'lend Ana'].map((text) => ['lv', text]),
  ])('in %s, “%s” is a loan', (language, text) => {
    const game = inquiryOf(9, { server: { language } }).does('Di', write(text));
    expect(game.match.state.choices).toEqual([{ by: 3, target: 0 }]);
  });

  test('a substitute gets the seat’s clue', () => {
    const game = inquiryOf(9).does('Ed', askForSubstitute);
    expect(game.try('Sub', takeSeat('Ed')).text).toContain('Your clue names **Ana** and **Cy**.');
  });
});

describe('what everybody knows', () => {
  test('Inquiry’s deck is announced, and Rules has its roles and no others', () => {
    const game = inquiryOf(9, {}, { ringleader: 1, cartel: 1, council: 1, bank: 1 });
    expect(game.transcript).toContain(
      '**2 cartel members**, one Competition Council and one Bank. One of the members is the Ringleader.',
    );
    expect(rulesOf(game)).toMatch(/^(?!.*Whistleblower).*our own.*one Bank and 5 entrepreneurs.*\*\*Bank\*\*: lends/s);
  });

  test('Mystery’s Rules list the decks of the deal, even if a later release has others', () => {
    useDecks('mystery', { cartel: 2, council: 1 }, { cartel: 2, council: 1, bank: 1 });
    const game = cartelOf(7, { setup: 'mystery' });
    useDecks('mystery', EVERY_ROLE);
    expect(game.transcript).toContain('the Bank may or may not be in it');
    expect(rulesOf(game).match(/^- 2.*/gm)).toEqual([
      '- 2 cartel members, one Competition Council and 4 entrepreneurs',
      '- 2 cartel members, one Competition Council, one Bank and 3 entrepreneurs',
    ]);
  });

  test('the narrator introduces the roles, and is told of the clue and of a loan that saved somebody', () => {
    const game = inquiryOf(9, { narrator: 'Nora' });
    expect(game.dms('Nora').join('\n')).toContain('The Bank lends to another player each night');
    expect(game.try('Nora', power('peek')).text).toContain('clue named **Ana** and **Cy**');
    game
      .does('Di', move('lend', 'Flo'))
      .does('Bo', move('bankrupt', 'Flo'))
      .does('Cy', move('inspect', 'Bo'))
      .deadline();
    const night = cartel.rules.close(game.match.state).events[0];
    expect(cartel.wording.narrate(night, plainContext(NAMES, 'en'))).toEqual([
      'The Bank lent to Flo.',
      'The cartel named Flo, who was saved.',
      'The Council inspected Bo: in the cartel.',
    ]);
  });
});

describe('afterwards', () => {
  const finished = (inspected = 'Ana') => {
    const game = inquiryOf(9).does('Di', move('lend', 'Flo')).does('Bo', move('bankrupt', 'Flo'));
    if (inspected) game.does('Cy', move('inspect', inspected));
    return out(out(game.deadline(), 'Ana').deadline(), 'Bo');
  };

  test('the ending, the story, History, the picture and the seal have every role', () => {
    const game = finished();
    const { text, post } = game.messages.findLast(
      (message) => message.text.includes('The market wins') && message.post.card.pictures,
    );
    expect(text).toMatch(/\n\*\*Ringleader of the cartel:\*\* Ana.*🏆 \*\*Bank:\*\* Di\n🏆 \*\*Whistleblower:\*\* Ed/s);
    const { rows, key } = post.card.pictures[0].figure;
    expect(rows.slice(0, 6).map(({ mark, bold }) => [mark, bold])).toEqual([
      ['♛', true],
      ['◆', true],
      ['★', false],
      ['■', false],
      ['▲', false],
      ['', false],
    ]);
    expect(key.flat().map(({ sample }) => sample.text)).toEqual(expect.arrayContaining([...'♛◆★■▲']));
    expect(cardText(game.read(storyCard))).toMatch(
      /clue named \*\*Ana\*\* and \*\*Cy\*\*.\n.*The Bank lent to Flo. The cartel named Flo, who was saved. The Council inspected Ana: the books looked clean./,
    );
    expect(cardText(game.read(historyCard))).toContain('Cy votes **Ana (cartel)**');
    expect(cardText(game.read(sealCard))).toMatch(/1=ringleader 2=cartel 3=council 4=bank 5=whistleblower .* clue=1,3/);
  });

  test('the debrief counts the Ringleader as a member, and asks about what the new roles did', () => {
    expect(debriefOf(finished())).toMatch(
      /Day 1: \*\*4 of 4\*\* hit.*a loan kept the firm alive.*the books looked clean/s,
    );
    expect(debriefOf(finished('Bo'))).toContain('found **Bo** on Night 1, but it took the table’s vote');
    expect(debriefOf(finished(null))).toContain('**Ana**, voted out on Day 1, was one of the two names');
  });

  test('either side’s win is worth 200, and a season explains each kind of game that it had', () => {
    const scores = cartel.reports.scores(finished().match.state);
    expect(scores.map(({ points }) => points)).toEqual([0, 0, ...Array(7).fill(200)]);
    const lost = cartel.reports.scores({ ...finished().match.state, winner: 'cartel' });
    expect(lost.map(({ points }) => points)).toEqual([200, 200, ...Array(7).fill(0)]);
    expect(cartel.reports.scoring(scores, 16, 'en')).toEqual([expect.stringContaining('any win gives 200')]);
    const printed = cartel.reports.scores({ ...cartelOf(10).match.state, winner: 'market' });
    expect(cartel.reports.scoring([...printed, ...scores], 16, 'en')).toEqual([
      expect.stringContaining('With 10 players, an entrepreneur or the Council gets 334'),
      expect.stringContaining('any win gives 200'),
    ]);
  });
});
