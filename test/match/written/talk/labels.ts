import { readFileSync } from 'node:fs';
import { readLine } from '../../../../src/match/written/talk/line.js';
import { tokenise } from '../../../../src/match/written/text/tokens.js';
import { cartelOf } from '../../../support/match.js';

const SEATED = 'Ana,Abacus,Bolt,Dynamo,Elbow,Flux,Gus,Flo,Di,Samuel Reed,xX_Wolf_Xx,Jānis,Kristīne'.split(',');

/** A game in which nobody has left, as it stands on Day 3 and on the night before. */
export function tableOf(names = SEATED) {
  const game = cartelOf(6);
  const at = (secret: boolean) =>
    game.read((draft) => ({
      ...draft,
      match: {
        ...draft.match,
        seats: names.map((name, seat) => ({ ...draft.match.seats[0], name, userId: String(100 + seat) })),
        phase: { ...draft.match.phase, number: 3 },
      },
      game: {
        ...draft.game,
        rules: { ...draft.game.rules, playing: () => [...names.keys()], phase: () => ({ secret }) },
      },
    }));
  return { names, day: at(false), night: at(true) };
}

const usual = tableOf();

/** What the first player's text is read as, in the notation of the labels. A reply, or a line in the room, is to the second. */
export function heard(text: string, where = 'table', { names, day, night } = usual): string[] {
  const addressed = where === 'table' ? undefined : 1;
  const { to, sayings } = readLine(where === 'room' ? night : day, 0, tokenise(text), addressed);
  const name = (seat?: number) => names[seat]?.replace(/ Reed|xX_|_Xx/g, '');
  const written = sayings.map((saying) => {
    const { act, seat, seats = saying.partners ?? [], reason, role, topic, kind, cartel, day, night } = saying;
    const finding = cartel === undefined ? undefined : cartel ? 'cartel' : 'clean';
    const time = (day && `day${day}`) ?? (night && `night${night}`);
    const parts = [
      act,
      name(seat),
      ...seats.map(name),
      reason?.is,
      name(reason?.target),
      role,
      topic,
      kind,
      finding,
      time,
    ];
    return parts.filter(Boolean).join(' ');
  });
  return to === addressed ? written : [`to ${name(to)}`, ...written];
}

/**
 * Game talk is every line whose label says something about the game, so a line that is rightly left unread earns
 * nothing. It is read as meant if the reading is exactly its label. Any line is misread if its reading has anything
 * that its label lacks, be it only a reason or an addressee.
 */
export function measure(file: string) {
  const rows = readFileSync(new URL(file, import.meta.url), 'utf8')
    .split('\n')
    .filter((row) => row !== '' && !row.startsWith('#'))
    .map((row) => {
      const [kind, where, text, label] = row.split('\t');
      const [meant, read] = [label === '-' ? [] : label.split('; '), heard(text, where)];
      const misread = read.some((each) => !meant.some((whole) => `${whole} `.startsWith(`${each} `)));
      return { kind, text, meant, read, misread, exact: read.toSorted().join() === meant.toSorted().join() };
    });
  const sayable = rows.filter(({ kind, meant }) => kind !== 'small' && meant.some((each) => !each.startsWith('chat')));
  const totals = {
    lines: rows.length,
    misread: rows.filter(({ misread }) => misread).length,
    gameTalk: sayable.length,
    asMeant: sayable.filter(({ exact }) => exact).length,
  };
  return { totals, rows };
}
