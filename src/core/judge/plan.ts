import type { Goal } from '../game/goal';
import { mainLine, type Study } from '../game/study';
import { gridOf } from '../rules/grid';
import { mustCapture, sameOutcome, type Move } from '../rules/moves';
import type { Task } from '../tasks/task';
import type { Aim } from './aim';
import { toPupilsLast } from './author';
import { aimOfLine, findForced, findGain, findSafety, findWinOrGain } from './find-aim';
import { Prover } from './prover';
import { Pursuit } from './pursuit';

/** What it takes to solve an exercise. It is plain data, and the same on every machine. */
export interface Plan {
  /** Without one there is nothing to find, and any legal move will do. */
  readonly goal: Goal | undefined;
  readonly isStated: boolean;
  /** False if a stated goal cannot be shown. Then the author's line counts, or else any move. */
  readonly isMet: boolean;
  /** One whole solution, to the pupil's last move. It is empty for `most`, and if any move will do. */
  readonly line: readonly Move[];
  /** The author's moves are right without a proof. */
  readonly trustsAuthor: boolean;
  /** Any move that is proved to keep this is right. */
  readonly aim: Aim | undefined;
}

type Solution = Pick<Plan, 'line' | 'trustsAuthor' | 'aim'>;

const NO_SOLUTION: Solution = { line: [], trustsAuthor: false, aim: undefined };

const authorsLine = ({ moves }: Study): Move[] => mainLine(moves).map(({ move }) => move);

const byAuthor = (study: Study, aim: Aim | undefined): Solution => ({
  line: toPupilsLast(authorsLine(study)),
  trustsAuthor: study.moves.length > 0,
  aim,
});

function* bySearch(study: Study, aim: Aim | undefined, warm?: Prover): Task<Solution | undefined> {
  if (!aim) return undefined;
  const line = yield* new Pursuit(study, aim, warm ?? new Prover(study.position, aim)).solution();
  return line && { line, trustsAuthor: false, aim };
}

/** The author's gain is the one to find, if it can be forced. */
function* gainSolution(study: Study): Task<Solution | undefined> {
  const { position } = study;
  const authors = authorsLine(study);
  const own = yield* bySearch(study, authors[0] && (yield* aimOfLine(position, authors, 'gain')));
  if (own && sameOutcome(own.line[0]!, authors[0]!)) return own;
  return (yield* bySearch(study, yield* findGain(position))) ?? own;
}

function* solutionOf(study: Study, goal: Goal): Task<Solution | undefined> {
  const { position } = study;
  const { kind } = goal;
  switch (kind) {
    case 'most':
      return mustCapture(gridOf(position)) ? NO_SOLUTION : undefined;
    case 'line':
      return study.moves.length > 0 ? byAuthor(study, undefined) : undefined;
    case 'gain':
      return yield* gainSolution(study);
    case 'safe':
      return yield* bySearch(study, yield* findSafety(position));
    default: {
      const prover = new Prover(position, kind === 'reach' ? goal : { kind });
      return yield* bySearch(
        study,
        yield* findForced(prover, position, authorsLine(study)),
        prover,
      );
    }
  }
}

function* statedPlan(study: Study, goal: Goal): Task<Plan> {
  const solution = yield* solutionOf(study, goal);
  if (solution) return { goal, isStated: true, isMet: true, ...solution };
  const unmet = { isStated: true, isMet: false };
  if (goal.kind === 'most') return { goal: undefined, ...unmet, ...NO_SOLUTION };
  // A win that is too far to prove at the start may come in sight along the author's line.
  const isFarWin = goal.kind === 'win' && study.moves.length > 0;
  const aim = isFarWin ? yield* aimOfLine(study.position, authorsLine(study), 'win') : undefined;
  return { goal, ...unmet, ...byAuthor(study, aim?.kind === 'win' ? aim : undefined) };
}

function* impliedPlan(study: Study): Task<Plan> {
  const { position } = study;
  const implied = { isStated: false, isMet: true };
  if (mustCapture(gridOf(position))) return { goal: { kind: 'most' }, ...implied, ...NO_SOLUTION };
  if (study.moves.length > 0) {
    const aim = yield* aimOfLine(position, authorsLine(study), 'win');
    return { goal: { kind: 'line' }, ...implied, ...byAuthor(study, aim) };
  }
  const found = yield* bySearch(study, yield* findWinOrGain(position));
  if (!found) return { goal: undefined, ...implied, ...NO_SOLUTION };
  return { goal: { kind: found.aim?.kind === 'win' ? 'win' : 'gain' }, ...implied, ...found };
}

export const planOf = (study: Study): Task<Plan> =>
  study.goal ? statedPlan(study, study.goal) : impliedPlan(study);
