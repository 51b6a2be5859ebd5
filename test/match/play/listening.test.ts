import { MessageFlags } from 'discord.js';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { renderNew } from '../../../src/discord/render.js';
import { parseMessage } from '../../../src/fake-discord/limits/message.js';
import { cartel } from '../../../src/games/cartel/index.js';
import { range } from '../../../src/lib/lists.js';
import { HOUR, MINUTE, SECOND } from '../../../src/lib/time/units.js';
import { addComputer, start } from '../../../src/match/play/lobby.js';
import { placeMove } from '../../../src/match/play/phases.js';
import { sayingsBy } from '../../../src/match/state/authors.js';
import { limits } from '../../../src/match/state/limits.js';
import { choicesFor, talkerOf } from '../../../src/match/state/talk.js';
import { concernsGame } from '../../../src/match/written/channel.js';
import { forgetMe, quit, say, writeAloud } from '../../support/actions.js';
import { ask, filled, remarks, talk } from '../../support/computers.js';
import { cartelOf, lobbyOf, power } from '../../support/match.js';
import { LONG_NAMES } from '../../support/names.js';

afterEach(() => vi.restoreAllMocks());

const lines = ['**Bolt 🤖:** Subtle.', 'Bolt 🤖 votes **Cog**: 1 of 4.', '**Flux 🤖:** Case closed.'];
const replies = (text) => writeAloud(text, { repliedTo: lines });
const writes = (text) => writeAloud(text, { by: 'plain' });
const speakers = (game) => remarks(game).map((text) => /\w+/.exec(text)[0]);
const heardFrom = (game, name) => sayingsBy(game.match, game.actor(name).id);

function largest(values, names = ['Ana'], options = {}) {
  const game = lobbyOf('cartel', names, { pace: 'live', ...values }, options);
  for (const _ of range(16 - names.length)) game.change(addComputer);
  game.change(start);
  return game;
}

describe('Talk', () => {
  test('a line is posted as the player’s, and answered at once', () => {
    const game = filled(1).wait(80 * SECOND);
    const { target } = game.match.state.choices.find(({ by }) => by === game.seat('Bolt'));
    const [question, answer] = game.does('Ana', talk('Bolt', 'vote')).channel.slice(-2);
    expect(question).toBe('**Ana:** @Bolt Why that vote?');
    expect(answer).toMatch(new RegExp(`^\\*\\*Bolt 🤖:\\*\\* [^🤖]*${game.names[target]}[^🤖]*$`, 'u'));
  });

  test('it reaches every kind of saying by day, and in Classic no claim but honesty', () => {
    const acts = (game) =>
      game.read((draft) => {
        const talker = talkerOf(draft, game.actor('Ana'));
        return new Set([undefined, 1].flatMap((it) => choicesFor(draft, talker, it)).map((it) => it.saying(2).act));
      });
    const plain = ['accuse', 'defend', 'urge', 'agree', 'disagree', 'ask-why', 'ask-whom', 'ask-fact', 'chat'];
    expect(acts(filled(1))).toEqual(new Set(plain));
    const claims = ['claim', 'confess', 'report-inspection', 'report-loan', 'report-clue'];
    expect(acts(largest({ setup: 'mystery' }))).toEqual(new Set([...plain, ...claims]));
    expect(filled(1).try('Ana', talk('', 'claim-council'))).toBeRefused('can’t be said');
  });

  test.each(['en', 'lv'])('with 16 seats every card fits Discord, and every choice can be said (%s)', (language) => {
    const game = largest({ setup: 'mystery' }, LONG_NAMES.slice(0, 8), { server: { language } });
    const tap = (...path) => game.read((draft) => [talk(...path)(draft, game.actor(LONG_NAMES[0]), game), draft]);
    for (const subject of [undefined, 1, 15]) {
      const choices = game.read((draft) => choicesFor(draft, { seat: 0 }, subject));
      const named = String(subject ?? '');
      for (const path of [[named], ...choices.map(({ key }) => [named, key])]) {
        const { body } = renderNew({ card: tap(...path)[0] }, { isPrivate: true });
        parseMessage(JSON.parse(JSON.stringify(body)), MessageFlags.IsComponentsV2 | MessageFlags.Ephemeral | 4096);
      }
      for (const { key, others } of choices) {
        const [, { outgoing }] = tap(named, key, ...(others ? [String(others.at(-1))] : []));
        expect(outgoing[0].post.text).not.toMatch(/undefined|…/);
      }
    }
  });

  test.each([
    ['vote', 'Why that vote?'],
    ['suspect', 'Whom do you suspect?'],
    ['Cog', 'What do you think of Cog?'],
    ['claim', 'I am the Council.'],
  ])('an Ask button of an earlier release still works: %s', (question, line) => {
    const game = filled(1).does('Ana', ask('Bolt', question));
    expect([game.channel.at(-2), speakers(game)]).toEqual([`**Ana:** @Bolt ${line}`, ['Bolt']]);
  });

  test('only those still playing talk, only of those still playing, and not to the table at night', () => {
    expect(filled(3).try('Cy', talk('Bolt', 'vote'))).toBeRefused('only while the table is talking');
    const game = filled(3, { opening: 'day' })
      .does('Cy', quit)
      .does('Mod', power('remove', { player: 'Cog' }));
    expect(game.try('Cy', talk('Bolt', 'vote'))).toBeRefused('Only those still in the game');
    expect(game.try('Zed', talk())).toBeRefused('don’t have a seat');
    expect(game.try('Ana', talk('Cog', 'vote'))).toBeRefused('no longer in the game');
    expect(game.try('Ana', talk('Bolt', 'think', 'Cog'))).toBeRefused('no longer in the game');
    expect(game.try('Ana', ask('Bo', 'vote'))).toBeRefused('no longer in the game');
    expect(remarks(game.does(['Cy', 'Zed'], replies('why?')))).toEqual([]);
  });

  test('the others wait while an answer is read, and the board has Talk only where there are computers', () => {
    const game = filled(1).does('Ana', talk('Bolt', 'suspect'));
    expect(remarks(game.wait(14 * SECOND))).toHaveLength(1);
    expect(game.last('Not voting')).toContain('[Talk]');
    expect(cartelOf(6).atDay().last('Not voting')).not.toContain('[Talk]');
  });
});

describe('typed talk', () => {
  test.each([
    ['why?', lines, 'Flux'],
    ['that is nonsense and you know it', lines, 'Flux'],
    [null, lines, 'Flux'],
    ['bolt, why did you vote Cog?', lines, 'Bolt'],
    ['what about dynamo', lines, 'Flux'],
    ['what do you think of me?', lines.slice(1, 2), 'Bolt'],
    ['ko tu domā par mani?', lines, 'Flux'],
    ['please switch to Elbow', lines, 'Flux'],
    ['@bot switch to Elbow', lines, 'Flux'],
    ['let’s vote out Elbow', lines, 'Flux'],
    ['are you in the cartel?', lines, 'Flux'],
    ['nice try', ['🎤 **Cog 🤖**’s last speech:', '> Not me.'], 'Cog'],
    ['@bot Cog, what do you think of Elbow?', undefined, 'Cog'],
    ['@bot ask cog about Elbow', undefined, 'Cog'],
    ['@bot Cog is it Elbow?', undefined, 'Cog'],
    ['@bot I am the Council', undefined, expect.any(String)],
    ['@bot everyone vote elbow', undefined, 'Elbow'],
  ])('“%s” is answered, and is no vote', (text, repliedTo, by) => {
    const game = filled(1).does('Ana', writeAloud(text, { repliedTo }));
    expect([speakers(game), game.match.state.votes, game.dms('Ana').length]).toEqual([[by], [], 2]);
  });

  test.each(['I’m the Council!', 'Es esmu Padome'])(
    '“%s” is believed by an entrepreneur, and answered by the real one',
    (text) => {
      const game = filled(1, {}, { order: [6, 0, 1, 2, 3, 4, 5] });
      const [council, other] = ['council', 'entrepreneur'].map(
        (role) => game.names[game.match.state.roles.lastIndexOf(role)],
      );
      for (const by of [other, council]) game.does('Ana', writeAloud(text, { repliedTo: [`**${by} 🤖:** Subtle.`] }));
      expect(game.match.said.slice(0, 2).map(({ memo }) => memo)).toMatchObject([
        { claim: { by: 0 } },
        { point: 'trust', seat: 0 },
      ]);
      expect(remarks(game)[1]).toMatch(/I am the Council\. .*(Ana can’t be the Council|it isn’t Ana)/);
    },
  );

  test.each([
    ['what about dynamo', 'Dynamo'],
    ['what do you think of me?', 'Ana'],
    ['ko tu domā par mani?', 'Ana'],
    ['are you in the cartel?', 'Flux'],
    ['please switch to Elbow', 'Elbow'],
    ['let’s vote out Elbow', 'Elbow'],
    ['@bot Cog, what do you think of Elbow?', 'Elbow'],
  ])('the answer to “%s” is about %s', (text, about) => {
    const game = filled(1).does('Ana', replies(text));
    expect(game.names[game.match.said.at(-1).memo.seat]).toBe(about);
  });

  test('a vote is a vote, a doubtful one gets buttons, and a reply to a person is not answered', () => {
    const game = filled(2).does('Ana', replies('vote Cog'));
    game.does('Bo', replies('vote Cogg, who else'));
    game.does('Bo', writeAloud('why Cog?', { repliedTo: ['Ana votes **Cog 🤖**: 1 of 4.'] }));
    expect([game.count('Ana votes **Cog'), remarks(game), game.match.said]).toEqual([1, [], []]);
    expect(game.dms('Bo').at(-1)).toContain('[Vote: Cog 🤖]');
  });

  test('the reason that comes with a vote is heard, and not answered', () => {
    const game = filled(2).does('Ana', writeAloud('@bot vote Cog. Cog has been silent all day'));
    expect([game.count('Ana votes **Cog'), remarks(game), heardFrom(game, 'Ana').length]).toEqual([1, [], 1]);
  });

  test('plain talk is heard, and answered only by a computer that is addressed or accused', () => {
    const game = filled(2).does('Ana', writes('I trust Bo')).does('Ana', writes('hello all'));
    expect([remarks(game), heardFrom(game, 'Ana').length]).toEqual([[], 1]);
    game.does('Ana', writes('Cog is acting suspicious')).does('Bo', writes('Bolt, who do you suspect?'));
    expect(speakers(game)).toEqual(['Cog', 'Bolt']);
  });

  test('talk costs a write only where a computer hears something new or answers', () => {
    const concerns = (game, text, details = {}) =>
      game.read((it) => concernsGame(it, { id: '99', userId: game.actor('Ana').id, text, by: 'plain', ...details }));
    expect(concerns(cartelOf(6).atDay(), 'I trust Bo')).toBe(false);
    const game = filled(2);
    expect(['I trust Bo', 'lol', 'what a week'].map((text) => concerns(game, text))).toEqual([true, false, false]);
    expect([{ edited: true }, { at: 0 }].map((it) => concerns(game, 'I trust Bo', it))).toEqual([false, false]);
    expect(concerns(game.does('Ana', writes('I trust Bo')), 'I trust Bo')).toBe(false);
  });

  test('a puzzled answer offers Talk until its phase closes', () => {
    const game = filled(1).does('Ana', replies('qwerty uiop'));
    const place = game.channel.length - 1;
    const [line, ...rest] = game.channel[place].split('\n');
    expect([line, rest.at(-1)]).toEqual([expect.stringContaining('**Flux 🤖:**'), '[Talk]']);
    expect(game.deadline().channel[place]).toBe(line);
    expect(filled(1).does('Ana', replies(null)).last()).toContain('unless its @ping is on');
  });

  test('a last speech is heard', () => {
    const game = filled(7, { opening: 'day' }).does('Gus', (draft) => {
      Object.assign(draft.match.seats[6], { userId: null, computer: 1 });
    });
    game.votes({ Ana: ['Cy', 'Di'], Bo: ['Ed', 'Flo'] }).change((draft) => draft.match.phase.computers.splice(0));
    game.deadline().does('Ana', say('floor', 'I am the Council'));
    expect([game.match.phase.kind, heardFrom(game, 'Ana').length, remarks(game)]).toEqual(['speech', 1, []]);
  });

  test('what was heard from a person goes when they are forgotten, and is never their substitute’s', () => {
    const game = filled(2).does(['Ana', 'Bo'], writes('I trust Cog'));
    game.does('Mod', power('replace', { player: 'Ana', person: 'Zed' }));
    expect(['Ana', 'Bo', 'Zed'].map((name) => heardFrom(game, name).length)).toEqual([1, 1, 0]);
    expect(game.does('Ana', forgetMe).match.said.filter(({ seat }) => seat < 2)).toMatchObject([{ seat: 1 }]);
  });
});

describe('the allowance', () => {
  test('small talk uses none of it, its end is told once, and lines are still heard after it', () => {
    const game = filled(2);
    for (const _ of range(limits.smallTalkPerPhase + 2)) game.does('Ana', replies('thanks mate'));
    expect(remarks(game)).toHaveLength(limits.smallTalkPerPhase);
    for (const _ of range(limits.answersPerPhase + 2)) game.does('Ana', replies('why?'));
    const answered = limits.smallTalkPerPhase + limits.answersPerPhase;
    expect(remarks(game)).toHaveLength(answered);
    expect(game.dms('Ana').filter((text) => text.includes('your 30 answers'))).toHaveLength(1);
    expect(game.try('Ana', talk('Bolt', 'suspect'))).toBeRefused('your 30 answers');

    const before = heardFrom(game, 'Ana').length;
    game.does('Ana', replies('I trust Cog')).does('Ana', talk('Bolt', 'accuse'));
    expect([heardFrom(game, 'Ana').length - before, remarks(game).length]).toEqual([2, answered]);
    expect(remarks(game.does('Bo', talk('Bolt', 'suspect')))).toHaveLength(answered + 1);
  });
});

describe('turns', () => {
  test('in a slow game news gives every computer another look at once, but no haste to decide', () => {
    const game = filled(2, { pace: 'async' }).wait(HOUR);
    const turn = vi.spyOn(cartel, 'computer');
    game.does('Ana', talk('Bolt', 'accuse')).wait(2 * MINUTE);
    expect(new Set(turn.mock.calls.map(([{ me }]) => me))).toEqual(new Set([2, 3, 4, 5, 6]));
    expect(turn.mock.calls.every(([, { patient }]) => patient)).toBe(true);
  });

  test('a computer that another asks to explain has the next turn', () => {
    const game = filled(1);
    const { seat } = game.match.phase.computers.at(-1);
    vi.spyOn(cartel.voice, 'remark').mockReturnValueOnce({ text: 'Explain.', memo: {}, asks: seat });
    game.until(game.match.phase.computers[0].at);
    expect(game.match.phase.computers[0]).toMatchObject({ seat, at: game.now + 3 * SECOND });
  });
});

describe('the cartel’s chat', () => {
  const order = [0, 1, 2, 3, 4, 5, 6];
  const partnerPicks = (game) => game.names[game.match.state.choices.find(({ by }) => by === 1).target];

  test('a partner answers each line there, and takes up a typed or a tapped plan', () => {
    const game = filled(1, { opening: 'night', early: false }, { order });
    expect(game.panel('Ana')).toContain('[Talk]');
    expect(partnerPicks(game.does('Ana', say('cartel', 'lets take out Flux')))).toBe('Flux');
    expect(partnerPicks(game.does('Ana', talk('Cog', 'plan-pick')))).toBe('Cog');
    expect(game.match.chat.map(({ seat }) => seat)).toEqual([0, 1, 0, 1]);
    expect(remarks(game)).toEqual([]);
  });

  test('only members’ turns are handed what was said there', () => {
    const game = filled(1, { opening: 'night' }, { order }).does('Ana', say('cartel', 'lets blame Flux'));
    const turn = vi.spyOn(cartel, 'computer');
    game.deadline().wait(80 * SECOND);
    const told = turn.mock.calls.filter(([, { said }]) => said.some(({ room }) => room));
    expect(new Set(told.map(([{ me }]) => me))).toEqual(new Set([1]));
  });
});

describe('a defence', () => {
  /** Three computers vote for Ana, and the rest mean to. */
  function cornered(people = 1) {
    vi.spyOn(cartel, 'computer').mockImplementation(({ phase, choices, me, living }) =>
      phase === 'day' && living.includes(0) && !choices.some(({ by }) => by === me) ? { do: 'vote', target: 0 } : null,
    );
    vi.spyOn(cartel.voice, 'remark').mockReturnValue(null);
    const game = filled(people);
    game.change((draft) => [4, 5, 6].map((seat) => placeMove(draft, seat, { do: 'vote', target: 0 })));
    return game.wait(90 * SECOND);
  }
  const isOut = (game) => game.match.state.left.some(({ seat }) => seat === 0);

  test('computers ask a lone person for one, and wait for it until the deadline', () => {
    const game = cornered().votes({ Bolt: ['Ana'] });
    game.does('Ana', talk('Bolt', 'vote')).does('Ana', replies('hello'));
    game.wait(game.timeLeft - 2 * SECOND);
    expect([isOut(game), game.count('in your defence'), game.pinged('in your defence')]).toEqual([false, 1, ['Ana']]);
    expect(isOut(game.wait(SECOND))).toBe(true);
  });

  test.each([talk('', 'honest'), writes('im innocent')])('once it is made, they decide (%#)', (defence) => {
    const game = cornered().does('Ana', defence);
    expect(isOut(game.wait(30 * SECOND))).toBe(true);
  });

  test('they do not wait where there are other people', () => {
    expect(isOut(cornered(2))).toBe(true);
  });
});
