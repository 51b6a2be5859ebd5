import { expect, test } from 'vitest';
import { boardKey } from '../../../src/match/play/live/boards.js';
import { suggestVotes } from '../../../src/match/written/vote-command.js';
import { slashVote, writeAloud } from '../../support/actions.js';
import { cartelOf, economyOf, lobbyOf } from '../../support/match.js';
import { outcome } from '../../support/written.js';

/** Ana writes, and has a vote on Di. */
function dayWith(names: string[], language = 'en') {
  return cartelOf(['Ana', 'Bo', ...names, 'Cy', 'Di', 'Ed', 'Gus'], {}, { server: { language } })
    .atDay()
    .votes({ Di: ['Ana'] });
}

const day = dayWith([]);
const lines = (text: string) =>
  text
    .trim()
    .split(/\s*\n\s*/)
    .map((line) => line.replaceAll('⏎', '\n'));

test.each(
  lines(`
    @bot vote Gus
    @bot vote:Gus
    @bot, VOTE: gus!
    @bot I vote Gus
    @bot ok, I'll vote for Gus then
    @bot I’m voting Gus
    @bot my vote goes to Gus
    @bot change my vote to Gus please
    @bot [vote]Gus[/vote]
    @bot [b]Vote: Gus[/b]
    @bot [vote=Gus]
    @bot ##vote Gus
    @bot /vote Gus
    @bot lynch Gus
    @bot vote Gus out
    @bot vote out @Gus
    @bot vote #6
    @bot vote seat 6
    @bot vote <@${day.actor('Gus').id}>.
    @bot vote Gus because he lied
    @bot vote Gus because he didn't back Cy
    @bot vote Gus, he lied
    @bot vote Gus for lying
    @bot vote Gus https://example.org/?proof
    @bot vote Gus <:pitchfork:123> 😂
    @bot vote Gus⏎${'I have watched him all day. '.repeat(60)}
    vote Gus @bot
    vote @bot Gus
    **@bot vote Gus**
    @bot **vote** __Gus__
    ${'Why did Cy not vote? I don’t know. '.repeat(50)}⏎@bot vote Gus
    Gus lied all day @bot vote Gus
    I don't trust him, @bot vote Gus
    I said vote Cy. Vote Cy, I said. @bot vote Gus
    @bot Gus lied, so I vote Gus
    @bot Unvote; Vote: Gus
    @bot unvote Di, vote Gus
    @bot unvote and vote Gus
    @bot [unvote]Di[/unvote] [vote]Gus[/vote]
    @bot unvote⏎@bot vote Gus
    @bot vote Gus omgus
    @bot vote for Gus and be done with it
    @bot vote Gus he is lying
    @bot vote Gus, obvious scum
    @bot please vote Gus
    @bot switch to Gus
    @bot Cy, I vote Gus
    @bot !v Gus
    [v]Gus[/v]
    !v Gus
    I switch to Gus
    He lied.⏎**Vote: Gus**
    vote Gus
    I vote Gus because he lied
    Unvote. Vote Gus`),
)('counted for Gus: %#', (typed) => {
  expect(outcome(day, 'Ana', typed)).toMatchObject({ cast: 'Gus', answer: undefined });
});

test.each([
  ...lines('retract \n unvote \n un-vote \n I withdraw my vote \n cancel vote \n vote withdraw').map((text) => [
    text,
    'none',
  ]),
  ...lines('abstain \n Vote: No Lynch \n no lynch \n vote skip \n vote nobody \n I pass \n vote to pass').map(
    (text) => [text, 'pass'],
  ),
])('@bot %s is %s', (typed, cast) => {
  expect(outcome(day, 'Ana', `@bot ${typed}`).cast).toBe(cast);
});

test.each(
  lines(`
    @bot Gus
    @bot vot Gus
    @bot vote Gsu
    @bot vote guss
    @bot vote gu
    @bot not Gus
    @bot vote Gus?
    @bot vote Gus？
    @bot kill Gus
    @bot don't vote Gus
    @bot I will not vote Gus
    @bot vote not Gus
    @bot vote no Gus
    @bot vote against Gus
    @bot never, ever, vote Gus
    @bot should I vote Gus
    @bot vote Gus or Cy
    @bot vote Gus, no wait, Cy
    @bot vote Gus if he lies
    @bot vote Gus... just kidding
    @bot vote Gus. Not.
    @bot vote Cy. Vote Gus
    @bot Cy, vote Gus
    @bot Cy, please vote Gus
    @bot hey Cy! Vote Gus
    @bot ok everyone, just vote Gus
    @bot vote Gus everyone
    @bot vote Gus next
    @bot vote Gus and Cy
    @bot vote Gus and Edd
    @bot vote Gus was my plan
    @bot voting Gus helps them
    @bot vote with Gus
    please vote Gus
    vote Gus please
    switch to Gus
    I'll go with Gus
    let's vote out Gus
    my pick is Gus
    I'm going with Guss
    vote for Gsu because he lied
    @bot ~~vote Gus~~
    don't @bot vote Gus
    I won't⏎@bot vote Gus
    I will not... @bot vote Gus
    if he lies, @bot vote Gus
    why not @bot vote Gus
    you type @bot vote Gus
    Cy wrote "@bot vote Gus"
    > @bot vote Gus
    Gus
    vote Gus?
    vot Gus
    I agree. Vote Gus
    I think I will vote Gus
    vote Gus and be done with it`),
)('asked about, with Gus first: %j', (typed) => {
  const { cast, buttons, inChannel } = outcome(day, 'Ana', typed);
  expect([cast, buttons[0]]).toEqual([undefined, 'Vote: Gus']);
  expect(buttons).toEqual(expect.arrayContaining(['Pass', 'Withdraw']));
  expect(inChannel).toContain('[Vote: Gus]');
});

test.each([
  ['@bot', 'Vote: Bo'],
  ['@bot hello there', 'Vote: Bo'],
  ['@bot vote +1', 'Vote: Bo'],
  ['@bot pas', 'Pass'],
  ['@bot unvote Gus', 'Withdraw'],
  ['@bot withdraw my vote for Gus', 'Withdraw'],
  ['@bot no lynch Gus', 'Pass'],
  ['@bot do not pass', 'Pass'],
])('%j casts nothing, and offers %s first', (typed, first) => {
  const { cast, buttons } = outcome(day, 'Ana', typed);
  expect([cast, buttons[0]]).toEqual([undefined, first]);
});

test.each(
  lines(`
    why Gus?
    Gus?
    not Gus
    why would you vote Gus
    don't vote Gus
    voting Gus is a mistake
    Gus is innocent, I swear
    I saw you vote Gus yesterday
    pass the popcorn
    vote count looks close now
    lol
    no
    v good
    don't go with Gus
    why go with Gus?
    vote for me
    me too`),
)('a reply that is talk is left alone: %j', (typed) => {
  expect(outcome(day, 'Ana', typed)).toMatchObject({ cast: undefined, answer: undefined });
});

test.each([
  [['Skip Jones'], 'skip', ['Pass', 'Vote: Skip Jones']],
  [['Just Me'], 'me', ['Vote: Just Me']],
  [['not a cop'], 'not', ['Vote: not a cop']],
  [['Skip Jones'], 'jones', ['Vote: Skip Jones']],
  [['The Boss'], 'the', ['Vote: The Boss']],
  [['Al Bundy', 'Alice'], 'al', ['Vote: Al Bundy', 'Vote: Alice']],
  [['Mary Lee', 'Rose Mary'], 'mary', ['Vote: Mary Lee', 'Vote: Rose Mary']],
  [['Pass'], 'Pass', ['Pass', 'Vote: Pass #3']],
  [['Nobody'], 'nobody', ['Pass', 'Vote: Nobody']],
  [['Not Gus'], 'not Gus', ['Vote: Not Gus', 'Vote: Gus']],
  [['Су'], 'Cy', ['Vote: Су #3', 'Vote: Cy #4']],
  [['Gus\u200d'], 'Gus', ['Vote: Gus\u200d #3', 'Vote: Gus #7']],
  [['Łukasz', 'Lukasz'], 'lukasz', ['Vote: Łukasz', 'Vote: Lukasz']],
  [['2'], '2', ['Vote: Bo', 'Vote: 2']],
])('at a table with %j, “vote %s” is asked about', (names, typed, offered) => {
  const game = dayWith(names);
  const { cast, buttons } = outcome(game, 'Ana', `@bot vote ${typed}`);
  expect([cast, buttons.slice(0, offered.length)]).toEqual([undefined, offered]);
  expect(game.try('Ana', slashVote(typed)).text).toContain(offered.map((label) => `[${label}]`).join(' '));
});

test.each(
  [
    ['Łukasz', 'lukasz'],
    ['ᴛᴏᴍᴀs', 'tomas'],
    ['🅼🅰🆇', 'max'],
    ['𝓩𝓸𝓮', 'zoe'],
    ['Søren', 'soren'],
    ['Саша', 'sasha'],
    ['★ Žanis Bērziņš ★', 'zanis'],
    ['Mary Ann Lee', 'mary ann'],
    ['Skip Jones', 'skip jones'],
    ['not a cop', 'not a cop'],
    ['Gus, Jr.', 'Gus, Jr.'],
    ['Jo', 'jo because she lied'],
    ['Bob', 'BOB.'],
    ['🎩', '🎩'],
    ['יעל', '\u2068יעל\u2069'],
    ['Pass', 'Pass #3', 'Pass #3'],
    ['\u2800', '3', '? #3'],
  ].map(([name, typed, label = name]) => [name, typed, label]),
)('%j is found by %j', (name, typed, label) => {
  expect(outcome(dayWith([name]), 'Ana', `@bot vote ${typed}`).cast).toBe(label);
});

const latvian = dayWith(['Anna', 'Jānis Bērziņš', 'Ilze', 'Māris', 'Marija', 'Toms'], 'lv');

test.each([
  ['balsoju par Annu', 'Anna'],
  ['es balsoju par Jāni, jo viņš melo', 'Jānis Bērziņš'],
  ['balsoju par Jāni Bērziņu', 'Jānis Bērziņš'],
  ['balsošu par Ilzi', 'Ilze'],
  ['atsaucu un balsoju par Tomu', 'Toms'],
  ['I vote Toms', 'Toms'],
  ['balsoju par Annu pilnīgi noteikti', 'Anna'],
  ['balsoju par nevienu', 'pass'],
  ['es atturos', 'pass'],
  ['atsaucu savu balsi', 'none'],
])('in Latvian, %j counts', (typed, cast) => {
  expect(outcome(latvian, 'Ana', `@bot ${typed}`).cast).toBe(cast);
});

test.each([
  ['nebalsoju par Annu', 'Anna'],
  ['vai balsot par Annu', 'Anna'],
  ['balsoju pret Annu', 'Anna'],
  ['balsoju par Annu, ja viņa melo', 'Anna'],
  ['mana balss Jānim', 'Jānis Bērziņš'],
  ['balsoju par Bērziņu', 'Jānis Bērziņš'],
  ['balsoju par Māri', 'Māris'],
  ['Ilzi', 'Ilze'],
  ['balsoju par Annu un Ilzi', 'Anna'],
  ['Ilze, lūdzu, balso par Annu', 'Anna'],
])('in Latvian, %j is asked about', (typed, name) => {
  const { cast, buttons } = outcome(latvian, 'Ana', `@bot ${typed}`);
  expect([cast, buttons[0]]).toEqual([undefined, `Balsot: ${name}`]);
});

test.each([
  [dayWith(['Samuel Reed']), ['vote for Sam', 'vote for Samual'], 'Vote: Samuel Reed'],
  [latvian, ['balsoju par Ilz', 'es izvēlos Ilzi', 'balsojam par Ilzi', 'lūdzu, balso par Ilzi'], 'Balsot: Ilze'],
])('a reply with a near name, a pick or a plea is asked about: %#', (game, texts, first) => {
  for (const typed of texts) {
    const { cast, buttons } = outcome(game, 'Ana', typed);
    expect([cast, buttons[0]], typed).toEqual([undefined, first]);
  }
});

test('in a reply, a short tag withdraws, and “please” is only polite if it is said to the board', () => {
  expect(outcome(day, 'Ana', '[uv][/uv]').cast).toBe('none');
  expect(outcome(day, 'Ana', 'please unvote').cast).toBeUndefined();
  expect(outcome(day, 'Ana', 'vote Gus please', { board: day.read(boardKey) }).cast).toBe('Gus');
});

test('words after a name make no vote of a number or an everyday word', () => {
  for (const typed of ['@bot vote 2 times', '@bot vote will close soon'])
    expect(outcome(dayWith(['Will']), 'Ana', typed).cast).toBeUndefined();
});

test('a vote that makes no line is answered, and so is one that the rules refuse', () => {
  expect(outcome(day, 'Ana', '@bot vote Di').answer).toBe('✅ Saved: your vote is for **Di**.');
  expect(outcome(day, 'Ana', '@bot vote Ana').answer).toContain('You can’t name yourself.');
  expect(outcome(day, 'Zed', '@bot vote Gus').inChannel).toContain('You don’t have a seat');
  expect(outcome(day, 'Zed', 'go Gus!').answer).toBeUndefined();
});

test('a lobby answers a mention and leaves replies alone', () => {
  const lobby = lobbyOf('cartel', 3).does('Ana', writeAloud('I’m in')).does('Ana', writeAloud('@bot vote Bo'));
  expect(lobby.dms('Ana')).toEqual([expect.stringContaining('has not started')]);
});

test('withheld text is answered with every choice, unless it replies to something other than the live board', () => {
  const every = ['Vote: Bo', 'Vote: Cy', 'Vote: Di', 'Vote: Ed', 'Vote: Gus', 'Pass', 'Withdraw', 'My panel'];
  expect(outcome(day, 'Ana', null, { by: 'mention' })).toMatchObject({
    answer: expect.stringContaining('my role'),
    buttons: every,
  });
  expect(outcome(day, 'Ana', null, { board: day.read(boardKey) }).buttons).toEqual(every);
  expect(outcome(day, 'Ana', null, { board: 'lobby' }).answer).toBeUndefined();
});

test.each([
  ['Cartel', cartelOf(7), ['@bot bankrupt Gus', '@bot inspect Gus', '@bot ready', '@bot Gus?', 'kill Gus']],
  ['Financial Year', economyOf(7), ['@bot steal from Gus', '@bot 3', 'build']],
])('in a secret phase of %s nothing is saved, and the channel’s reply is one for all', (_, game, texts) => {
  const replies = ['Ana', 'Cy', 'Di'].flatMap((name) => texts.map((text) => outcome(game, name, text).inChannel));
  expect([...new Set(replies)]).toEqual([expect.stringMatching(/^Moves are secret just now.*\n\[My panel\]$/)]);
  const { state } = game.match;
  for (const text of texts) game.does(['Ana', 'Cy', 'Di'], writeAloud(text));
  expect(game.match.state).toEqual(state);
});

test('/vote finds styled names, and what is picked from its list is never in doubt', () => {
  const game = dayWith(['Pass', 'Łukasz']);
  const suggest = (typed) => game.read((draft) => suggestVotes(draft, game.actor('Ana').id, typed));
  expect(suggest('luk').map(({ name }) => name)).toEqual(['Łukasz']);
  const typed = [...suggest('pas').map(({ value }) => value), 'vote Gus', 'no lynch', 'seat 2', 'unvote'];
  expect(typed.map((text) => game.try('Ana', slashVote(text)).text.replace(/^.*Saved: /, ''))).toEqual([
    'your vote is for **Pass \\#3**.',
    'you **pass**.',
    'your vote is for **Gus**.',
    'you **pass**.',
    'your vote is for **Bo**.',
    'your vote is withdrawn.',
  ]);
});
