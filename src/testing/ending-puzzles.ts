import assert from 'node:assert/strict';
import type { Position } from '../core/board/position';
import { rowOf } from '../core/board/square';
import { WinInTime } from '../core/endings/in-time';
import { bestLine, limitBrokenBy } from '../core/endings/line';
import { TABLET } from '../core/endings/oracle';
import { wholePlan } from '../core/endings/table-plan';
import type { TableStore } from '../core/endings/store';
import { isStuck } from '../core/game/ending';
import { mainMoves, type Study } from '../core/game/study';
import { makeFen } from '../core/notation/fen';
import { lengthsOf, type EndingTheme, type Grade } from '../core/puzzles/ending-themes';
import { isWonOut } from '../core/puzzles/recipes';
import type { StandardEnding } from '../core/puzzles/standard-endings';
import { gridOf } from '../core/rules/grid';
import { isPlayingSquare } from '../core/rules/layout';
import { limitReached } from '../core/rules/limits';
import { legalMoves, sameOutcome } from '../core/rules/moves';
import { play } from '../core/rules/play';
import { finish } from '../core/tasks/task';
import { oracleFor } from './endings';

/** The one limit that a value counts. */
const isOneEach = (position: Position): boolean =>
  limitReached(position)?.during === 'one-piece-each';

/** By the plain generator and no table: whether the side to move wins within so many plies. */
function winsWithin(position: Position, plies: number): boolean {
  if (plies <= 0 || isOneEach(position)) return false;
  return legalMoves(gridOf(position)).some((move) => {
    const after = play(position, move);
    if (isStuck(after)) return true;
    if (plies < 3 || isOneEach(after)) return false;
    return legalMoves(gridOf(after)).every((reply) => winsWithin(play(after, reply), plies - 2));
  });
}

/** A plain search is quick enough for lines up to this long. */
const PLAIN_PLIES = 5;

/** Throws unless a puzzle is all that its theme and grade promise. */
export function checkEndingPuzzle(
  study: Study,
  theme: EndingTheme,
  grade: Grade,
  store: TableStore,
): void {
  const { position, goal } = study;
  const holds = (claim: boolean, what: string): void =>
    assert.ok(claim, `${position.rules} ${theme} ${grade} ${makeFen(position)}: ${what}`);
  holds(!!wholePlan(position, TABLET), 'its tables fit a tablet');
  for (const [square, piece] of position.pieces) {
    const farRow = piece === 'white-man' ? position.size : 1;
    holds(isPlayingSquare(position.rules, square), 'it stands on playing squares');
    holds(piece.endsWith('king') || rowOf(square) !== farRow, 'no man is on his far row');
  }

  const oracle = oracleFor(position, store, TABLET);
  const line = mainMoves(study.moves);
  const moves = oracle.knownMoves(position);
  const right = moves.filter(({ value }) => value === goal?.kind);
  const wrong = moves.filter((move) => !right.includes(move));
  holds(oracle.known(position).value === goal?.kind, 'the goal is the value');
  holds(
    right.some(({ move }) => sameOutcome(move, line.at(0)!)),
    'the first move keeps it',
  );
  holds(wrong.length >= right.length, 'half the moves throw it away');
  holds(theme !== 'only-move' || right.length === 1, 'one move keeps it');
  if (theme === 'opposition') {
    const passed: Position = { ...play(position, line.at(0)!), turn: 'white' };
    holds(oracle.known(passed).value !== 'win', 'Black loses only by having to move');
  }

  const isWin = goal?.kind === 'win';
  const plies = isWin ? line.length : Math.max(...wrong.map((move) => move.plies!));
  const [fewest, most] = lengthsOf(theme, grade);
  holds(plies >= 2 * fewest - 1 && plies <= 2 * most, 'it has the length of its grade');
  holds(line.length % 2 === 1, 'the line ends on a move of the pupil');
  if (isWin) {
    holds(isWonOut(study), 'the referee gives the win');
    if (plies <= PLAIN_PLIES)
      holds(
        winsWithin(position, plies) && !winsWithin(position, plies - 2),
        'a plain search agrees',
      );
    return;
  }
  holds(oracle.known(line.reduce(play, position)).value === 'draw', 'the line holds');
  for (const { move, value, plies: lost = PLAIN_PLIES - 1 } of moves)
    if (lost <= PLAIN_PLIES + 1)
      holds(
        winsWithin(play(position, move), lost - 1) === (value === 'loss'),
        'a plain search agrees',
      );
}

/** Throws unless the tables give an ending its stated result, and a game can go that way. */
export function checkStandardEnding(
  { id, position, value, plies }: StandardEnding,
  store: TableStore,
): void {
  const name = `${position.rules} ${id}`;
  const oracle = oracleFor(position, store);
  const known = oracle.known(position);
  assert.deepEqual([name, known.value, known.plies], [name, value, plies]);
  assert.ok(
    [...position.pieces.keys()].every((square) => isPlayingSquare(position.rules, square)),
    name,
  );
  const search = (): WinInTime => new WinInTime(oracle.tablebase, [position]);
  if (value === 'win') {
    const line = bestLine(oracle, position);
    assert.equal(limitBrokenBy(position, line), undefined, name);
    assert.ok(finish(search().isWonAfter(line.at(0)!)), `${name} is won within the limits`);
  } else {
    const losing = oracle.knownMoves(position).filter((move) => move.value === 'loss');
    assert.ok(
      losing.some(({ move }) => finish(search().isWonAfter(move))),
      `${name} can be lost`,
    );
  }
}
