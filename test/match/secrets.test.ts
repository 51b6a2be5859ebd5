import { afterEach, expect, test, vi } from 'vitest';
import { cartel } from '../../src/games/cartel/index.js';
import { range } from '../../src/lib/lists.js';
import { shuffled } from '../../src/lib/random.js';
import { HOUR } from '../../src/lib/time/units.js';
import { release } from '../../src/match/host/authority.js';
import { start } from '../../src/match/play/lobby.js';
import { quit } from '../../src/match/play/seats/quitting.js';
import { askForSubstitute, takeSeat } from '../../src/match/play/seats/substitutes.js';
import { follow } from '../../src/match/play/watching.js';
import { phaseKey } from '../../src/match/state/time/phase.js';
import { giveUpHistory } from '../../src/match/written/history.js';
import { speak } from '../../src/match/written/speak.js';
import { answers, asks, writeAloud } from '../support/actions.js';
import { lobbyOf, move, power } from '../support/match.js';
import { NAMES } from '../support/names.js';
import { overviewOf } from '../support/overview.js';
import { expectPairsAlike, watch, writing } from '../support/pairs.js';
import { guesses, opensGuess, sendButton, taps, tells } from '../support/rooms.js';
import { leakCouncil, leakRichest, leakSilence, rigged } from '../support/secrets.js';

/* Whatever a game sends is compared, so a new message comes under these tests once a step here brings it about. */

afterEach(() => vi.restoreAllMocks());

const except = (names, ...gone) => names.filter((name) => !gone.includes(name));
const says = (room, text) => (draft, actor) => speak(draft, actor, text, room);

/** Who asks the narrator, what, and whether they are answered, is secret. Ana's own question is not, from her. */
function askAround(game, narrator, others, hidden) {
  if (!narrator) return;
  for (const name of others.filter(() => hidden(2))) {
    game.does(name, asks(`Am I safe ${hidden(99)}?`));
    if (hidden(2)) game.does(narrator, answers(name, `Perhaps ${hidden(99)}`));
  }
  game.does('Ana', asks('How long have we got?')).does(narrator, answers('Ana', 'Not long.'));
}

function playCartel({ pair, secret, known, hidden }) {
  const names = NAMES.slice(0, 10);
  const [leaver, idler, asker, quitter] = shuffled(names.slice(1), known);
  // The same player leaves at dawn in both games: bankrupt as an entrepreneur or as the Council, or caught.
  const fate = ['entrepreneur', 'council', 'cartel'][secret % 3];
  const deck = ['cartel', 'cartel', 'cartel', 'council', ...Array(6).fill('entrepreneur')];
  const fixed = { Ana: 9, [leaver]: deck.indexOf(fate) };
  const others = shuffled(except(range(9), fixed[leaver]), hidden);
  const order = names.map((name) => fixed[name] ?? others.pop());
  const holding = (role) => names.filter((_, seat) => deck[order[seat]] === role);
  const [members, [council]] = [holding('cartel'), holding('council')];

  const narrator = pair % 2 === 0 ? 'Nora' : undefined;
  const server = { language: pair % 4 < 2 ? 'en' : 'lv' };
  const daytalk = pair % 3 !== 0;
  const game = lobbyOf(
    'cartel',
    names,
    { daytalk, pace: pair % 5 === 4 ? 'live' : 'async' },
    { narrator, server, random: rigged(order) },
  );
  const { overview, update } = overviewOf(game);
  const [{ seen, look }, above] = [watch(game), watch(overview)];
  const snoop = () => {
    // News from another table can have the overview redrawn at any moment.
    update();
    above.look();
    const talking = [
      says('table', 'Hello?'),
      tells('Is anybody there?'),
      taps('send:game:1:table'),
      follow,
      opensGuess,
    ];
    look(...writing('inspect bo'), ...writing(`bankrupt ${leaver}`), move('inspect', 'Bo'), ...talking);
    // Whoever has a room may write to it by DM, and tap or not. The narrator may read that.
    for (const name of [leaver, ...members].filter(() => hidden(2))) {
      game.try(name, tells(`Musing ${hidden(99)} times`));
      if (sendButton(game, name) && hidden(2)) game.does(name, taps());
    }
    if (narrator && hidden(2)) game.does(narrator, power('peek'));
    // Whatever their role, and whatever they write at night, the channel would see the same reply.
    const blurted = game.match.phase.kind === 'night' ? ['inspect bo', 'ready', 'kill cy'][hidden(3)] : 'not bo';
    for (const name of except(names, 'Ana')) game.does(name, writeAloud(`@bot ${blurted}`));
    // A plain vote may be read late, after a secret move of its writer's. Whoever is out has a reminder.
    const late = game.match.phase.kind === 'night' ? { id: '1' } : { id: '1', at: 0 };
    for (const details of [{}, late]) game.does([leaver, idler], writeAloud('vote Zorro', { by: 'plain', ...details }));
  };
  const endNight = () => {
    game.deadline();
    if (!narrator) return;
    snoop();
    game.does(narrator, (draft, actor) => release(draft, actor, phaseKey(draft.match.phase)));
  };
  const fidget = (living) => {
    for (const name of except(living, 'Ana').filter(() => hidden(2))) {
      if (members.includes(name)) game.does(name, says('table', `Psst ${hidden(99)}`));
      else if (name !== council) game.does(name, move('ready'));
      else game.does(name, move('inspect', except(living, council, ...members)[hidden(3)]));
    }
  };

  game.change((draft) => void Object.assign(draft.match, { readsContent: pair % 2 === 1 }));
  game.change(start);
  fidget(names);
  askAround(game, narrator, except(names, 'Ana'), hidden);
  if (fate === 'cartel') game.does(council, move('inspect', leaver));
  else game.does(members.slice(hidden(3)), move('bankrupt', leaver));
  snoop();
  endNight();
  expect(game.read((draft) => cartel.rules.playing(draft.match.state))).not.toContain(game.seat(leaver));

  game.does(leaver, says('lounge', `I was ${fate}`));
  // Zed's guess is right in some games and wrong in others. Whether the leaver may guess at all depends on their role.
  look(guesses(1, ...except(names, leaver).slice(0, 3)));
  game.does('Yan', follow);
  for (const name of [leaver, 'Yan'])
    game.try(name, guesses(1, ...shuffled(except(names, leaver), hidden).slice(0, 3)));
  const living = except(names, leaver);
  const voters = shuffled(except(living, idler), known);
  game.change((draft) => giveUpHistory(draft, '1'));
  game.votes({ [idler]: voters.slice(0, 3), Pass: voters.slice(3, 5 + known(3)) });
  snoop();
  game.deadline();

  fidget(living);
  game.does(asker, askForSubstitute);
  look(power('advance'));
  game.does('Sub', (draft, actor) => takeSeat(draft, actor, draft.match.offers.at(-1).call));
  game.does(quitter, (draft) => quit(draft, game.seat(quitter)));
  snoop();
  endNight();
  snoop();
  return [...seen, ...above.seen];
}

function playAnonymous({ pair, hidden }) {
  const [, ...others] = NAMES.slice(0, 6);
  const narrator = pair % 2 === 0 ? 'Nora' : undefined;
  const server = { language: pair % 4 < 2 ? 'en' : 'lv' };
  // Ana keeps her place, and so her pile. Who else is rich is secret.
  const random = rigged([0, ...shuffled([1, 2, 3, 4, 5], hidden)]);
  const values = { anonymous: true, equality: 'very-divided', practice: pair % 3 === 0 };
  const game = lobbyOf('economy', 6, values, { narrator, server, random });
  const { seen, look } = watch(game);

  game.change(start);
  for (let round = 1; round <= 3; round++) {
    game.does('Ana', move(['build', 'good-deed', 'selfless-act'][(pair + round) % 3]));
    // The Treasury is public and Ana's pile is hers, so the secret choices touch neither. Somebody is always silent.
    for (const name of shuffled(others, hidden).slice(1 + hidden(3))) {
      const action = ['steal', 'vandalise', 'share', 'build'][hidden(4)];
      game.does(name, move(action, action === 'build' ? undefined : except(others, name)[hidden(4)]));
    }
    askAround(game, narrator, others, hidden);
    if (round !== 2) game.does('Mod', power('standings'));
    look(...writing('steal'), ...writing('I promise to build'));
    game.deadline();
    if (narrator) game.wait(2 * HOUR);
    if (game.match.pause) game.does('Mod', power('resume'));
  }
  game.does('Mod', power('finish'));
  look();
  game.does('Mod', power('end'));
  look();
  return seen;
}

test('two games of Cartel that differ only in secrets look the same to an outsider and an uninvolved player', () => {
  expectPairsAlike(playCartel, 6);
});

test('so do two Anonymous economies', () => {
  expectPairsAlike(playAnonymous, 6);
});

test.each([
  ['whether the Council is still in', playCartel, leakCouncil],
  ['who missed a round in an Anonymous economy', playAnonymous, leakSilence],
  ['who is richest there, on the projector', playAnonymous, leakRichest],
])('a planted leak, of %s, is caught', (_, play, plant) => {
  plant();
  expect(() => expectPairsAlike(play, 1)).toThrow('a secret shows');
});
