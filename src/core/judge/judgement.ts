import type { Position } from '../board/position';
import { positionAlong } from '../game/line';
import { mainLine, type Study } from '../game/study';
import { withEffort } from '../lookahead/effort';
import { leadOf, MAN } from '../lookahead/material';
import { MARGIN } from '../lookahead/shots';
import { sameOutcome, type Move } from '../rules/moves';
import { legalRoutes } from '../solver/legal-routes';
import type { Task } from '../tasks/task';
import type { Aim } from './aim';
import { authorApproves, authorsMoves, authorsSequel, type Sequel } from './author';
import type { Plan } from './plan';
import { EFFORT, Prover } from './prover';
import { Pursuit } from './pursuit';
import { aftermathOf, type Aftermath } from './refutation';

/**
 * `no-gain`, `no-win` and `not-reached` hold for the moves that the exercise has left.
 * `not-the-line` claims nothing but that the move is not the one asked for.
 */
export type Failing =
  'loses' | 'loses-material' | 'too-little' | 'no-gain' | 'no-win' | 'not-reached' | 'not-the-line';

export type Judgement =
  | ({ readonly isKept: true } & Sequel)
  | {
      readonly isKept: false;
      readonly why: Failing;
      /** A short legal line from the other side's best answer on. */
      readonly refutation: readonly Move[];
    };

/** How deep a wrong move is followed where no gain or safety sets the depth. */
const REFUTATION_DEPTH = 1 + MARGIN;
const LONGEST_AUTHORS_REFUTATION = 9;

const pursuitAt = (study: Study, aim: Aim, played: readonly Move[]): Pursuit =>
  new Pursuit(study, aim, new Prover(positionAlong(study.position, played), aim));

/** The plan's next move, while the game follows its line. */
const plannedAfter = ({ line }: Plan, played: readonly Move[]): Move | undefined =>
  played.every((move, i) => line[i] && sameOutcome(line[i], move))
    ? line[played.length]
    : undefined;

function* anyMove(position: Position): Task<Move | undefined> {
  for (const move of legalRoutes(position)) {
    if (move) return move;
    yield;
  }
  return undefined;
}

/** A move that keeps the goal now. Not for `most`, which the capture solver answers. */
export function* hintMove(
  study: Study,
  plan: Plan,
  played: readonly Move[],
): Task<Move | undefined> {
  const authors = plan.trustsAuthor ? authorsMoves(study, played)[0]?.move : undefined;
  const known = authors ?? plannedAfter(plan, played);
  if (known) return known;
  if (plan.aim) return yield* pursuitAt(study, plan.aim, played).nextMove(played);
  return yield* withEffort(EFFORT, anyMove(positionAlong(study.position, played)));
}

/** The failing of a move that is proved to miss an aim, but to lose nothing. */
function missOf(study: Study, aim: Aim, gain: number | undefined): Failing {
  if (!('lead' in aim)) return aim.kind === 'win' ? 'no-win' : 'not-reached';
  if (aim.kind === 'safe') return 'loses-material';
  if (gain === undefined || leadOf(study.position) + gain * MAN >= aim.lead) return 'not-the-line';
  return gain > 0 ? 'too-little' : 'no-gain';
}

function lossIn(aftermath: Aftermath | undefined): Failing | undefined {
  if (aftermath?.gain === -Infinity) return 'loses';
  return aftermath?.costsPiece && aftermath.gain < 0 ? 'loses-material' : undefined;
}

/** `played` ends with the wrong move. `missed` is the aim that it is proved not to keep, if any. */
function* refute(study: Study, played: readonly Move[], missed: Aim | undefined): Task<Judgement> {
  const pursuit = missed && pursuitAt(study, missed, played.slice(0, -1));
  const isMaterial = missed !== undefined && 'lead' in missed;
  const depth = isMaterial ? Math.max(1, pursuit!.depthLeft(played)) : REFUTATION_DEPTH;
  const after = positionAlong(study.position, played);
  const aftermath = yield* aftermathOf(study.position, after, depth);
  const loss = lossIn(aftermath);
  const why = loss ?? (missed ? missOf(study, missed, aftermath?.gain) : 'not-the-line');
  let refutation = aftermath?.line ?? [];
  if (!loss && pursuit && !isMaterial) {
    const defence = yield* pursuit.bestDefence(played);
    refutation = defence ? [defence] : [];
  } else if (why === 'not-the-line') {
    const authors = mainLine(authorsMoves(study, played)).slice(0, LONGEST_AUTHORS_REFUTATION);
    refutation = authors.length > 0 ? authors.map(({ move }) => move) : refutation.slice(0, 1);
  }
  return { isKept: false, why, refutation };
}

/** `played` holds both sides' moves so far, and `move` is the pupil's legal next. Not for `most`. */
export function* judgeMove(
  study: Study,
  plan: Plan,
  played: readonly Move[],
  move: Move,
): Task<Judgement> {
  const { aim, line, trustsAuthor } = plan;
  const moves = [...played, move];
  if (line.length === 0) return { isKept: true, reply: undefined, isSolved: true };
  if (trustsAuthor && authorApproves(study, played, move))
    return { isKept: true, ...authorsSequel(study, moves) };
  if (!aim) return yield* refute(study, moves, undefined);

  const planned = plannedAfter(plan, moves);
  if (planned) return { isKept: true, reply: planned, isSolved: false };
  const pursuit = pursuitAt(study, aim, played);
  const keeps = yield* pursuit.keeps(played, move);
  // A hint has more effort behind it than a judgement, and must never be refused.
  const hint =
    keeps === undefined ? yield* hintMove(study, plan, played) : plannedAfter(plan, played);
  if (!keeps && !(hint && sameOutcome(hint, move)))
    return yield* refute(study, moves, keeps === false ? aim : undefined);

  const { reply, isSolved } = yield* pursuit.sequelTo(moves);
  // A proof can lead where no move follows: to a crowded board, or a Frisian king that must rest.
  const goesOn = !isSolved && reply && (yield* hintMove(study, plan, [...moves, reply]));
  return { isKept: true, reply, isSolved: !goesOn };
}
