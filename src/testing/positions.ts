import * as fc from 'fast-check';
import { pieceOf, type Piece } from '../core/board/piece';
import type { Position } from '../core/board/position';
import { allSquares, hasColourOfA1 } from '../core/board/square';
import { RULE_SETS, RULES_IDS, type RulesId } from '../core/board/rule-sets';
import { seededRandom } from '../core/tasks/random';

export { searchFully as solved } from '../core/solver/search';

export const SEED = 20_240_229;

/** Boards with a few movers among many opponents, mostly on one colour so that captures abound. */
export const positions = (
  rulesIds: readonly RulesId[] = RULES_IDS,
  largest = 9,
): fc.Arbitrary<Position> =>
  fc
    .record({
      rules: fc.constantFrom(...rulesIds),
      size: fc.integer({ min: 4, max: largest }),
      turn: fc.constantFrom('white', 'black'),
      seed: fc.nat(),
    })
    .map(({ rules, size, turn, seed }) => {
      const random = seededRandom(String(seed));
      const isStraight = RULE_SETS[rules].lines === 'straight';
      const crowd = Math.min(isStraight ? 0.22 : 0.42, (isStraight ? 14 : 30) / size ** 2);
      const pieces = new Map<number, Piece>();
      for (const square of allSquares(size)) {
        if (!isStraight && !hasColourOfA1(square) && random() < 0.9) continue;
        if (random() < crowd)
          pieces.set(square, pieceOf(turn === 'white' ? 'black' : 'white', random() < 0.35));
        else if (random() < 0.14) pieces.set(square, pieceOf(turn, random() < 0.6));
      }
      return { rules, size, turn, pieces };
    });
