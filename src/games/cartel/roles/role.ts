import type { EmblemFigure } from '../../../lib/figure.js';
import type { Catalogues } from '../../../lib/language.js';
import type { Random } from '../../../lib/random.js';
import type { Seat } from '../../contract.js';

/** A role's name in stored games and scripts. */
export type RoleId = string;

export interface Pick {
  by: Seat;
  target: Seat;
}

/** What the night's moves add up to. They all land together, so none can see what another has done. */
export interface Dawn {
  /** Whom the cartel named. */
  named: Seat | null;
  /** Who cannot go bankrupt this morning. */
  safe: Seat[];
  inspected: Seat | null;
}

export interface MoveWords {
  label: string;
  /** How people write it, besides its label. */
  words: string[];
  /** The night's question. `removes` is whether an inspection puts a member out in this setup. */
  ask(removes: boolean): string;
  /** For the narrator and the story. Dawn has its own lines for the bankruptcy and the inspection. */
  told?(name: string): string;
  /** On its maker's panel, after the night's name. */
  noted?(name: string): string;
}

export interface NightMove {
  /** As a script spells it. */
  do: string;
  /** Whom a computer player aims it at: whoever is most `suspect`, most `dangerous` to the cartel, or most `valuable` to the market. */
  aim: 'suspect' | 'dangerous' | 'valuable';
  /** It cannot be aimed at the same player two nights running. */
  rotates?: true;
  /** Its maker is told what the night's inspection showed. */
  learns?: true;
  words: Catalogues<MoveWords>;
  /** `picks` are those of everyone who has this move, oldest first. */
  lands(dawn: Dawn, picks: Pick[]): void;
}

export interface RoleWords {
  /** Inside a sentence. */
  name: string;
  /** Standing alone, as on its picture. */
  title: string;
  /** In the key to the picture of the votes. */
  short: string;
  /** Heads the list of those who held it. */
  cast: string;
  /** As a player says it of themselves: “I am the Council”. */
  called: string;
  /** What people type for it, with commas between and no article. Other Mafia games' names belong here too. */
  typed: string;
  /** So many of it in a deck. */
  counted(count: number): string;
  you: string;
  /** How to play it, for its holder's card. */
  brief: string;
  /** What it does, for everybody. It follows the title. */
  rule: string;
  /** What it stands for in real competition cases. */
  real: string;
  motto: string[];
  /** For a role with a clue: as its holder reads it, and as the story tells it. */
  clue?(names: string): string;
  clueTold?(names: string): string;
}

/** All that the game knows of one role. */
export interface Role {
  side: 'market' | 'cartel';
  /** Without one, its holder presses Ready. */
  night: NightMove | null;
  /** The side that an inspection reports. */
  inspectedAs: Role['side'];
  /** A deck has at most one. */
  unique: boolean;
  /** The seats that it is told of at the deal. `sides` is by seat. */
  clue?(me: Seat, sides: Role['side'][], random: Random): Seat[];
  emblem: EmblemFigure['emblem'];
  /** Stands beside its holder's name in the picture of the votes. */
  mark: string;
  words: Catalogues<RoleWords>;
}
