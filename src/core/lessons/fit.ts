import { mirrored, type Position } from '../board/position';
import { parseFen } from '../notation/fen';
import { gridOf } from '../rules/grid';
import { legalMoves, type Move } from '../rules/moves';
import { RULE_SETS, type MoveRules, type RulesId } from '../board/rule-sets';
import { COURSE, type Claim, type CourseStep, type LessonId, type StepId } from './course';

export interface LessonStep {
  readonly id: StepId;
  readonly lesson: LessonId;
  readonly claim: Claim;
  readonly rule: keyof MoveRules | undefined;
  readonly demonstration: Position;
  readonly exercise: Position;
}

const DRAWN_SIZE = 8;

/** A larger board grows below and to the right, so that the far row stays the far row. */
function fit(fen: string, rules: RulesId): Position {
  const { size, playing } = RULE_SETS[rules];
  const drawn = parseFen(fen, { rules, size: DRAWN_SIZE });
  const pieces = new Map(
    [...drawn.pieces].map(([square, piece]) => [square + size - DRAWN_SIZE, piece]),
  );
  const position = { ...drawn, size, pieces };
  return playing === 'h1' ? mirrored(position) : position;
}

/** The steps that apply under a rule set, on its own board. */
export function courseFor(rules: RulesId): LessonStep[] {
  const play = RULE_SETS[rules];
  return COURSE.flatMap(({ id: lesson, steps }) =>
    steps.flatMap(({ id, claim, rule, applies, diagonal, straight }: CourseStep) => {
      if (applies && !applies(play)) return [];
      const [demonstration, exercise] = (play.lines === 'straight' && straight) || diagonal;
      return {
        id,
        lesson,
        claim,
        rule,
        demonstration: fit(demonstration, rules),
        exercise: fit(exercise, rules),
      };
    }),
  );
}

/** The longest legal move, and of those one that comes home if any does. */
export function demonstratedMove(position: Position): Move {
  const rank = ({ path, taken }: Move): number =>
    2 * taken.length + Number(path[0] === path.at(-1));
  return legalMoves(gridOf(position)).reduce((best, move) =>
    rank(move) > rank(best) ? move : best,
  );
}
