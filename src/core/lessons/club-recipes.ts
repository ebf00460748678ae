import type { Position } from '../board/position';
import { RULE_SETS } from '../board/rule-sets';
import type { CountedKind } from '../game/goal';
import { ledgerOf, piecesWon } from '../game/ledger';
import { depthOfLine, positionAlong } from '../game/line';
import { mechanismsOf, type Mechanism } from '../game/mechanisms';
import {
  bestCounted,
  countedMoves,
  countIn,
  losesNothing,
  SAFE_DEPTH,
  scoreOfCount,
  type Counted,
} from '../judge/counts';
import { Prover } from '../judge/prover';
import { scoreOfMove } from '../lookahead/analysis';
import { leadOf, rankOf } from '../lookahead/material';
import { MARGIN } from '../lookahead/shots';
import type { Recipe } from '../puzzles/compose';
import { isProvedAlong, longShotRecipe, shotLine } from '../puzzles/long-shots';
import { hasOneStart, isCalm, isTidy } from '../puzzles/recipes';
import type { Move } from '../rules/moves';
import { play } from '../rules/play';
import { finish } from '../tasks/task';
import type { ClubKind } from './kinds';
import { targetsIn } from './looks';

/** The exercises of the fourth term. */

/** What a pupil sees who counts every move: the right one, and the others with the best count first. */
interface Choice {
  readonly position: Position;
  readonly best: Counted;
  readonly others: readonly Counted[];
  /** The score before any move. */
  readonly before: number;
}

/** Nothing can be won there, one move has the best count, and it is also safe a little deeper. */
const countingRecipe = (kind: CountedKind, shows: (choice: Choice) => boolean): Recipe => ({
  prefilter: isCalm,
  admits: isTidy,
  goalIn: () => ({ kind }),
  lineIn(position) {
    const all = countedMoves(kind, position);
    const [best, second] = all.filter(({ gain }) => gain >= 0);
    if (!best || !second || best.score === second.score || all.some(({ gain }) => gain > 0))
      return [];
    if (best.line.some(({ king }) => king)) return [];
    const before = scoreOfCount(kind, countIn(kind, position, position.turn));
    const others = all.filter((own) => own !== best);
    return shows({ position, best, others, before }) ? [...best.line] : [];
  },
  fitsAtSight({ position, moves }) {
    const { move } = moves[0]!;
    const gain = { kind: 'gain', lead: leadOf(position) + 1, depth: SAFE_DEPTH } as const;
    return (
      finish(losesNothing(position, move, SAFE_DEPTH + 2)) &&
      String(finish(bestCounted(kind, position)).map(({ line }) => line[0]!.path)) ===
        String(move.path) &&
      !finish(new Prover(position, gain, 'heeded').quickest(position, SAFE_DEPTH))
    );
  },
});

const isSwap = ({ line }: Counted): boolean => line.length > 1;
const swapped = ({ best, before }: Choice): number => best.score - before;
const fairSwaps = ({ others }: Choice): Counted[] =>
  others.filter((own) => isSwap(own) && own.gain === 0);
const attacks = (position: Position, move: Move): boolean =>
  targetsIn(play(position, move)).length > 0;

/** Another move looks as good, until its piece is taken. */
const hasDecoy = (kind: CountedKind, { position, best, others }: Choice): boolean =>
  others.some(
    ({ line, gain }) =>
      gain < 0 &&
      scoreOfCount(kind, countIn(kind, play(position, line[0]!), position.turn)) >= best.score,
  );

const worksBy =
  (wanted: Mechanism) =>
  (position: Position, line: readonly Move[]): boolean =>
    mechanismsOf(position, line)[0] === wanted && (wanted === 'free-move' || isTidy(position));

/** A lock leaves few moves. Men that also step sideways, on twice the squares, have four times as many. */
const lockRecipe = (mostLeft: number): Recipe =>
  countingRecipe(
    'lock',
    ({ position, best, before }) =>
      !isSwap(best) &&
      best.theirs <= mostLeft * (RULE_SETS[position.rules].lines === 'straight' ? 4 : 1) &&
      best.score > before &&
      !attacks(position, best.line[0]!),
  );

/** The last capture crowns, and the king is worth more than he costs. */
const crowningRecipe = (winsPieces: boolean): Recipe => ({
  prefilter: isCalm,
  admits: isTidy,
  goalIn: () => ({ kind: 'crown' }),
  lineIn: shotLine(
    2,
    4,
    (won, isCrowning) => isCrowning && won >= -1,
    (position, line) => piecesWon(ledgerOf(position, line)) > 0 === winsPieces,
  ),
  *fits(study, solution) {
    const { position } = study;
    const { claim, line } = solution;
    const depth = depthOfLine(line);
    return (
      isProvedAlong(study, solution) &&
      isTidy(positionAlong(position, line)) &&
      rankOf(yield* scoreOfMove(position, line[0]!, depth + MARGIN)) > 0 &&
      (yield* hasOneStart(study, solution, { ...claim, depth: depth + 1 }))
    );
  },
});

export const CLUB_RECIPES: Readonly<Record<ClubKind, Recipe>> = {
  'centre-step': countingRecipe(
    'centre',
    (choice) => !isSwap(choice.best) && swapped(choice) > 0 && hasDecoy('centre', choice),
  ),
  'centre-swap': countingRecipe('centre', (choice) => isSwap(choice.best) && swapped(choice) > 0),
  formation: countingRecipe('formation', (choice) => swapped(choice) > 0 && choice.best.own <= 7),
  'swap-one': countingRecipe(
    'swap',
    (choice) => swapped(choice) === 1 && choice.others.filter(({ gain }) => gain < 0).length > 0,
  ),
  'swap-more': countingRecipe('swap', (choice) => swapped(choice) > 1),
  tempo: countingRecipe('tempo', (choice) => isSwap(choice.best)),
  'tempo-choice': countingRecipe(
    'tempo',
    (choice) => isSwap(choice.best) && fairSwaps(choice).length > 0,
  ),
  'lock-loose': lockRecipe(4),
  'lock-tight': lockRecipe(2),
  lure: longShotRecipe(3, 3, worksBy('lure')),
  clearance: longShotRecipe(2, 3, worksBy('clearance')),
  majority: longShotRecipe(2, 3, worksBy('majority')),
  'free-move': longShotRecipe(2, 4, worksBy('free-move')),
  'shot-3': longShotRecipe(3, 3, isTidy),
  'shot-4': longShotRecipe(4, 4, isTidy),
  'shot-5': longShotRecipe(5, 5, isTidy),
  'shot-to-king': crowningRecipe(false),
  'winning-crown': crowningRecipe(true),
  'opening-trap': longShotRecipe(2, 4, isTidy),
};
