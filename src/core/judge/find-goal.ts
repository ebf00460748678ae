import type { Position } from '../board/position';
import type { CountedKind, Goal } from '../game/goal';
import { historyAlong, startsWith } from '../game/line';
import { isLongest } from '../game/referee';
import type { Study } from '../game/study';
import { withEffort } from '../lookahead/effort';
import { leadOf } from '../lookahead/material';
import { gridOf } from '../rules/grid';
import { isFromStart } from '../rules/layout';
import { mustCapture, sameOutcome, type Move } from '../rules/moves';
import { Search } from '../solver/search';
import { sortedBy } from '../tasks/random';
import type { Task } from '../tasks/task';
import { isLost, isProvedToLose, movesIn } from './aftermath';
import { isDoubted, movesOf } from './author';
import type { Claim } from './claim';
import { bestCounted } from './counts';
import { Endgame, isTabled, oracleFor, valuationOf } from './endgame';
import { claimOfLine, findWinOrGain } from './find-claim';
import type { Plan } from './plan';
import { EFFORT, Prover } from './prover';
import { solveBy } from './pursuit';
import { atPupilsLast, solutionFor, solutionOf, type Solution } from './solution';

/** The ways to find a goal for the side that moves first in a study. */

export type FoundGoal = { readonly goal: Goal } & Omit<Solution, 'claim'> &
  Partial<Pick<Solution, 'claim'>> &
  Pick<Plan, 'answers'>;

/** The solver's pauses, a few seconds' worth. */
const SOLVER_EFFORT = 8000;

const proved = (solution: Solution | undefined, goal?: Goal): FoundGoal | undefined =>
  solution && {
    ...solution,
    goal: goal ?? { kind: solution.claim.kind === 'win' ? 'win' : 'gain' },
  };

const oneMove = (goal: Goal, move: Move | undefined): FoundGoal | undefined =>
  move && { goal, line: [move], lastReply: undefined };

/** The longest capture is asked for only once it is proved to be that. */
export function* longestCapture({ position }: Study): Task<FoundGoal | undefined> {
  const search = new Search(position);
  function* prove(): Task<void> {
    while (!search.task.next().done && !search.proved) yield;
  }
  yield* withEffort(SOLVER_EFFORT, prove());
  const summary = search.summary();
  return oneMove({ kind: 'most' }, summary.proved ? summary.best : undefined);
}

/** With more pieces the tables rarely give a proof, so a study that has another goal skips them. */
const isNearTables = ({ pieces }: Position): boolean => pieces.size <= 7;

/** By the ending tables, and a search down to them. */
function* byValue(study: Study, kind: 'win' | 'draw'): Task<FoundGoal | undefined> {
  const { position } = study;
  const { value } = (yield* valuationOf(position)) ?? {};
  if (kind === 'win' ? value !== 'win' : value === 'loss') return undefined;
  const moves = yield* solveBy(new Endgame(study, kind, yield* oracleFor(position)));
  return moves && { goal: { kind }, ...atPupilsLast(moves) };
}

export const toDraw = (study: Study): Task<FoundGoal | undefined> => byValue(study, 'draw');

/** Tries a short search first, so that a quick win does not wait for tables to be built. */
export function* toWin(study: Study): Task<FoundGoal | undefined> {
  const searching = solutionOf(study, { kind: 'win' }, 'heeded');
  const quick = yield* isTabled(study.position) ? withEffort(EFFORT / 5, searching) : searching;
  return proved(quick) ?? (yield* byValue(study, 'win'));
}

/** The author's line, up to a move of the pupil's that throws the game away. */
function* soundLine(study: Study): Task<Move[]> {
  const line = movesOf(study);
  const history = historyAlong(study.position, line);
  const oracle = isTabled(study.position) ? yield* oracleFor(study.position) : undefined;
  function* loses(ply: number): Task<boolean> {
    if (oracle) return oracle.known(history[ply + 1]!).value === 'win';
    const effort = ply === 0 ? EFFORT / 4 : Math.ceil(EFFORT / 2 / line.length);
    return yield* isProvedToLose(history[ply]!, line[ply]!, effort);
  }
  function* wasLost(ply: number): Task<boolean> {
    return oracle ? oracle.known(history[ply]!).value === 'loss' : yield* isLost(history[ply]!);
  }
  for (let ply = 0; ply < line.length; ply += 2) {
    if (!(yield* loses(ply))) continue;
    while (ply >= 0 && (yield* wasLost(ply))) ply -= 2;
    // A teacher who asks for the line may well show a lost position.
    return ply < 0 && study.goal?.kind === 'line' ? line : line.slice(0, Math.max(0, ply));
  }
  return line;
}

export function* byAuthor(study: Study, goal: Goal, claim?: Claim): Task<FoundGoal | undefined> {
  const line = yield* soundLine(study);
  return line.length > 0 ? { goal, ...atPupilsLast(line), claim } : undefined;
}

/** Whether the author's first move is proved to gain nothing, although the line ends in a gain. */
export function* isUnforced(study: Study, { depth }: Claim): Task<boolean> {
  const { position } = study;
  const prover = new Prover(
    position,
    { kind: 'gain', lead: leadOf(position) + 1, depth },
    'heeded',
  );
  return (yield* withEffort(EFFORT, prover.keeps(position, movesOf(study)[0]!, depth))) === false;
}

/** Proving a deeper line from its first move takes too long. */
const PROVABLE_DEPTH = 14;

/** A solution by the author's first move, if that is proved to force what the line comes to. */
function* forcing(study: Study, shown: Claim | undefined): Task<Solution | undefined> {
  if (!shown || shown.depth > PROVABLE_DEPTH) return undefined;
  const prover = new Prover(study.position, shown, 'heeded');
  const proof = prover.keeps(study.position, movesOf(study)[0]!, shown.depth);
  return (yield* withEffort(EFFORT, proof))
    ? yield* solutionFor(study, shown, 'heeded', prover)
    : undefined;
}

/** The goal follows the moves. `shown` is what they come to, and `isWon` what the author says. */
export function* afterMoves(
  study: Study,
  shown: Claim | undefined,
  isWon: boolean,
): Task<FoundGoal | undefined> {
  const { position } = study;
  const { line } = atPupilsLast(movesOf(study));
  const own = yield* forcing(study, shown);
  const isWanted = isWon && own?.claim.kind !== 'win';
  const found =
    (!own || isWanted) && !isFromStart(position) ? yield* findWinOrGain(position) : undefined;
  const solution =
    (found?.kind === 'win' || !own ? yield* solutionFor(study, found, 'heeded') : undefined) ?? own;
  const isCovered = solution && startsWith(solution.line, line);
  if (solution?.claim.kind === 'win') {
    if (isCovered || shown?.kind !== 'win') return proved(solution);
    const claim = { ...shown, depth: Math.max(solution.claim.depth, shown.depth) };
    const whole =
      (isNearTables(position) ? yield* byValue(study, 'win') : undefined) ??
      (yield* byAuthor(study, { kind: 'win' }, claim));
    return whole && startsWith(whole.line, line) ? whole : proved(solution);
  }
  const valued =
    (isWon || shown?.kind === 'win') && isNearTables(position) && (yield* byValue(study, 'win'));
  if (valued) return valued;
  // A far win is the author's point, and a gain on the way to it is not.
  if (isCovered && shown?.kind !== 'win') return proved(solution);
  const goesAstray = solution && shown && !sameOutcome(solution.line[0]!, line[0]!);
  if (goesAstray && (yield* isUnforced(study, shown))) return proved(solution);
  return yield* byAuthor(
    study,
    { kind: 'line' },
    isWon && shown?.kind !== 'win' ? undefined : shown,
  );
}

export function* bySearch(study: Study): Task<FoundGoal | undefined> {
  return proved(yield* solutionFor(study, yield* findWinOrGain(study.position), 'heeded'));
}

export const shownBy = (study: Study): Task<Claim | undefined> =>
  claimOfLine(study.position, movesOf(study), 'win', 'heeded');

export function* forWinner(study: Study): Task<FoundGoal | undefined> {
  const own = movesOf(study).length > 0 && (yield* afterMoves(study, yield* shownBy(study), true));
  const found = own || (yield* bySearch(study));
  if (found && (found.goal.kind === 'win' || !isNearTables(study.position))) return found;
  const { value } = (yield* valuationOf(study.position)) ?? {};
  // Once the value is known, prefer the tables' win. If there is none, a mere gain is no solution.
  return value ? ((yield* byValue(study, 'win')) ?? (value === 'win' ? found : undefined)) : found;
}

export function* toProve(study: Study, goal: Goal): Task<FoundGoal | undefined> {
  return proved(yield* solutionOf(study, goal, 'heeded'), goal);
}

/** Of several right moves, the author's is the solution. */
export function* toCount(study: Study, kind: CountedKind): Task<FoundGoal | undefined> {
  const best = (yield* withEffort(EFFORT, bestCounted(kind, study.position))) ?? [];
  const answers = sortedBy(best, ({ line }) =>
    Number(!startsWith(movesOf(study), line.slice(0, 1))),
  );
  const found = oneMove({ kind }, answers[0]?.line[0]);
  return found && { ...found, answers };
}

export function* anyMove({ position }: Study, goal: Goal): Task<FoundGoal | undefined> {
  return oneMove(goal, (yield* movesIn(position))[0]);
}

// oxlint-disable-next-line require-yield -- It needs no search, but the other ways to find a goal do.
export function* asWritten(study: Study, goal: Goal): Task<FoundGoal | undefined> {
  return study.moves.length > 0 ? { goal, ...atPupilsLast(movesOf(study)) } : undefined;
}

/** The claim is only used to judge the author's variations. */
export function* authorsOwn(study: Study, goal: Goal): Task<FoundGoal | undefined> {
  return yield* byAuthor(study, goal, yield* shownBy(study));
}

/** If the study records only a longest capture, ask for any longest capture. */
export function* asCapture(study: Study): Task<FoundGoal | undefined> {
  const [first, ...later] = movesOf(study);
  if (later.length > 0 || !mustCapture(gridOf(study.position))) return undefined;
  if (study.moves.some(isDoubted)) return undefined;
  const found = yield* longestCapture(study);
  const rival = { best: found?.line[0], proved: true };
  return !first || isLongest(study.position, first.path, rival) ? found : undefined;
}
