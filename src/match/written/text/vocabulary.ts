import { anyOf, Phrases, phrases } from './phrases.js';

/* The small words around a move. The moves' own words are in each game's catalogue. */

/** What may stand before a move and leave it a move. */
export const LEAD_INS = phrases({
  en: `I, I will, I’ll, ill, I am, I’m, im, I want to, I wanna, I’d like to, I would like to, I choose, I choose to,
    do a, going to, gonna, hereby, just, now, so, then, also, ok, okay, alright, fine, well, yes, yeah, hey, hi,
    please, pls, bot`,
  lv: 'es, es gribu, gribu, es izvēlos, izvēlos, tad, tātad, tāpēc, tagad, labi, nu, jā, lūdzu',
});

export const PREPOSITIONS = phrases({ en: 'for, from, with, on, to, out, off', lv: 'par, no, ar, uz' });

/** Those that a vote takes. To vote with Gus is to take his side. */
export const AIMING = phrases({ en: 'for, on, to, out, off', lv: 'par, uz' });

/** These end “vote Gus out”, and are part of the vote. */
export const PARTICLES = phrases({ en: 'out, off', lv: 'ārā' });

/** What may follow a move and leave it a move. */
export const CLOSERS = phrases({
  en: `please, pls, plz, thanks, thank you, thx, now, for now, today, tonight, this round, this time, again, too,
    instead, then, out, off, lol, obviously, of course`,
  lv: 'lūdzu, paldies, tagad, šodien, šonakt, šoreiz, atkal, arī, ārā, protams',
});

export const REASONS = phrases({
  en: 'because, cause, cuz, coz, bc, since, as he, as she, as they',
  lv: 'jo, tāpēc ka, tādēļ ka',
});

/** After a comma, these begin a remark about the player who was named. */
export const REMARKS = phrases({ en: 'he, she, they, his, her, their, hes, shes', lv: 'viņš, viņa, viņam, viņai' });

/** Between a withdrawal and the move that replaces it. */
export const JOINERS = phrases({ en: 'and, then', lv: 'un, tad' });

/** `t` is what is left of “don’t” and its kin. */
export const NEGATIONS = phrases({
  en: `not, no, nope, nah, never, nobody, none, neither, nor, t, dont, wont, cant, cannot, didnt, wouldnt, shouldnt,
    isnt, refuse, stop, avoid, except, without, against, rather than, instead of`,
  lv: `ne, nē, nav, nekad, neviens, nevienu, nevis, nebalso, nebalsoju, nebalsošu, nebalsojiet, negribu, nevajag,
    nedrīkst, nevaru, nedomāju, neesmu, nebūs, pret, izņemot`,
});

/** These make a move conditional, somebody else's words, or a joke. */
export const DOUBTS = phrases({
  en: `if, unless, until, maybe, perhaps, might, or not, tomorrow, later, actually, wait, jk, kidding, joke, joking,
    nvm, never mind, nevermind, scratch that, ignore, cancel, yeah right, no way, he said, she said, they said`,
  lv: 'ja, varbūt, laikam, rīt, vēlāk, pagaidi, joks, jokoju, tomēr',
});

/** Before a move, these show a change of mind. The move is never sure, but it is no talk either. */
export const CORRECTIONS = phrases({
  en: `actually, wait, no wait, wait no, sorry, oops, instead, I mean, I meant, sorry I meant, oops I meant, nvm,
    never mind, scratch that, on second thought, on second thoughts`,
  lv: 'tomēr, nē tomēr, pagaidi, nē pagaidi, piedod',
});

/** Before a move, these show that it is being talked about. */
export const QUOTING = phrases({
  en: `say, says, said, saying, type, types, typed, typing, write, writes, wrote, writing, use, send, told, example,
    like`,
  lv: 'saka, teica, raksti, raksta, rakstīja, uzraksti, piemēram',
});

export const QUESTION_OPENERS = phrases({
  en: 'why, who, what, how, when, should, shall, can, could, would, do, does, did, is, are, will',
  lv: 'vai, kāpēc, kādēļ, kurš, kas, kā, kad',
});

/** “Voting Gus is a mistake” begins like a move, and is an opinion. */
export const OPINIONS = phrases({ en: 'is, was, would, will, seems, makes, means', lv: 'ir, bija, būtu, būs, nav' });

export const FIRST_PERSON = phrases({ en: 'I, im, my', lv: 'es' });
const SECOND_PERSON = phrases({ en: 'you, u, your', lv: 'tu, jūs' });

/** A clause with one of these is no try at a move of the writer's own. “I will” may well lead up to one. */
export const NO_TRY = new Phrases(
  [NEGATIONS, SECOND_PERSON, OPINIONS].flatMap(({ all }) => [...all]).filter((word) => word !== 'will'),
);

/** With one of these, a move is the writer's own and no order to anybody. */
export const OWN = anyOf(
  FIRST_PERSON,
  phrases({
    en: 'ill, voting, passing, abstaining',
    lv: 'mana, balsoju, balsošu, nobalsoju, mainu, atsaucu, atceļu, atturos, atturēšos, izlaižu',
  }),
);

/** Said to another player, these ask for that player's move. */
export const PLEADING = phrases({
  en: 'please, pls, plz, come on, switch to, let’s, lets, let us',
  lv: 'lūdzu, balsojam, balsosim, izbalsojam, izbalsosim',
});

export const CROWD = phrases({
  en: 'everyone, everybody, all, yall, guys, people, folks, team, town, with me',
  lv: 'visi, cilvēki, ļaudis, draugi, ar mani',
});

/** These choose somebody without a move's own word. */
export const PICKS = phrases({
  en: `go with, going with, go for, going for, I pick, I choose, I say, I nominate, my pick, my choice, my money,
    put me on, put me down, stick with, sticking with, switching to, changing to, moving to, has to be, got to be,
    gotta be, it is then, for me, get rid of, kick, boot, let’s vote, lets vote, let us vote, let’s lynch, lets lynch,
    let’s eliminate, lets eliminate, let’s get, lets get, let’s do, lets do`,
  lv: `izvēlos, izvēlēšos, mana izvēle, es par, esmu par, palieku pie, lai iet, metam ārā, balsojam, balsosim,
    izbalsojam, izbalsosim`,
});
export const NO_PICK = anyOf(NEGATIONS, SECOND_PERSON);

/** After a name, these may take a vote back, put it off or leave it to others. */
export const UNSETTLING = anyOf(
  NEGATIONS,
  DOUBTS,
  QUOTING,
  CROWD,
  phrases({
    en: `or, but, though, only, when, once, after, before, next, last, yesterday, eventually, someday, provided, assuming,
      depending, as long as, probably, possibly, sike, psych, oops, sorry, wrong, mistake, typo, undo, forget, disregard`,
    lv: 'vai, bet, tikai, kad, pēc, pirms, vakar, nākamreiz, iespējams, kļūda, piedod, aizmirsti',
  }),
);

/** Even as somebody's whole name, these could mean someone else or no one. */
export const PRONOUNS = phrases({
  en: `me, myself, you, him, her, them, it, us, this, that, someone, somebody, anyone, everyone, everybody, all, who,
    random, same, not, no, yes`,
  lv: 'mani, sevi, tevi, viņu, to, kādu, visus, visiem, nē, ne',
});

const OTHERS = phrases({
  en: `a, an, the, and, or, but, of, in, at, by, as, my, our, we, one, any, some, other, last, next, first, new,
    count, seat, player, mr, mrs, ms, dr, cartel, council`,
  lv: 'un, bet, tas, tā, šo, kartelis, karteli',
});

const EVERYDAY = new Set(
  [LEAD_INS, PREPOSITIONS, CLOSERS, REMARKS, NEGATIONS, DOUBTS, QUESTION_OPENERS, OPINIONS, PRONOUNS, OTHERS].flatMap(
    ({ all }) => [...all],
  ),
);

/** Whether folded text has a meaning of its own, and so cannot surely be part of a name. */
export function isEveryday(text: string): boolean {
  return text === 'because' || EVERYDAY.has(text);
}
