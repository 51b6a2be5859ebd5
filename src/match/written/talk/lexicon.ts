import type { Catalogues } from '../../../lib/language.js';

/*
 * The words of table talk, sorted into kinds that mean the same to the grammar. A key of several kinds is for a phrase
 * that is all of them in turn, as “I’m” is `i is`. The longest phrase wins, and apostrophes count as spaces.
 */

type Table = Record<string, Catalogues<string>>;

const PERSONS: Table = {
  i: { en: 'I', lv: 'es' },
  me: { en: 'me, myself', lv: 'mani, manis' },
  my: { en: 'my', lv: 'mans, mana, manu, manas' },
  you: { en: 'you, u, ya, yourself', lv: 'tu, tevi, tev, tevis' },
  him: { en: 'he, she, him, her', lv: 'viņš, viņa, viņu, viņam, viņai' },
  we: {
    en: `we, us, everyone, everybody, all, guys, you guys, you all, yall, y’all, people, players, ppl, folks, anyone, anybody,
      someone`,
    lv: 'mēs, mums, jūs, visi, visiem',
  },
  it: { en: 'it, that, this, which', lv: 'tas, tā, tie, ka' },
  'i is': { en: 'I’m, im, iam', lv: 'esmu' },
  'i is not': { en: 'I ain’t, I aint', lv: 'neesmu' },
  'i will': { en: 'I’ll, ill, imma, ima, let me, lemme', lv: '' },
  'i can': { en: 'I’d, id', lv: '' },
  'i have': { en: 'I’ve, ive', lv: 'man ir' },
  // An owner reads like a subject, since “your”, “ur” and “you’re” are typed for each other.
  'you is': { en: 'youre, your, ur', lv: 'tava, tavs, savu' },
  'you have': { en: 'youve', lv: '' },
  'him is': { en: 'hes, shes, his', lv: '' },
  'it is': { en: 'its, thats', lv: '' },
  'we should': { en: 'let’s, lets, let us, time to, I say we, I vote we, how about we, what if we', lv: 'davai' },
};

const SMALL_WORDS: Table = {
  is: {
    en: `is, s, am, are, r, re, was, were, be, been, being, seems, seem, seemed, seems like, looks, look, looking,
      looks like, look like, sounds, sound, feels, feel, acting, acts, act, acting like, comes across as, gives,
      giving, gives me, giving me, keeps, kept, went, gone, staying`,
    lv: 'ir, esi, bija, biji, izskatās, izskaties, uzvedas, uzvedies',
  },
  'is not': {
    en: 'isnt, isn’t, arent, aren’t, wasnt, wasn’t, werent, weren’t, aint, ain’t',
    lv: 'nav, neesi, nebija',
  },
  not: { en: 'not, never, no way, no chance, nothing, no longer', lv: 'ne, nevis' },
  do: { en: 'do, does', lv: 'vai' },
  'do not': { en: 'dont, don’t, doesnt, doesn’t, stop, quit', lv: '' },
  did: { en: 'did', lv: '' },
  'did not': { en: 'didnt, didn’t', lv: '' },
  have: { en: 'have, has, ve, had, got', lv: '' },
  'have not': { en: 'havent, haven’t, hasnt, hasn’t', lv: '' },
  can: { en: 'can, could, would, d', lv: 'var, vari, varētu' },
  'can not': { en: 'cant, can’t, cannot, couldnt, couldn’t, wouldnt, wouldn’t', lv: 'nevar' },
  should: {
    en: 'should, shall, must, need, need to, needs to, have to, has to, got to, gotta, ought to, better',
    lv: 'vajag, vajadzētu',
  },
  'should not': { en: 'shouldnt, shouldn’t', lv: 'nevajag' },
  will: { en: 'will, ll, gonna, going to, want to, wanna, like to', lv: 'gribu' },
  'will not': { en: 'wont, won’t', lv: '' },
  prep: { en: 'to, for, on, onto, out, of, at, in, with, against, about, over, up, as', lv: 'par, pret, uz, ar' },
  and: { en: 'and, n, plus', lv: 'un' },
  or: { en: 'or, or else', lv: 'vai nu, vai arī' },
  but: { en: 'but, although, however', lv: 'bet, taču' },
  so: { en: 'so, then, therefore', lv: 'tāpēc, tad, tātad' },
  because: { en: 'because, cause, cuz, coz, cos, bc, since', lv: 'jo, tāpēc ka' },
  yes: { en: 'yes, yeah, yea, yep, yup, ye', lv: '' },
  no: { en: 'no, nope, nah', lv: '' },
  /** It turns a question back into a statement. */
  tag: { en: 'arent you, aren’t you, arent u, isnt it, isn’t it, isnt he, isnt she, innit', lv: 'vai ne' },
  sorry: { en: 'sorry, sry, soz', lv: 'piedod, atvaino' },
  ask: { en: 'ask', lv: 'jautā, pajautā' },
  here: { en: 'here', lv: 'šeit, te' },
  there: { en: 'there', lv: '' },
  one: { en: 'one of, 1 of, one out of', lv: 'viens no' },
};

const VERDICTS: Table = {
  /** What an inspection could find. */
  cartel: {
    en: `cartel, in the cartel, in cartel, with the cartel, part of the cartel, mafia, in the mafia, maf, mafias, mafioso,
      scum, guilty, evil, red, dirty, one of them, imposter, impostor, killer, traitor, werewolf, bad guy, bad guys,
      baddie, crook, culprit, corrupt`,
    lv: 'kartelis, kartelī, karteļa, no karteļa, mafija, mafijā, vainīgs, vainīga',
  },
  clean: {
    en: `clean, clear, cleared, innocent, inno, town, towny, honest, green, legit, genuine, trustworthy, market,
      good guy, one of us, on our side, on your side, telling the truth, in the clear`,
    lv: 'tīrs, tīra, godīgs, godīga, nevainīgs, nevainīga, saka taisnību',
  },
  /** An impression, which nobody confesses to. */
  shady: {
    en: `sus, suss, sussy, suspicious, suspiciously, shady, dodgy, sketchy, sketch, fishy, scummy, shifty, sneaky, off,
      weird, strange, odd, eager, pushy, aggressive, defensive, nervous, liar, bluffing, faking, fake, deflecting, hiding something,
      up to something, bad vibes, weird vibes, my suspect, my top suspect, my main suspect, my prime suspect, my guess,
      my pick, the one, working together, in it together, in on it, teaming, partners, full of it`,
    lv: 'aizdomīgs, aizdomīga, aizdomīgi, dīvains, dīvaini, melis, mele',
  },
  lying: { en: 'lying, lieing, lies, lied', lv: 'melo, meloja, blefo' },
  'is shady': { en: 'did it, jumped the gun, doesnt add up, doesn’t add up, does not add up', lv: '' },
  /** Said of somebody else it is a defence, and of oneself only a mood. */
  fine: { en: 'fine, good, safe, alright, solid', lv: 'kārtībā' },
  story: { en: 'story, claim is, behaviour, behavior, logic, argument, excuse, defence, defense', lv: '' },
  trust: {
    en: 'trust, believe, buy, vouch for, vouch, townread, town read, defend',
    lv: 'tici, uzticies, ticiet, uzticieties',
  },
  'i trust': { en: '', lv: 'uzticos, ticu' },
  'i not trust': { en: '', lv: 'neuzticos, neticu' },
  'not trust': { en: 'distrust', lv: 'netici, neticiet' },
  suspect: {
    en: `suspect, suspecting, suspects, accuse, accusing, accused, suspicious of, sus of, sus on, wary of, leaning,
      lean, fos, scumread, watching`,
    lv: 'turi aizdomās, apsūdzi, aizdomās',
  },
  'i suspect': {
    en: `my money is on, my money’s on, my moneys on, my bet is, my guess is, my suspect is, my top suspect is,
      my gut says, my eye is on, bad feeling about, bad vibes from, weird vibes from, keep an eye on`,
    lv: 'man aizdomas, man ir aizdomas, turu aizdomās, apsūdzu',
  },
  'you is cartel': { en: 'nice try mafia, nice try scum, nice try cartel', lv: '' },
  'i is clean': {
    en: 'wrong person, wrong guy, you have the wrong person, you got the wrong guy, I did nothing, take your vote off me',
    lv: 'tas neesmu es, tā neesmu es',
  },
  leave: { en: 'leave, lay off, back off, get off, unvote', lv: 'liec mierā, lieciet mierā' },
  alone: { en: 'alone', lv: '' },
  think: {
    en: `think, thinking, reckon, guess, feel like, believe that, sure, certain, convinced, know, swear, promise,
      have a feeling, tell you, telling you`,
    lv: 'domā, domājat',
  },
  'i think': {
    en: 'I bet, I say, I said, I’d say, id say, like I said, as I said, I told you, methinks',
    lv: 'domāju, zinu',
  },
  'i think not': { en: 'doubt', lv: 'nedomāju, šaubos' },
};

const DEEDS: Table = {
  vote: {
    en: 'vote, lynch, hang, eliminate, kick, execute, pile on, put your vote on, put your votes on',
    lv: 'balso, balsot, balsojiet, nobalso, izbalso, izbalsot',
  },
  'we should vote': {
    en: 'we need one more on, one more vote on, more votes on, one more on',
    lv: 'balsojam, balsosim, jābalso, izbalsojam, izbalsosim, metam ārā',
  },
  'not vote': { en: '', lv: 'nebalso, nebalsojiet' },
  voting: { en: 'voting, sticking with, staying on, going with', lv: '' },
  'i voting': { en: 'my vote is, my vote goes, my vote’s, my vote stays', lv: 'balsoju, balsošu' },
  voted: { en: 'voted, went after, came after', lv: 'balsoja, balsoji, nobalsoja, nobalsoji' },
  'not voted': { en: '', lv: 'nebalsoja, nebalsoji' },
  switch: {
    en: 'switch, switch your vote, switch votes, change your vote, move your vote, change to, move to, swap to',
    lv: 'pārbalso, maini balsi',
  },
  'i will vote': {
    en: 'switching to, switching my vote, changing my vote, moving my vote, switch my vote, change my vote',
    lv: '',
  },
  pick: { en: 'pick, choose, go with, go for, go after, target, how about, what about', lv: 'izvēlies, ņemam' },
  get: { en: 'get, get rid of', lv: '' },
  kill: {
    en: 'kill, hit, bankrupt, take out, take down, nk, murder, shoot, attack',
    lv: 'izputini, izputinām, izputināsim, izputināt, novācam, nogalinām',
  },
  blame: { en: 'blame, frame, pin it on, push, put the blame on, set up', lv: 'vaino, vainojam, vainosim, vainot' },
  silent: {
    en: 'quiet, silent, lurking, lurker, inactive, lying low, laying low, under the radar',
    lv: 'kluss, klusa, klusē, neko nesaka',
  },
  spoken: {
    en: 'said a word, said anything, said much, spoken, talked, talking, saying anything, saying much',
    lv: '',
  },
  switched: {
    en: `switched, flipped, flip flopping, switched votes, switching votes, changed votes, changing votes,
      changed his vote, changed her vote, changed their vote, changed your vote, changing his vote, changing her vote,
      changing their vote, changing your vote, switched his vote, switched her vote, switched your vote`,
    lv: 'mainīja balsi, maina balsi',
  },
  followed: {
    en: `followed, following, bandwagoning, bandwagoned, sheeping, jumped on, hopped on, piled on, tagged along,
      joined the wagon, joined the bandwagon, following the crowd, followed the crowd`,
    lv: 'sekoja, seko baram',
  },
  led: {
    en: 'started the wagon, started the vote, started the bandwagon, started it, led the vote, led the wagon, voted first',
    lv: 'balsoja pirmais, balsoja pirmā',
  },
  claimed: { en: 'claimed', lv: '' },
};

const REPORTS: Table = {
  claim: {
    en: 'claim, claiming, hard claim, hard claiming, fake claim, fakeclaim, pretend to be, pose as, my role is',
    lv: 'uzdodies par, mana loma ir',
  },
  'i will claim': { en: 'I’ll say I’m, ill say im', lv: 'uzdošos par, teikšu ka esmu' },
  'you claim': { en: 'say you’re, say youre, say you are', lv: 'saki ka esi' },
  checked: { en: 'checked, inspected, investigated, looked into, scanned, copped, peeked', lv: '' },
  'i checked': { en: '', lv: 'pārbaudīju' },
  check: { en: 'check, inspection, investigation, result, results', lv: 'pārbaude' },
  shows: {
    en: 'came back, came back as, came up, came up as, came out, turned out, showed, shows, showed up as',
    lv: 'izrādījās, rāda',
  },
  'my check shows': {
    en: 'my check says, my inspection says, my result says, my check said, my inspection said',
    lv: '',
  },
  lent: {
    en: `lent, loaned, lended, protected, saved, healed, guarded, gave my loan, gave a loan, gave the loan,
      lent money`,
    lv: '',
  },
  'i lent': { en: 'my loan went', lv: 'aizdevu, pasargāju, izglābu' },
  clue: {
    en: 'my clue, my clue says, my tip, my hint, my pair, my two, my names, my two names, I was told, I was given',
    lv: 'mans pavediens, mana norāde',
  },
  partner: {
    en: 'my partner, my partners, my teammate, my teammates, my accomplice, my scumbuddy',
    lv: 'mans partneris, mana partnere, mani partneri',
  },
  admit: { en: 'I confess, I admit, I admit it, you got me, you caught me', lv: 'atzīstos' },
};

const QUESTIONS: Table = {
  why: { en: 'why, y, how come, what makes, what made, for what reason', lv: 'kāpēc, kādēļ' },
  'why you voted': {
    en: `explain, explain yourself, explain your vote, explain that, reason, reasons, your reason, based on what,
      how do you know, prove it, why did you do that, why would you do that`,
    lv: 'paskaidro',
  },
  'why me': { en: 'what did I do, what have I done, what did I do wrong', lv: 'ko es izdarīju' },
  who: { en: 'who, whom', lv: 'kurš, kuru, kura, kam' },
  'who is': { en: 'whos', lv: '' },
  'who think': {
    en: `any ideas, ideas, any thoughts, thoughts, any suspects, any leads, any reads, any guesses, any suspicions,
      opinions, opinion, your read, your reads, your take, your thoughts, how do you feel, what do you say`,
    lv: 'kādas idejas, kādas domas, ir idejas',
  },
  'who left': { en: 'what happened last night', lv: 'kas notika naktī' },
  'is you cartel': { en: 'whats your role, what’s your role, what is your role', lv: 'kāda ir tava loma' },
  what: { en: 'what, wat, wut', lv: 'ko, kas' },
  'what is': { en: 'whats', lv: '' },
  count: { en: 'how many, number of', lv: 'cik, cik daudz' },
  left: {
    en: 'left, alive, remaining, remain, dead, died, playing, bankrupted, went bankrupt, killed, eliminated',
    lv: 'palicis, palikuši, dzīvs, izstājās, izkrita, bankrotēja, spēlē',
  },
  roles: { en: 'roles, setup, deck', lv: 'lomas, kādas lomas' },
  votes: { en: 'votes, vote count, votecount, vc, tally, most votes', lv: 'balsis, balsu, visvairāk balsu' },
  lost: {
    en: `what is going on, whats going on, what’s going on, what is happening, whats happening, what’s happening,
      what now, now what, what do I do, what do we do, what should I do, what should we do, what happens now,
      what happens next, what am I supposed to do, how does this work, how does it work, how do I play,
      how do we play, how to play, how do I vote, how long is left, how much time is left, how long do we have`,
    lv: 'kas notiek, kas tagad, kas jādara, kas tagad jādara, ko darīt, ko tagad darīt, ko man darīt, kā spēlēt',
  },
};

const MANNERS: Table = {
  agree: {
    en: `agree, agreed, good point, fair point, fair enough, makes sense, sounds good, good idea, good call, good plan,
      true, deal, I second that, works for me`,
    lv: 'piekrītu, sarunāts, laba doma',
  },
  'i agree prep': { en: 'I’m with, im with, I am with', lv: '' },
  'not agree': { en: 'disagree, bad idea, nonsense, rubbish, makes no sense', lv: 'nepiekrītu, muļķības' },
  right: { en: 'right, correct, has a point, have a point, got a point', lv: 'taisnība' },
  'not right': { en: 'wrong, mistaken', lv: 'kļūdies, kļūdās' },
  greeting: {
    en: `hello, hi, hey, heya, hiya, hallo, howdy, yo, sup, wassup, whats up, what’s up, greetings, gm, morning,
      good morning, good afternoon, evening, good evening`,
    lv: 'sveiki, sveiks, sveika, čau, labrīt, labdien, labvakar',
  },
  thanks: { en: 'thanks, thank you, thank u, thx, thanx, ty, tysm, cheers, appreciate it', lv: 'paldies' },
  farewell: {
    en: `bye, goodbye, cya, see ya, see you, gn, goodnight, good night, night night, night all, gg, ggs, good game,
      well played, gotta go, gtg, g2g`,
    lv: 'atā, uz redzēšanos, arlabunakti, ar labu nakti, visu labu',
  },
};

/** The grammar never sees these. Each changes how the words around it are taken, or nothing at all. */
const ASIDES: Table = {
  filler: {
    en: `a, an, the, very, really, rly, too, way, super, pretty, quite, kinda, kind of, sorta, a bit, a little, bit, totally,
      definitely, def, defo, deffo, obviously, obv, clearly, literally, actually, honestly, seriously, absolutely,
      certainly, for sure, 100, 100 percent, most, more, extremely, awfully, hella, exactly, just, only, still, also,
      both, either, already, even, always, real, regular, normal, plain, simple, ordinary, now, rn, right now,
      for now, today, all day, all game, the whole day, whole game, so far, tonight, tomorrow, this round, this time,
      in this game, this game, again, first, next, instead, though, tho, at all, as well, anyway, btw, tbh, ngl, fr, af,
      as hell, not gonna lie, to be honest, to me, for no reason, ok, okay, oh, ah, well, um, uh, hm, hmm, wait, listen,
      please, pls, plz, come on, cmon, mate, man, bro, dude, buddy, much`,
    lv: `ļoti, noteikti, tiešām, galīgi, diezgan, pārāk, tik, tikai, vienkārši, arī, vēl, jau, nu, labi,
      lūdzu, tagad, šodien, šonakt, rīt, visu dienu, visu laiku, parasts, parasta, īstā, īstais, kopā, ārā, abi`,
  },
  hedge: {
    en: 'probably, prob, probs, prolly, likely, maybe, perhaps, possibly, might, may, imo, imho, in my opinion',
    lv: 'laikam, varbūt, var būt, iespējams, droši vien, manuprāt, man šķiet, man liekas',
  },
  laugh: { en: 'lol, lmao, lmfao, rofl, xd, ha, heh, kek', lv: '' },
  /** Nothing in the sentence is asserted. */
  supposing: {
    en: 'if, unless, whether, suppose, supposing, assume, assuming, imagine, let’s say, lets say, hypothetically, in case',
    lv: 'ja, pieņemsim, iedomājies',
  },
  /** What follows is somebody else’s view, or one that the speaker does not hold now. */
  hearsay: {
    en: `say, says, said, saying, told, tells, claims, thinks, thought, believes, reckons, wrote, wants, according to,
      apparently, supposedly, wish, hope, wonder, not sure, unsure, idk, dunno, dont know, don’t know, used to, when,
      last game, last time, previous game, next game, irl, in real life`,
    lv: 'saka, teica, apgalvo, rakstīja, esot, nezinu, kad, pagājušajā spēlē',
  },
  /** Nothing in the message is meant. */
  joking: {
    en: 'jk, kidding, joking, sarcasm, yeah right, oh sure, sure sure, as if, nvm, never mind, scratch that',
    lv: 'joks, jokoju, kā tad',
  },
  /** It only looks like a phrase above. */
  other: { en: 'thanks to, no thanks, no one, no idea, no clue, not only', lv: '' },
};

export const LEXICON: Table = {
  ...PERSONS,
  ...SMALL_WORDS,
  ...VERDICTS,
  ...DEEDS,
  ...REPORTS,
  ...QUESTIONS,
  ...MANNERS,
  ...ASIDES,
};

/** Which day or night a phrase names: by its number, or as so many before the present one. */
export const TIMES: { of: 'day' | 'night'; number?: number; ago?: number; words: Catalogues<string> }[] = [
  { of: 'day', ago: 1, words: { en: 'yesterday, last round', lv: 'vakar' } },
  { of: 'night', ago: 0, words: { en: 'last night', lv: 'pagājušajā naktī, pagājušonakt' } },
  { of: 'day', number: 1, words: { en: 'first day, day one', lv: 'pirmajā dienā' } },
  { of: 'day', number: 2, words: { en: 'second day, day two', lv: 'otrajā dienā' } },
  { of: 'night', number: 1, words: { en: 'first night, night one', lv: 'pirmajā naktī' } },
  { of: 'night', number: 2, words: { en: 'second night, night two', lv: 'otrajā naktī' } },
  ...(['day', 'night'] as const).flatMap((of) =>
    Array.from({ length: 15 }, (_, index) => {
      const number = index + 1;
      const lv = `${number} ${of === 'day' ? 'dienā' : 'naktī'}`;
      return { of, number, words: { en: `${of} ${number}, ${of}${number}, ${of[0]}${number}`, lv } };
    }),
  ),
];
