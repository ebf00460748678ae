import type { Position } from '../board/position';
import { RULE_SETS, type RulesId } from '../board/rule-sets';
import type { FastBoard } from '../lookahead/fast-board';
import { BLACK_SIDE } from '../lookahead/move-tables';
import { groundOf } from '../lookahead/numbering';
import { belowAnyWin, PlainEvaluation, type Evaluation } from './evaluation';
import { Features } from './features';

/** Two numbers for each feature, in hundredths of a man: for a full board, and for an empty one. */
export type Weights = Int16Array;

export const TRAINED = [
  'international',
  'english',
  'russian',
  'brazilian',
  'portuguese',
  'czech',
] as const;
export type Trained = (typeof TRAINED)[number];

const PLAYS_LIKE: Partial<Record<RulesId, Trained>> = {
  italian: 'english',
  pool: 'russian',
  spanish: 'portuguese',
  papista: 'czech',
};

/** Whose weights suit a position, if any do. */
export function trainedFor(position: Position): Trained | undefined {
  const { rules, size } = position;
  const trained = TRAINED.find((own) => own === rules) ?? PLAYS_LIKE[rules];
  return size === RULE_SETS[rules].size && groundOf(position) !== 'all' ? trained : undefined;
}

/** What the weights are added to. */
const MAN = 100;
const SHORT_KING = 130;
const FLYING_KING = 250;

/** Material, corrected by the weights that `scripts/train.ts` learns from Dama's own games. */
export class LearntEvaluation implements Evaluation {
  readonly features: Features;
  readonly board: FastBoard;
  private readonly king: number;

  constructor(
    position: Position,
    private readonly weights: Weights,
  ) {
    this.features = new Features(position);
    this.board = this.features.board;
    this.king = this.board.tables.gaits[1]!.flies ? FLYING_KING : SHORT_KING;
  }

  /** In White's favour. */
  material(): number {
    const { counts } = this.board;
    return (
      MAN * (counts[0]! - counts[BLACK_SIDE]!) + this.king * (counts[1]! - counts[BLACK_SIDE + 1]!)
    );
  }

  value(): number {
    const { features, weights } = this;
    features.look();
    let full = 0;
    let empty = 0;
    // Black's sum comes first, and changes its sign before White's is added.
    for (let colour = 1; colour >= 0; colour--) {
      const list = features.lists[colour]!;
      full = 0 - full;
      empty = 0 - empty;
      for (let i = features.lengths[colour]! - 1; i >= 0; i--) {
        full += weights[2 * list[i]!]!;
        empty += weights[2 * list[i]! + 1]!;
      }
    }
    const lead = (this.material() + empty + (full - empty) * features.stage()) | 0;
    return belowAnyWin(this.board.side === BLACK_SIDE ? 0 - lead : lead);
  }
}

export const evaluationOf = (position: Position, weights: Weights | undefined): Evaluation =>
  weights ? new LearntEvaluation(position, weights) : new PlainEvaluation(position);
