import { materialOf } from '../board/material';
import type { Position } from '../board/position';
import { RULE_SETS } from '../board/rule-sets';
import { WinInTime } from '../endings/in-time';
import { bestLine, limitBrokenBy } from '../endings/line';
import type { Oracle, ValuedMove } from '../endings/oracle';
import { endingOf } from '../game/ending';
import { offersPiece, historyAlong } from '../game/line';
import { leadOf } from '../lookahead/material';
import { gridOf } from '../rules/grid';
import { mustCapture, type Move } from '../rules/moves';
import { play } from '../rules/play';
import type { Task } from '../tasks/task';
import { lengthsOf, type EndingTheme, type Grade } from './ending-themes';
import { isTidy } from './recipes';

/** What is asked of one puzzle. */
export interface EndingOrder {
  readonly theme: EndingTheme;
  readonly grade: Grade;
  readonly goal: 'win' | 'draw';
}

/** With fewer, the only move is a guess. */
const CHOICES_FOR_ONLY_MOVE = 3;
/** The pupil's, in the line of a draw. */
const MOST_HOLDING_MOVES = 4;

export function isOfGrade({ theme, grade }: EndingOrder, plies: number): boolean {
  const [fewest, most] = lengthsOf(theme, grade);
  const moves = Math.ceil(plies / 2);
  return moves >= fewest && moves <= most;
}

/** A move that puts a piece where it is taken at once tempts nobody. */
const isPlausible = (position: Position, { move }: ValuedMove): boolean =>
  !offersPiece(position, move);

/** Black loses only by having to move: were it White's turn again, there would be no win. */
function takesOpposition(oracle: Oracle, position: Position, { move }: ValuedMove): boolean {
  const after = play(position, move);
  return !mustCapture(gridOf(after)) && oracle.known({ ...after, turn: 'white' }).value !== 'win';
}

function* winningLine(oracle: Oracle, position: Position): Task<Move[] | undefined> {
  const line = bestLine(oracle, position);
  if (limitBrokenBy(position, line)) return undefined;
  const isInTime = yield* new WinInTime(oracle.tablebase, [position]).isWonAfter(line[0]!);
  return isInTime ? line : undefined;
}

/** A value does not know that a king beside a man may have to rest, which could cost the draw. */
function mayHaveToRest(position: Position): boolean {
  const { men, kings } = materialOf(position, 'white');
  return RULE_SETS[position.rules].kingStreak < Infinity && men > 0 && kings > 0;
}

/** It ends on a move of White's, as soon as the danger is past. */
function* holdingLine(
  oracle: Oracle,
  position: Position,
  losing: readonly ValuedMove[],
): Task<Move[] | undefined> {
  for (const { move } of losing)
    if (!(yield* new WinInTime(oracle.tablebase, [position]).isWonAfter(move))) return undefined;
  const line = bestLine(oracle, position).slice(0, 2 * MOST_HOLDING_MOVES - 1);
  const history = historyAlong(position, line);
  const isInDanger = (ply: number): boolean =>
    ply < line.length &&
    !endingOf(history.slice(0, ply + 1)) &&
    oracle.knownMoves(history[ply]!).some(({ value }) => value === 'loss');
  let plies = 1;
  while (isInDanger(plies + 1)) plies += 2;
  return line.slice(0, plies);
}

/** The solution, if a position with the goal's value makes a puzzle of this theme and grade. */
export function* endingLine(
  oracle: Oracle,
  position: Position,
  order: EndingOrder,
): Task<Move[] | undefined> {
  const { theme, goal } = order;
  if (mustCapture(gridOf(position)) || !isTidy(position) || endingOf([position])) return undefined;
  const moves = oracle.knownMoves(position);
  const right = moves.filter(({ value }) => value === goal);
  const wrong = moves.filter(({ value }) => value !== goal);
  if (right.length > wrong.length || !wrong.some((move) => isPlausible(position, move)))
    return undefined;
  if (theme === 'only-move' && (right.length > 1 || moves.length < CHOICES_FOR_ONLY_MOVE))
    return undefined;
  if (theme === 'opposition' && !right.every((move) => takesOpposition(oracle, position, move)))
    return undefined;
  if (goal === 'win') return yield* winningLine(oracle, position);
  const longestLoss = Math.max(...wrong.map(({ plies }) => plies!));
  if (leadOf(position) > 0 || mayHaveToRest(position) || !isOfGrade(order, longestLoss))
    return undefined;
  return yield* holdingLine(oracle, position, wrong);
}
