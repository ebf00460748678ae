import { opponentOf, type Colour } from '../board/piece';
import type { Position } from '../board/position';
import { endingOf, isStuck } from '../game/ending';
import { ledgerOf } from '../game/ledger';
import { positionAlong } from '../game/line';
import { mechanismsOf } from '../game/mechanisms';
import type { Study } from '../game/study';
import { leadOf } from '../lookahead/material';
import { statedOutcome } from '../pdn/result';
import { gridOf } from '../rules/grid';
import { isFromStart } from '../rules/layout';
import { mustCapture, type Move } from '../rules/moves';
import type { Task } from '../tasks/task';
import { settled } from './aftermath';
import { movesOf, studyAfter } from './author';
import { valuationOf } from './endgame';
import { noExercise, type Plan } from './plan';
import { deepLook } from './find-claim';
import {
  afterMoves,
  asCapture,
  byAuthor,
  bySearch,
  forWinner,
  shownBy,
  toDraw,
  toWin,
  type FoundGoal,
} from './find-goal';
import { GOALS } from './goals';

/** The side that is proved to win, and the move that best play begins with. */
export function* provedWin(
  position: Position,
): Task<{ winner: Colour; move: Move | undefined } | undefined> {
  const outlook = (yield* deepLook(position)).at(-1);
  const isSeen = typeof outlook?.score === 'string';
  const { value, move } = isSeen
    ? { value: outlook.score, move: outlook.line[0] }
    : ((yield* valuationOf(position)) ?? {});
  if (value !== 'win' && value !== 'loss') return undefined;
  return { winner: value === 'win' ? position.turn : opponentOf(position.turn), move };
}

/** The move that is played for the side to move, when the pupil has the other. */
function* openingOf({ position, moves }: Study): Task<Move[]> {
  const move =
    moves[0]?.move ??
    (yield* provedWin(position))?.move ??
    (yield* deepLook(position)).at(-1)?.line[0];
  return move ? [move] : [];
}

type Finder = (study: Study) => Task<FoundGoal | undefined>;

function* planBy(
  find: Finder,
  study: Study,
  opening: readonly Move[] = [],
): Task<Plan | undefined> {
  const own = studyAfter(study, opening);
  const found = isStuck(own.position) ? undefined : yield* find(own);
  if (!found) return undefined;
  const { goal, line, lastReply, claim, answers } = found;
  const { isSolvedBy, followsLine, isDrill, result } = GOALS[goal.kind];
  const isOneMove = isSolvedBy !== undefined;
  // A game that is drawn already can still show how a piece moves.
  if (!isOneMove && !followsLine && endingOf([own.position])) return undefined;
  const end = positionAlong(own.position, line);
  const tail =
    isOneMove || isDrill
      ? (answers?.[0]!.line.slice(1) ?? [])
      : yield* settled(end, lastReply ? [lastReply] : []);
  const ledger = ledgerOf(own.position, [...line, ...tail]);
  const breaksLimit =
    result === 'win' && !claim && !!(yield* valuationOf(own.position))?.breaksLimit;
  return {
    goal,
    rules: own.position.rules,
    side: own.position.turn,
    opening,
    line,
    tail,
    ledger,
    mechanisms: mechanismsOf(own.position, line),
    breaksLimit,
    claim,
    ...(answers && { answers }),
  };
}

function* planFor(side: Colour, find: Finder, study: Study): Task<Plan | undefined> {
  if (side === study.position.turn) return yield* planBy(find, study);
  const opening = yield* openingOf(study);
  return opening.length > 0 ? yield* planBy(find, study, opening) : undefined;
}

/** The side that wins by force, whatever is recorded or stated. */
function* forProvedWinner(study: Study): Task<Plan | undefined> {
  const { position } = study;
  const won = yield* provedWin(position);
  const opening = won?.move && won.winner !== position.turn ? [won.move] : [];
  return won && (yield* planBy(toWin, study, opening));
}

/** With no stated goal, a draw makes an exercise only if at least half of the moves lose. */
function* forDrawAtRisk(study: Study): Task<Plan | undefined> {
  const { value, danger = 0 } = (yield* valuationOf(study.position)) ?? {};
  return value === 'draw' && danger >= 1 / 2 ? yield* planBy(toDraw, study) : undefined;
}

/** With no stated goal, a win that a move limit would stop is no exercise. */
function* forValue(study: Study): Task<Plan | undefined> {
  const isStopped = (yield* valuationOf(study.position))?.breaksLimit;
  return isStopped ? undefined : ((yield* forProvedWinner(study)) ?? (yield* forDrawAtRisk(study)));
}

/** The side that the recorded moves favour, or else the side to move. */
function* forFavoured(study: Study): Task<Plan | undefined> {
  const { position } = study;
  const other = opponentOf(position.turn);
  const shown = movesOf(study).length > 0 ? yield* shownBy(study) : undefined;
  function* punishing(own: Study): Task<FoundGoal | undefined> {
    const claim = yield* shownBy(own);
    // Taking back what the first move took is no gain.
    if (!claim || ('lead' in claim && claim.lead <= leadOf(position, other))) return undefined;
    return yield* movesOf(own).length > 0 ? afterMoves(own, claim, false) : bySearch(own);
  }
  return (
    (shown && (yield* planBy((own) => afterMoves(own, shown, false), study))) ??
    (movesOf(study).length === 0 ? yield* planBy(bySearch, study) : undefined) ??
    (yield* planFor(other, punishing, study)) ??
    (yield* planBy((own) => byAuthor(own, { kind: 'line' }), study))
  );
}

function* forDrawn(study: Study): Task<Plan | undefined> {
  if (isFromStart(study.position))
    return yield* planBy((own) => byAuthor(own, { kind: 'line' }), study);
  return (
    (yield* forProvedWinner(study)) ??
    (yield* planBy(toDraw, study)) ??
    (yield* planBy(bySearch, study))
  );
}

function* exerciseIn(study: Study): Task<Plan | undefined> {
  const { position, goal, moves } = study;
  const outcome = statedOutcome(study.tags, position.rules);
  const winner = outcome === 'draw' ? undefined : outcome;
  if (goal) {
    const { find, followsLine, isLongestCapture } = GOALS[goal.kind];
    const side = (followsLine && winner) || position.turn;
    const plan = yield* planFor(side, (own) => find(own, goal), study);
    // If the stated goal cannot be proved, pupils follow the teacher's moves, if there are any.
    if (plan || moves.length === 0 || isLongestCapture) return plan;
  }
  if (winner)
    return (
      (yield* planFor(winner, forWinner, study)) ??
      (yield* forProvedWinner(study)) ??
      (yield* forDrawAtRisk(study))
    );
  if (outcome) return yield* forDrawn(study);
  const capture = goal ? undefined : yield* planBy(asCapture, study);
  if (capture) return capture;
  if (moves.length > 0) return (yield* forFavoured(study)) ?? (yield* forProvedWinner(study));
  if (mustCapture(gridOf(position))) return undefined;
  return (yield* planBy(bySearch, study)) ?? (yield* forValue(study));
}

export function* planOf(study: Study): Task<Plan> {
  const { position } = study;
  return (isStuck(position) ? undefined : yield* exerciseIn(study)) ?? noExercise(position);
}
