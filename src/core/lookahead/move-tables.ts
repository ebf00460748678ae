import { pieceOf, type Piece } from '../board/piece';
import type { Position } from '../board/position';
import { RULE_SETS, type RulesId } from '../board/rule-sets';
import { distance, type Square } from '../board/square';
import { gridOf, KING, SIDE, type Grid } from '../rules/grid';
import {
  allDirections,
  captureDirections,
  flies,
  goesOnAsKing,
  isFarRow,
  landsAnywhere,
  mayTake,
  mayTurn,
  stepsFrom,
} from '../rules/hops';
import { seededRandom } from '../tasks/random';
import { groundOf, INNER, Numbering, WORD_BITS } from './numbering';

/** A piece as a number: its side, plus one for a king. */
export type Kind = number;

export const WHITE_SIDE = 0;
export const BLACK_SIDE = 2;
export const PIECES: readonly Piece[] = ['white-man', 'white-king', 'black-man', 'black-king'];

/** A cell holds one bit, so that one mask tests for several things. Walls hold none. */
const BLOCKED = 0;
export const FREE = 1;
export const contentOf = (kind: Kind): number => 2 << kind;
export const kindIn = (content: number): Kind => 30 - Math.clz32(content);

/** How one kind of piece moves. Directions are differences between cells. */
export interface Gait {
  readonly steps: readonly number[];
  readonly hops: readonly number[];
  /** The contents that it may take. */
  readonly prey: number;
  readonly flies: boolean;
  readonly landsAnywhere: boolean;
  /** Its hops are shorter than a word, so shifts find them for a word of pieces at once. */
  readonly isNear: boolean;
  /** 1 on each cell where it is crowned when its move ends. */
  readonly crownedAtEnd: Uint8Array;
  /** 1 on each cell from which it goes on as a king. */
  readonly crownedInPassing: Uint8Array;
}

/** Browsers keep integers of up to 31 bits unboxed. */
const KEY_RANGE = 2 ** 30;

/** The answers of the rules' own predicates, for one rule set and size. */
export class MoveTables {
  readonly rules: RulesId;
  readonly size: number;
  readonly numbering: Numbering;
  /** By kind. */
  readonly gaits: readonly Gait[];
  readonly turnsBack: boolean;
  /** What a victim's cell holds until the capture is over. */
  readonly jumped: number;
  readonly emptyBoard: Uint8Array;
  /** The two halves of a random key, for each kind on each cell. */
  readonly keys: Int32Array;

  constructor(position: Position) {
    const ruleSet = RULE_SETS[position.rules];
    this.rules = position.rules;
    this.size = position.size;
    this.numbering = new Numbering(position, groundOf(position));
    this.gaits = (['white', 'black'] as const).flatMap((turn) => {
      const grid = gridOf({ ...position, turn, pieces: new Map() });
      return [this.gaitOn(grid, false), this.gaitOn(grid, true)];
    });
    this.turnsBack = allDirections(ruleSet).every((way) => mayTurn(ruleSet, way, -way));
    this.jumped = ruleSet.lifting === 'at-once' ? FREE : BLOCKED;
    this.emptyBoard = this.marking(() => true);
    const random = seededRandom('keys');
    this.keys = new Int32Array(8 * this.numbering.cellCount).map(() => random() * KEY_RANGE);
  }

  private gaitOn(grid: Grid, king: boolean): Gait {
    const hops = captureDirections(grid, king).map((way) => this.numbering.stepOf(way));
    const victims = (['white', 'black'] as const).flatMap((colour) =>
      [false, true]
        .filter((crowned) => mayTake(grid, king, SIDE[colour] | (crowned ? KING : 0)))
        .map((crowned) => PIECES.indexOf(pieceOf(colour, crowned))),
    );
    return {
      steps: stepsFrom(grid, INNER, king)
        .filter((to) => distance(INNER, to) === 1)
        .map((to) => this.numbering.stepOf(to - INNER)),
      hops,
      prey: victims.reduce((mask, kind) => mask | contentOf(kind), 0),
      flies: flies(grid.rules, king),
      landsAnywhere: landsAnywhere(grid.rules, king),
      isNear: !flies(grid.rules, king) && hops.every((step) => 2 * Math.abs(step) < WORD_BITS),
      crownedAtEnd: this.marking((square) => !king && isFarRow(grid, square)),
      crownedInPassing: this.marking((square) => !king && goesOnAsKing(grid, king, square)),
    };
  }

  private marking(holds: (square: Square) => boolean): Uint8Array {
    const { numbering } = this;
    const marks = new Uint8Array(numbering.cellCount);
    for (const square of numbering.squares) marks[numbering.cellOf(square)] = Number(holds(square));
    return marks;
  }
}

const compiled = new Map<RulesId, MoveTables>();

/** They serve every position that can follow this one. Each rule set keeps its latest tables. */
export function tablesFor(position: Position): MoveTables {
  const known = compiled.get(position.rules);
  if (known?.size !== position.size || known.numbering.ground !== groundOf(position))
    compiled.set(position.rules, new MoveTables(position));
  return compiled.get(position.rules)!;
}
